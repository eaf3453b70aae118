"""Stopping with pages open, and starting again with the games changed."""

import asyncio
import subprocess

import pytest

from rig.players import play_on, refusal
from rig.plugins import register
from rig.processes import serving
from rig.records import sql

PLUGIN = """
from cardhall.platform.api import Game, Move, Result, Zone


class Counting(Game):
    id, name, blurb, seats = __name__, __name__.title(), "Count to six.", (2, 2)

    def deal(self, house):
        return 0

    def moves(self, state, seat):
        return [Move("count")] if state < 6 and state % 2 == seat else []

    def play(self, state, seat, move, house):
        return state + 1

    def layout(self, state):
        return [Zone.row("row", ())]

    def result(self, state):
        return Result([0], [1, 0]) if state == 6 else None


GAME = Counting()
"""
# What is added to each game's module, and what its table then says, if it cannot go on.
CHANGES = {
    "same": ("", None),
    "kept": ("GAME.version, GAME.as_of = 2, lambda version: Counting()", None),
    "revised": ("GAME.version = 2", "Revised has changed since this table was dealt"),
    "renamed": ("GAME.moves = lambda state, seat: [Move('tally')]", "its game has changed"),
    "unshowable": (
        "GAME.layout = lambda state: [Zone.row('row', ())] if state != 3 else 1 / 0",
        "its game has changed",
    ),
    "quitting": (
        "GAME.play = lambda state, *_: state + 1 if state < 2 else __import__('sys').exit()",
        "its game has changed",
    ),
    "broken": ("import nothing_of_the_kind", "broken, is not installed"),
    "removed": ("", "removed, is not installed"),
}


@pytest.mark.outside
async def test_each_table_resumes_or_explains_itself_and_none_is_deleted(tmp_path):
    database = tmp_path / "cards.db"
    for game in CHANGES:
        (tmp_path / f"{game}.py").write_text(PLUGIN)
        register(tmp_path, game, f"{game}:GAME")
    env = {"PYTHONPATH": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"}

    def serve():
        return serving("--database", database, env=env, stderr=subprocess.PIPE)

    def move_to(server):
        for players in tables.values():
            for player in players:
                player.site = server

    async with serve() as server:
        tables = {game: await server.full_table(game, 2) for game in CHANGES}
        streams = [await player.stream() for players in tables.values() for player in players]
        for players in tables.values():
            await play_on(players, 3)
        server.process.terminate()
        for stream in streams:
            assert (await stream.ended())[0] != "closed"
        await asyncio.wait_for(server.process.wait(), 20)
        assert await server.process.stderr.read() == b""
    stored = sql(database, "SELECT * FROM entry")

    for game, (change, _) in CHANGES.items():
        (tmp_path / f"{game}.py").write_text(PLUGIN + change)
    (tmp_path / "removed-1.dist-info").rename(tmp_path / "aside")
    async with serve() as server:
        move_to(server)
        for game, (_, explanation) in CHANGES.items():
            answer = await tables[game][0].request("GET")
            if explanation:
                assert refusal(answer) == (503, "unavailable"), game
                assert explanation in answer.json()["error"]["message"], game
            else:
                assert answer.json()["version"] == 4
        assert sql(database, "SELECT * FROM entry") == stored
        assert (await play_on(tables.pop("kept")))["phase"] == "over"
        assert (await play_on(await server.full_table("snorum", 2), 1))["version"] == 2
        server.process.terminate()
        assert b"Left out the game broken" in await server.process.stderr.read()

    for game in CHANGES:
        (tmp_path / f"{game}.py").write_text(PLUGIN)
    (tmp_path / "aside").rename(tmp_path / "removed-1.dist-info")
    async with serve() as server:
        move_to(server)
        for players in tables.values():
            ended = await play_on(players)
            assert (ended["phase"], ended["version"]) == ("over", 7)
