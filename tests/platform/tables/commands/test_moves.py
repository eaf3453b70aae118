import asyncio

from cardhall.shared_cards import PACK
from rig.games import stacked
from rig.players import play_on, refusal


async def test_a_double_tap_and_a_resend_play_once_even_across_a_restart(open_site):
    site = await open_site(games=[stacked("snorum", PACK)])
    north, east = await site.full_table(seats=2)
    taps = await asyncio.gather(*(north.move("AC", 1, "tap") for _ in range(2)))
    assert [tap.json() for tap in taps] == [{"version": 2}] * 2
    assert (await east.move("2C", 2, "tap")).json() == {"version": 3}
    await site.restart()
    assert (await north.move("AC", 1, "tap")).json() == {"version": 2}
    assert (await north.snapshot())["version"] == 3


async def test_moves_out_of_their_time_are_refused_and_not_remembered(open_site):
    site = await open_site(games=[stacked("snorum", PACK)])
    north, east = await site.full_table(seats=2)
    assert refusal(await north.move("2C", 1, "a")) == (409, "illegal-move")
    assert refusal(await north.move("KC", 2, "a")) == (400, "bad-request")
    assert (await north.move("KC", 1, "a")).json() == {"version": 2}
    # North leads again and holds this card, but has moved since it was chosen.
    assert refusal(await north.move("AC", 1)) == (409, "too-late")
    await north.move("AC", 2)
    assert refusal(await east.move("2C", 2)) == (409, "illegal-move")
    await north.post("/chat", text="Chat makes no move late")
    assert (await east.move("2C", 3)).json() == {"version": 4}


async def test_a_move_from_the_game_before_is_too_late(site):
    players = await site.full_table(seats=2)
    over = await play_on(players)
    await players[0].post("/again")
    lead = (await players[1].snapshot())["moves"][0]["id"]
    assert refusal(await players[1].move(lead, over["version"])) == (409, "too-late")


async def test_no_move_is_taken_before_the_deal(site):
    assert refusal(await (await site.open_table()).move("AC")) == (409, "illegal-move")


async def test_patches_add_up_to_the_snapshot_and_never_step_back(site):
    players = await site.full_table(seats=3)
    streams = [await player.stream() for player in players]
    over = await play_on(players)
    for player, stream in zip(players, streams, strict=True):
        assert await stream.until(lambda seen: seen["phase"] == "over") == await player.snapshot()
        versions = [data["version"] for _, data in stream.events if "version" in data]
        assert versions == list(range(1, over["version"] + 1))


async def test_a_restart_returns_every_seat_to_its_hand(site):
    players = await site.full_table()
    await play_on(players, moves=9)
    await players[1].post("/chat", text="Back soon")
    before = [await player.snapshot() for player in players]
    await site.restart()
    assert [await player.snapshot() for player in players] == before
    assert (await play_on(players))["phase"] == "over"
