import asyncio

import pytest

from rig.players import refusal
from rig.races import one_pile_from, snap_from
from rig.reading import read
from rig.timing import moves_after, moves_at


def counts(snapshot):
    return {name: zone["count"] for name, zone in snapshot["zones"].items()}


@pytest.fixture
async def pair(open_site):
    """North's first card makes a match. East's covers it, and makes one with North's second."""
    site = await open_site(games=[snap_from(["7H 9D 2C", "9S 4C 5C"], ["3C", "7S"])])
    return await site.full_table("snap", 2)


@pytest.fixture
async def against_robin(open_site):
    """The third seat has no pile to lose, so its calls are idle."""
    site = await open_site(games=[snap_from(["7H 9D", "2D 3D", "9S 4C"], ["3C", "", "7S"])])

    async def sit(**options):
        host = await site.open_table("snap", 3, computers=1, options=options)
        guest = await site.sit(host.invites[0])
        await host.stream("?page=tab")
        await host.move("turn")
        return host, guest

    return sit


async def test_two_right_calls_at_once_have_one_winner_and_cost_the_other_nothing(pair):
    await pair[0].move("turn")
    answers = await asyncio.gather(*(player.move("snap", seen=2) for player in pair))
    winner = [answer.status_code for answer in answers].index(200)
    assert refusal(answers[1 - winner]) == (409, "too-late")
    assert "costs you nothing" in answers[1 - winner].json()["error"]["message"]
    held = counts(await pair[0].snapshot())
    assert [held["stack-0"], held["stack-1"]] == [[5, 3], [2, 6]][winner]
    assert "pool-0" not in held


async def test_a_right_call_just_after_the_match_is_covered_is_too_late(pair):
    north, east = pair
    await north.move("turn")
    await east.move("turn")
    before = await north.snapshot()
    assert refusal(await north.move("snap", seen=2)) == (409, "too-late")
    assert await north.snapshot() == before


async def test_a_wrong_call_never_wins_a_match_that_has_appeared_since(pair):
    north, east = pair
    await north.move("turn")
    assert refusal(await east.move("snap", seen=1)) == (409, "too-late")


async def test_a_call_that_was_wrong_and_still_is_pays(pair):
    north, east = pair
    await north.move("turn")
    await east.move("snap-pool", seen=1)
    seen = await north.snapshot()
    assert (counts(seen)["pool-0"], seen["lines"][-1]["notice"]) == (1, True)


async def test_chat_and_idle_calls_make_no_call_late(against_robin):
    host, guest = await against_robin()
    await guest.post("/chat", text="Look!")
    await guest.move("snap-pool")
    assert (await host.move("snap", seen=2)).status_code == 200


async def test_the_call_that_arrives_first_wins_whatever_time_a_client_claims(pair):
    north, east = pair
    await north.move("turn")
    await east.post("/moves", move="snap", seen=2, id="quick line", at=10**12)
    slow = await north.post("/moves", move="snap", seen=2, id="slow line", at=0, time=0)
    assert refusal(slow) == (409, "too-late")


async def test_a_right_call_on_a_slow_line_wins_while_its_match_still_shows(open_site):
    site = await open_site(games=[snap_from(["7H 2C", "9D 3C", "4C"], ["", "", "7S"])])
    north, east, south = await site.full_table("snap", 3)
    await north.move("turn")
    await east.move("turn")
    assert (await south.move("snap", seen=2)).status_code == 200
    assert counts(await south.snapshot())["stack-2"] == 3


async def test_a_call_for_a_covered_match_does_not_win_the_next_one(open_site):
    site = await open_site(games=[snap_from(["7H 2C", "9D", "9S"], ["", "7S", ""])])
    north, east, south = await site.full_table("snap", 3)
    for player in (north, east, south):
        await player.move("turn")
    assert refusal(await north.move("snap", seen=2)) == (409, "too-late")
    assert (await north.move("snap")).status_code == 200


async def test_chat_makes_no_turn_late(pair):
    north, east = pair
    await east.post("/chat", text="Go on!")
    assert (await north.move("turn", seen=1)).status_code == 200


