"""Follows the tutorial: a block marked `file=` is added or applied, and one marked `run` is run."""

import os
import re
import shlex
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from rig.processes import REPOSITORY, run

BLOCKS = [
    (*token.info.partition(" ")[::2], token.content)
    for token in MarkdownIt().parse((REPOSITORY / "docs/tutorial.md").read_text(encoding="utf-8"))
    if token.type == "fence"
]


def write(path, language, block):
    path.parent.mkdir(parents=True, exist_ok=True)
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    if language == "diff":
        lines = block.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        assert text.count(old) == 1, f"This does not apply to {path.name}:\n{block}"
        text = text.replace(old, new)
    else:
        text += block
    path.write_text(text, encoding="utf-8")


def test_every_block_of_code_belongs_to_a_file():
    assert [code for kind, mark, code in BLOCKS if kind != "sh" and "file=" not in mark] == []


@pytest.mark.outside
def test_following_it_gives_a_whole_game(tmp_path):
    folder, installed, said = tmp_path / "german-whist", tmp_path / "installed", {}

    def do(line):
        program, *words = shlex.split(line)
        # The folder comes first, as it would with `pip install -e`.
        env = {"PYTHONPATH": f"{folder}{os.pathsep}{installed}"}
        done = run(*words, program=Path(sys.executable).with_name(program), cwd=folder, env=env)
        assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"
        return done.stdout

    for language, mark, block in BLOCKS:
        if mark.startswith("file="):
            write(folder / mark.removeprefix("file="), language, block)
        elif "pip install -e ." in block:
            do(f"python -m pip install --no-deps --target {shlex.quote(str(installed))} .")
        elif mark == "run":
            for line in block.splitlines():
                said[line] = do(line)

    checked = said["cardhall check german-whist"]
    assert "with each option" in checked
    assert "Lessons played through: 1" in checked
    assert "2 passed" in said["pytest"]
    assert re.search(r"no issues found in 4 source", said["mypy --strict german_whist tests"])
    assert "Follow suit" in do("python -c 'import german_whist as g; print(g.GAME.page())'")
