"""A move's update is worked out once for the readers who see it alike."""

from random import Random

import pytest

from cardhall.platform.api import Game, Match, Move, Result, Text, Zone
from cardhall.platform.rules.catalogue import installed_games
from cardhall.shared_cards import cards
from rig import soak
from rig.evenings import watcher_of
from rig.games import seeded

HIDDEN, SHOWN = cards("2C 3C 4C"), cards("AS KS")


class Shifting(Game):
    """Its zones come and go, change kind and owner, and are worded for the seats in turn."""

    id, name, blurb, seats = "shifting", "Shifting", "Nothing stays put.", (3, 3)

    def deal(self, house):
        return 0

    def moves(self, state, seat):
        return [Move("on", label=Text("Pass to {seat}", seat=1))] if seat == 0 else []

    def play(self, state, seat, move, house):
        house.say("aside", "A word in your ear.", only=state % 3)
        house.say("aside", "{told}", told=Text("{seats} [is|are] next.", seats=[1, 2]), but=1)
        return state + 1

    def layout(self, state):
        seat, turned = state % 3, HIDDEN[state % 3 :] + HIDDEN[: state % 3]
        note = Text("{seat} [owns|own] it.", seat=seat) if state % 4 else "Nobody owns it."
        kinds = [
            [Zone.row("place", SHOWN, note=note)],
            [Zone.stack("place", SHOWN, seat=seat, note=note)],
            [Zone.pile("place", SHOWN, "Top", seat=seat)],
            [Zone.row("place", (), seat=seat)],
            [],
        ]
        hands = Zone.hands([turned, SHOWN if state % 2 else (), ()], [note, "", ""] if seat else ())
        return [Zone.stack("stock", turned), *hands, *kinds[state % 5]]

    def status(self, state, seat):
        return Text("{seat} [waits|wait].", seat=state % 3) if seat != 2 or state % 2 else "Hush."

    def result(self, state):
        return Result([1], [0, 1, 0]) if state == 24 else None


async def followed(site, game, seats):
    """A table whose names are those of a `Match`, and a stream for each seat and for a watcher."""
    host = await site.open_table(game, seats, name="Seat 0")
    others = [await site.sit(invite, name=f"Seat {invite['seat']}") for invite in host.invites]
    readers = {player.seat: player for player in [host, *others]} | {None: await watcher_of(host)}
    return readers, {seat: await reader.stream() for seat, reader in readers.items()}


@pytest.mark.parametrize("id", ["shifting", *installed_games()])
async def test_updates_add_up_to_what_the_rules_show_each_reader(open_site, id):
    game = Shifting() if id == "shifting" else seeded(id, 1)
    seats, luck = min(4, game.seats[1]), Random(1)
    readers, streams = await followed(await open_site(games=[game]), id, seats)
    match = Match(game, seats)
    for version in range(2, soak.count(26, 50)):
        if match.result or "summary" in match.view(None):  # Only the first deal is seeded.
            break
        seat = luck.choice([seat for seat in range(seats) if match.moves(seat)])
        move = luck.choice(match.moves(seat))
        match.play(seat, move)
        (await readers[seat].move(move, seen=version - 1)).raise_for_status()
        for reader, stream in streams.items():
            seen = await stream.until(lambda seen, due=version: seen["version"] == due)
            shown = match.view(reader)
            assert {key: seen.get(key) for key in shown} == shown
            told = [line["text"] for line in seen["lines"] if line["kind"] != "table"]
            assert told[-20:] == match.lines(reader)[-20:]
    for seat in range(seats):
        fresh = await readers[seat].snapshot()
        assert streams[seat].snapshot | {"lines": []} == fresh | {"lines": []}


async def test_a_change_among_hidden_cards_is_told_only_to_their_holder(open_site):
    readers, streams = await followed(await open_site(games=[Shifting()]), "shifting", 3)
    for _ in range(4):
        await readers[0].move("on")
    for stream in streams.values():
        await stream.until(lambda seen: seen["version"] == 5)
        assert not any("stock" in data.get("zones", {}) for _, data in stream.events[1:])
    hands = [streams[reader].events[-1][1]["zones"]["hand-0"] for reader in (0, 2, None)]
    assert ["cards" in hand for hand in hands] == [True, False, False]
