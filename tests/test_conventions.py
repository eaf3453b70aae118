"""Habits of the source that no linter checks."""

import ast
import re

import pytest

from rig.processes import REPOSITORY


def sources(pattern, *folders):
    paths = [path for folder in folders for path in (REPOSITORY / folder).rglob(pattern)]
    assert paths
    return {path.relative_to(REPOSITORY).as_posix(): path.read_text("utf-8") for path in paths}


def matching(pattern, files):
    return {name for name, text in files.items() if re.search(pattern, text)}


PYTHON = sources("*.py", "platform", "shared_cards", "web", "games")
SCRIPTS = sources("*.js", "web/static")


def test_every_class_says_what_it_is_for():
    silent = [
        f"{name}: {node.name}"
        for name, text in PYTHON.items()
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.ClassDef) and not ast.get_docstring(node)
    ]
    assert silent == []
    assert matching(r"(?<!\*/)\n(export )?class ", SCRIPTS) == set()


def test_no_style_asks_what_the_whole_room_has():
    """Any change inside such an element restyles much of it, many times in one redraw."""
    anchored = r"(?<!-)(body|#room|\.room-stage|\.covered|\[data-seating=\S+\])(:not\(\S+\))?:has\("
    styles = sources("*.css", "web/static/table")
    assert matching(anchored, styles) == {"web/static/table/room/race/race.css"}


def test_only_the_connection_uses_a_librarys_internals():
    assert matching(
        r"from uvicorn\.protocols|(?m:^from )(?!cardhall)[\w.]*(\._| import _)", PYTHON
    ) == {"web/serving/connection.py"}


def test_only_the_lookup_reads_a_zones_kind():
    kinds = r'[=!]== "(stack|pile|pot|row|trick)"|kind [=!]== "hand"|zone\.kind'
    assert matching(kinds, SCRIPTS) == {"web/static/table/room/zones/zones.js"}


@pytest.mark.parametrize(
    ("glue", "files"),
    [
        (r"""["']e?s["'] if |["']are["'] if |["']is["'] if """, PYTHON | sources("*.html", "web")),
        (r'[?:] "e?s"|[?:] "(is|are)"', SCRIPTS),
        (r'content: "[A-Za-z]', sources("*.css", "web/static")),
    ],
    ids=["python and templates", "scripts", "styles"],
)
def test_no_message_is_glued_from_endings_or_hidden_in_a_stylesheet(glue, files):
    # `Text` makes the English plural of a rank, as in "sixes".
    assert matching(glue, files) <= {"platform/rules/text.py"}
