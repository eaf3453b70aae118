import asyncio

import pytest

from cardhall.shared_cards import PACK
from rig.evenings import done, seat_key, watcher_of
from rig.games import stacked
from rig.players import play_on, refusal
from rig.timing import moves_after, moves_at
from rig.waiting import until, work_done


@pytest.fixture
async def players(open_site):
    """The first has the lead."""
    site = await open_site(games=[stacked("snorum", PACK)])
    return await site.full_table(seats=3)


async def uncovered(player):
    return not any(await seat_key(player, "covered"))


async def test_a_computer_plays_for_somebody_away(players, interlude):
    away, other, _ = players
    await done(other, "/seats/0/cover")
    await interlude(other.site)
    seen = (await other.stream()).snapshot
    assert [seat["present"] for seat in seen["seats"]] == [False, True, False]
    assert await seat_key(away, "covered") == [True, None, None]
    await moves_at(other, 1)


async def test_somebody_here_has_a_minute_and_only_on_their_turn(players, interlude):
    slow, other, third = players
    slow.site.clock.advance(30)
    await interlude(slow.site)
    _, stream, _ = [await player.stream() for player in players]
    slow.site.clock.advance(29)
    assert refusal(await other.post("/seats/0/cover")) == (403, "not-allowed")
    slow.site.clock.advance(1)
    await stream.until(lambda seen: seen["seats"][0].get("stalled"))
    assert refusal(await other.post(f"/seats/{third.seat}/cover")) == (403, "not-allowed")
    await done(other, "/seats/0/cover")
    await moves_at(other, 1)


WAYS_BACK = {
    "stream": lambda player: player.stream(),
    "poll": lambda player: player.request("GET"),
    "move": lambda player: player.move("AC"),
    "back": lambda player: player.post("/back"),
}


@pytest.mark.parametrize("way", WAYS_BACK)
async def test_returning_takes_the_seat_back(players, way, interlude):
    away, other, _ = players
    await done(other, "/seats/0/cover")
    await interlude(away.site)
    await other.stream()
    await WAYS_BACK[way](away)
    await until(lambda: uncovered(other))
    assert await moves_after(other, 5) == 0


@pytest.mark.parametrize("wake", ["stream", "report"])
async def test_a_phone_that_slept_without_a_word_gets_its_seat_back(players, wake):
    sleeper, other, _ = players
    await sleeper.stream("?page=phone")
    sleeper.site.clock.advance(60)
    await done(other, "/seats/0/cover")
    if wake == "stream":
        await sleeper.stream("?page=phone")
    else:
        await done(sleeper, "/presence", page="phone", hidden=False)
    await until(lambda: uncovered(other))


async def test_a_page_that_only_goes_on_polling_stays_covered(players):
    idle, other, _ = players
    for _ in range(8):
        idle.site.clock.advance(8)
        await idle.request("GET")
    await done(other, "/seats/0/cover")
    await idle.request("GET")
    await work_done()
    assert not await uncovered(other)


async def test_cover_waits_while_only_watchers_and_hidden_tabs_are_there(players, interlude):
    away, other, _ = players
    watcher = await watcher_of(away)
    await done(other, "/seats/0/cover")
    await interlude(away.site)
    await watcher.stream()
    await other.stream("?page=a&hidden=1")
    await away.stream("?page=b&hidden=1")
    assert await moves_after(other, 600) == 0
    assert not await uncovered(other)


async def test_a_return_that_crosses_with_a_cover_wins(players):
    away, other, third = players
    for turn in range(15):
        covers = [player.post("/seats/0/cover") for player in (other, third)]
        await asyncio.gather(*covers, away.request("GET", f"?page={turn}"))
        await until(lambda: uncovered(other), deadline=5)
        await away.request("GET", f"?page={turn}&hidden=1")


async def test_two_who_cover_each_other_leave_one_playing(players):
    one, two, _ = players
    await asyncio.gather(one.post("/seats/1/cover"), two.post("/seats/0/cover"))
    assert (await seat_key(one, "covered")).count(True) == 1


async def test_only_another_person_during_play_can_be_covered(site):
    host = await site.open_table(seats=3, computers=1)
    assert refusal(await host.post("/seats/1/cover")) == (403, "not-allowed")
    await site.sit(host.invites[0])
    for seat in (0, 2):
        assert refusal(await host.post(f"/seats/{seat}/cover")) == (403, "not-allowed")
    players = await site.full_table(seats=2)
    await play_on(players)
    assert refusal(await players[0].post("/seats/1/cover")) == (403, "not-allowed")
