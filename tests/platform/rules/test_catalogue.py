"""A broken plugin is named, with the reason, and left out. The others carry on."""

import subprocess

import pytest

from rig.plugins import register, starter
from rig.processes import run, serving

pytestmark = pytest.mark.outside


def bent(*lines):
    body = "".join(f"    {line}\n" for line in lines)
    return f"from last_trick.rules import *\nclass Bent(Rules):\n{body}GAME = Bent()\n"


BROKEN = {
    "missing": ("import no_such_thing", "No module named 'no_such_thing'"),
    "garbled": ("def (", "SyntaxError"),
    "quitter": ("raise SystemExit('bye')", "SystemExit: bye"),
    "nameless": ("", "has no attribute 'GAME'"),
    "number": ("GAME = 7", "has to be an instance of a Game"),
    "uncalled": ("from last_trick.rules import Rules as GAME", "GAME = Rules()"),
    "unfinished": ("from cardhall.platform.api import Game\nGAME = Game()", "abstract"),
    "usurper": (bent("id = 'hearts'", "name = 'Usurper'"), "already belongs to Hearts"),
    "twin": (bent("name = 'Twin'"), "already belongs to Last Trick"),
    "spaced": (bent("id = 'Two Words'"), "lower-case"),
    "crowded": (bent("id = 'crowded'", "seats = (2, 9)"), "`seats`"),
    "untitled": (bent("id = 'untitled'", "name = None"), "`name`"),
    "lone": (bent("id = 'lone'", "options = SHORT"), "`options`"),
    "doubled": (bent("id = 'doubled'", "options = (SHORT, SHORT)"), "the same id"),
    "misprint": (bent("id = 'misprint'", "cover = '1X'"), "'1X' is not a card"),
    "torn": (bent("id = 'torn'", "def page(self): return 1 / 0"), "ZeroDivisionError"),
    "blank": (bent("id = 'blank'", "def page(self): return None"), "`page`"),
}


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugins")
    starter(folder)
    for name, (code, _) in BROKEN.items():
        (folder / f"{name}_game.py").write_text(code)
        register(folder, name, f"{name}_game:GAME")
    return {"PYTHONPATH": str(folder)}


def assert_each_is_named(told):
    assert "Traceback" not in told
    for name, (_, reason) in BROKEN.items():
        [line] = [line for line in told.splitlines() if f"{name} ({name}_game:GAME)" in line]
        assert reason in line


def test_games_lists_the_sound_ones(env):
    done = run("games", env=env)
    assert done.returncode == 0
    assert_each_is_named(done.stderr)
    ids = {line.split()[0] for line in done.stdout.splitlines()}
    assert {"last-trick", "hearts"} <= ids
    assert not ids & BROKEN.keys()


async def test_serve_opens_without_them(env, tmp_path):
    flags = "--database", tmp_path / "cards.db"
    async with serving(*flags, env=env, stderr=subprocess.PIPE) as site:
        listed = (await site.http.get(f"{site.url}/api/games")).json()["games"]
        names = {game["id"]: game["name"] for game in listed}
        assert (names["hearts"], names["last-trick"]) == ("Hearts", "Last Trick")
        assert not names.keys() & BROKEN.keys()
        assert (await site.http.get(site.url)).status_code == 200
        site.process.terminate()
        assert_each_is_named((await site.process.stderr.read()).decode())


def test_check_names_them_and_fails_only_for_a_broken_one(env):
    sound = run("check", "last-trick", "--games", 1, env=env)
    assert sound.returncode == 0
    assert_each_is_named(sound.stderr)
    broken = run("check", "missing", env=env)
    assert broken.returncode != 0
    assert_each_is_named(broken.stderr)
