"""A plugin that had an id before a built-in game did keeps it, and its tables."""

import shutil
import subprocess
import sys

import pytest

from rig.players import Player, play_on, refusal
from rig.plugins import register, starter
from rig.processes import run, serving
from rig.records import sql

pytestmark = pytest.mark.outside
THEIRS = """from last_trick.rules import Rules
class Theirs(Rules):
    id, name = "oh-hell", "Grandma's Oh Hell"
GAME = Theirs()
"""


@pytest.fixture(scope="module")
def with_plugin(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugins")
    starter(folder)
    (folder / "theirs.py").write_text(THEIRS)
    register(folder, "oh-hell", "theirs:GAME")
    return {"PYTHONPATH": str(folder)}


def test_load_game_gives_the_plugin_and_ours_steps_aside(with_plugin):
    script = (
        "from cardhall.platform.api import load_game\n"
        "print(load_game('oh-hell').name, load_game('cardhall-oh-hell').name)"
    )
    done = run("-P", "-c", script, program=sys.executable, env=with_plugin)
    assert done.stdout == "Grandma's Oh Hell Oh Hell (Cardhall)\n"


async def test_each_table_stays_with_the_game_that_it_was_dealt(with_plugin, tmp_path):
    flags, tables = ("--database", tmp_path / "cards.db"), {}

    async def look(site, whose):
        seat, before = tables[whose]
        answer = await Player(site, vars(seat)).request("GET")
        return answer.json()["zones"] == before["zones"] if answer.is_success else refusal(answer)

    for whose, env in ("theirs", with_plugin), ("ours", {}):
        async with serving(*flags, env=env, stderr=subprocess.DEVNULL) as site:
            players = await site.full_table("oh-hell", 3)
            tables[whose] = players[0], await play_on(players, 4)
            assert await look(site, "theirs") == (whose == "theirs" or (503, "unavailable"))
    async with serving(*flags, env=with_plugin) as site:
        assert [await look(site, whose) for whose in tables] == [True, True]
    # The first release stored a plugin's table under its plain id.
    opened = sql(shutil.copy(flags[1], tmp_path / "copy.db"), "SELECT body FROM entry")
    assert sum('"game":"oh-hell"' in str(body) for (body,) in opened) == 1
