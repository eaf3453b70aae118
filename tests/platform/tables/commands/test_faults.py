"""A plugin that raises during play costs that move only."""

import sys

import pytest

from rig.players import play_on, refusal
from rig.plugins import register

PLUGIN = '''
from cardhall.platform.api import Game, Move, Result, Zone
from cardhall.shared_cards import PACK

BAD, GOOD = Move("bad"), Move("good")
FAULTS = {}


def trip(where, when=True):
    if when and where in FAULTS:
        raise FAULTS[where]


class Brittle(Game):
    """Each seat says "good" twice, in any order. The state is all that has been said."""

    id, name, blurb, seats = "brittle", "Brittle", "It breaks.", (2, 2)

    def deal(self, house):
        trip("deal")
        return ()

    def moves(self, state, seat):
        trip("moves", "bad" in state)
        return [GOOD, BAD] if state.count(seat) < 2 else []

    def play(self, state, seat, move, house):
        house.say("said", "{seat} said {word}.", seat=seat, word=move.id)
        trip("play", move is BAD)
        if move is BAD and "line" in FAULTS:
            house.say("said", "{nothing}")
        return (*state, seat, move.id)

    def layout(self, state):
        trip("layout", "bad" in state)
        unsendable = "bad" in state and "encoding" in FAULTS
        captions = (object(),) if "bad" in state and "encoding for a seat" in FAULTS else ()
        return [
            Zone.row("row", (), places=object() if unsendable else None),
            Zone("hand-1", "hand", PACK[:1], 1, seat=1, captions=captions),
        ]

    def status(self, state, seat):
        trip(f"status for {seat}", "bad" in state)

    def result(self, state):
        trip("result", "bad" in state)
        return Result([0], [1, 0]) if len(state) == 8 else None

    def too_late(self, seen, now, seat, move):
        trip("too_late", move is BAD)

    def computer(self, sight):
        trip("computer")
        return BAD


GAME = Brittle()
'''
AFTER_A_MOVE = [
    *("play", "moves", "layout", "result", "line", "encoding", "encoding for a seat"),
    *("status for 0", "status for 1", "status for None"),
]


@pytest.fixture
def faults(tmp_path, monkeypatch):
    """Installs the plugin. Maps each place where it is to raise to what it raises."""
    (tmp_path / "brittle.py").write_text(PLUGIN)
    register(tmp_path, "brittle", "brittle:GAME")
    monkeypatch.syspath_prepend(tmp_path)
    yield __import__("brittle").FAULTS
    del sys.modules["brittle"]


def notices(snapshot):
    return [line["text"] for line in snapshot["lines"] if "has a fault" in line["text"]]


@pytest.mark.parametrize(
    ("where", "error"),
    [*((where, KeyError) for where in [*AFTER_A_MOVE, "too_late"]), ("play", SystemExit)],
)
async def test_a_persons_move_is_refused_and_play_goes_on(faults, open_site, caplog, where, error):
    faults[where] = error
    site = await open_site()
    north, south = players = await site.full_table("brittle", 2, name="North")
    stream = await south.stream()
    await south.move("good")
    before = await north.snapshot()

    refused = await north.move("bad", seen=1)
    assert refusal(refused) == (409, "illegal-move")
    assert "Brittle has a fault" in refused.text
    assert "North's move was not made" in notices(await stream.until(notices))[0]
    assert any(record.exc_info for record in caplog.records), "The host gets the traceback."

    await stream.close()
    await site.restart()
    after = await north.snapshot()
    assert len(notices(after)) == 1
    assert after["lines"][:-1] == before["lines"]
    assert all(after[key] == before[key] for key in ("version", "zones", "moves", "status"))
    assert (await play_on(players))["phase"] == "over"


@pytest.mark.parametrize("where", AFTER_A_MOVE)
async def test_a_computer_makes_another_move(faults, open_site, where):
    faults[where] = KeyError
    site = await open_site()
    host = await site.open_table("brittle", 2, computers=1)
    stream = await host.stream()
    seen = await stream.until(lambda seen: seen["version"] == 3, lambda: site.clock.advance(1))
    assert len(notices(seen)) == 2
    await stream.close()
    await site.restart()
    assert (await play_on([host]))["phase"] == "over"


@pytest.mark.parametrize("error", [KeyError, SystemExit])
async def test_a_computer_that_raises_still_moves(faults, open_site, caplog, error):
    faults["computer"] = error
    site = await open_site()
    stream = await (await site.open_table("brittle", 2, computers=1)).stream()
    await stream.until(lambda seen: seen["version"] == 3, lambda: site.clock.advance(1))
    assert "The computer for brittle failed" in caplog.text


async def test_a_deal_that_raises_can_be_tried_again(faults, open_site):
    faults["deal"] = KeyError
    site = await open_site()
    alone = await site.post("/api/tables", game="brittle", seats=2, computers=1)
    host = await site.open_table("brittle", 2)
    last_seat = await site.post(f"/api/invites/{host.invites[0]['code']}")
    await site.restart()
    assert (await host.snapshot())["phase"] == "waiting"

    faults.clear()
    ended = await play_on([host, await site.sit(host.invites[0])])
    faults["deal"] = KeyError
    for refused in (alone, last_seat, await host.post("/again")):
        assert "the cards were not dealt" in refused.json()["error"]["message"]
    faults.clear()
    await site.restart()
    assert (await host.snapshot())["result"] == ended["result"]
    await host.post("/again")
    assert (await host.snapshot())["phase"] == "playing"