@pytest.fixture(params=[("snap-single", "snap"), ("slapjack", "slap")], ids=lambda each: each[0])
async def one_pile(request, open_site):
    """North has turned a jack onto a jack, which wins in either game. East's card covers it."""
    game, call = request.param
    site = await open_site(games=[one_pile_from(game, ["JH 2C", "9S 4C"], "JS")])
    north, east = await site.full_table(game, 2)
    await north.move("turn")
    return north, east, call


async def test_one_pile_has_one_winner(one_pile):
    *players, call = one_pile
    answers = await asyncio.gather(*(player.move(call, seen=2) for player in players))
    winner = [answer.status_code for answer in answers].index(200)
    assert refusal(answers[1 - winner]) == (409, "too-late")
    held = counts(await players[0].snapshot())
    assert [held["stack-0"], held["stack-1"]] == [[3, 2], [1, 4]][winner]


async def test_a_call_on_one_pile_just_after_it_is_covered_costs_nothing(one_pile):
    north, east, call = one_pile
    await east.move("turn")
    before = await north.snapshot()
    late = await north.move(call, seen=2)
    assert refusal(late) == (409, "too-late")
    assert "You were right" in late.json()["error"]["message"]
    assert await north.snapshot() == before


async def test_a_slap_on_an_empty_pile_is_free_though_a_card_lands_before_it(open_site):
    site = await open_site(games=[one_pile_from("slapjack", ["2C 3C", "4C 5C"])])
    north, east = await site.full_table("slapjack", 2)
    await north.move("turn")
    assert refusal(await east.move("slap", seen=1)) == (409, "too-late")


@pytest.mark.parametrize("game", ["snap", "snap-single", "slapjack"])
async def test_the_page_says_what_decides_a_race(site, game):
    words = (await read(site, f"/games/{game}")).words
    assert "to reach the table wins" in words
    assert "never by your device" in words


async def test_a_pause_stops_people_too(pair):
    north, east = pair
    await east.post("/pause")
    for move in ("turn", "snap"):
        assert refusal(await north.move(move)) == (409, "paused")
    await north.post("/resume")
    assert (await north.move("turn")).status_code == 200


@pytest.mark.parametrize(
    ("options", "delay"), [({}, 1.9), ({"speed": "normal"}, 0.95), ({"speed": "patient"}, 5)]
)
async def test_robin_calls_at_its_speed_and_waits_for_a_person(against_robin, options, delay):
    host, _ = await against_robin(**options)
    await moves_at(host, delay)
    assert (await host.snapshot())["status"].startswith("Robin called first")
    assert await moves_after(host, 30) == 0


async def test_idle_calls_and_a_change_of_speed_leave_robins_clock_running(against_robin):
    host, guest = await against_robin()
    assert await moves_after(host, 1) == 0
    await guest.post("/options", options={"speed": "patient"})
    await guest.move("snap-pool")
    await moves_at(host, 0.9)
    await host.site.restart()
    assert (await host.snapshot())["options"] == {"speed": "patient"}


async def test_a_new_top_card_restarts_robins_clock(against_robin):
    host, guest = await against_robin()
    assert await moves_after(host, 1.5) == 0
    await guest.move("turn")
    await moves_at(host, 1.9)
    assert (await host.snapshot())["status"].startswith("Robin called first")


@pytest.mark.parametrize("by_hiding", [False, True])
async def test_robin_starts_afresh_after_a_pause(against_robin, by_hiding):
    host, _ = await against_robin()
    assert await moves_after(host, 1.5) == 0
    await host.post("/presence" if by_hiding else "/pause", page="tab", hidden=True)
    assert await moves_after(host, 30) == 0
    await host.post("/presence" if by_hiding else "/resume", page="tab", hidden=False)
    await moves_at(host, 1.9)


async def test_only_a_computers_option_changes_during_play(site):
    snap, newmarket = await site.open_table("snap", 2), await site.open_table("newmarket", 3)
    assert refusal(await snap.post("/options", options={"speed": "warp"})) == (400, "bad-request")
    changed = await newmarket.post("/options", options={"ace_low": True})
    assert refusal(changed) == (403, "not-allowed")
