"""A server killed in mid-play loses nothing that it answered."""

import asyncio
import json
import random
from contextlib import suppress

import httpx2
import pytest

from rig import soak
from rig.processes import serving
from rig.records import sql
from rig.waiting import until

GAMES = {"hearts": 4, "snorum": 3, "crazy-eights": 2}


class Sender:
    """Posts one thing at a time, and sends again whatever a kill left unanswered."""

    def __init__(self, players, path):
        self.players, self.path = players, path
        self.answered, self.unanswered, self.last_answer = [], None, {}

    async def send_until_killed(self, compose):
        with suppress(httpx2.TransportError):
            while True:
                self.unanswered = self.unanswered or await compose(self.players)
                await self.send()

    async def send(self):
        player, body = self.unanswered
        id = f"{self.path} {len(self.answered)}"
        response = await player.post(self.path, id=id, **body)
        assert response.status_code == 200, response.text
        self.answered.append((player.seat, id, body.get("move") or body["text"]))
        self.unanswered, self.last_answer = None, response.json()


def stored(database, table, kind):
    rows = sql(database, "SELECT body FROM entry WHERE table_id = ? ORDER BY number", table)
    entries = [json.loads(body) for (body,) in rows]
    return [(e["seat"], e["id"], e.get("move") or e["text"]) for e in entries if e["is"] == kind]


@pytest.mark.outside
async def test_every_answered_move_and_line_is_there_once(tmp_path):
    database, luck, kills = tmp_path / "cards.db", random.Random(9), soak.count(3, 100)
    tables = []

    async def a_move(players):
        while (seen := await players[0].snapshot())["phase"] == "over":
            (await players[0].post("/again")).raise_for_status()
        player = players[seen["waiting_for"][0]]
        own = await player.snapshot()
        return player, {"move": luck.choice(own["moves"])["id"], "seen": own["version"]}

    async def a_line(players):
        return luck.choice(players), {"text": f"line {luck.getrandbits(64)}"}

    async def check(mover, talker):
        seen = await mover.players[0].snapshot()
        assert seen["version"] >= mover.last_answer["version"]
        chat = [line["text"] for line in seen["lines"] if line["kind"] == "chat"]
        if talker.unanswered and chat[-1] == talker.unanswered[1]["text"]:
            chat.pop()  # Stored, and killed before it could say so.
        assert chat[-99:] == [text for _, _, text in talker.answered[-99:]]

    for life, moment in enumerate([luck.uniform(0, 0.4) for _ in range(kills)] + [None]):
        async with serving("--database", database, "--no-rate-limits") as server:
            if life == 0:
                for game, seats in GAMES.items():
                    players = await server.full_table(game, seats)
                    tables.append((Sender(players, "/moves"), Sender(players, "/chat")))
                senders = [sender for pair in tables for sender in pair]
            else:
                for mover, talker in tables:
                    for player in mover.players:
                        player.site = server
                    await check(mover, talker)
            if moment is None:
                await asyncio.gather(*(each.send() for each in senders if each.unanswered))
                break
            async with asyncio.TaskGroup() as playing:
                for mover, talker in tables:
                    playing.create_task(mover.send_until_killed(a_move))
                    playing.create_task(talker.send_until_killed(a_line))
                await until_each_is_answered(senders)
                await asyncio.sleep(moment)
                server.process.kill()
            await server.process.wait()

    for mover, talker in tables:
        assert stored(database, mover.players[0].table, "moved") == mover.answered
        assert stored(database, mover.players[0].table, "said") == talker.answered
    moves, lines = (sum(len(pair[side].answered) for pair in tables) for side in (0, 1))
    print(f"{kills} kills: all {moves} moves and {lines} lines are there, once.")


async def until_each_is_answered(senders):
    before = [(sender, len(sender.answered)) for sender in senders]
    await until(lambda: all(len(sender.answered) > count for sender, count in before))
