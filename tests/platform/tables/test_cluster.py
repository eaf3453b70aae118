"""Two servers on one PostgreSQL, in the test's loop and on its clock."""

import asyncio
import copy

import pytest

from cardhall.platform.api import Move
from cardhall.platform.store import bus
from cardhall.platform.tables.registry import COMPARE_EVERY
from cardhall.platform.tables.showing import presence
from cardhall.shared_cards import PACK
from rig.clock import StillClock
from rig.games import stacked
from rig.players import refusal
from rig.postgres import sql
from rig.races import snap_from
from rig.soak import count
from rig.timing import moves_at
from rig.waiting import until

LISTENERS = (
    "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND query ~ '^LISTEN'"
)


@pytest.fixture
async def open_pair(open_site, postgres):
    async def start(*games):
        url, clock = postgres.new_database(), StillClock()
        choices = {"games": games or [stacked("snorum", PACK)], "rate_limits": False}
        sites = [await open_site(url, clock=clock, **choices) for _ in range(2)]
        await until(lambda: len(sql(url, LISTENERS)) == 2)
        return sites

    return start


def via(site, player):
    """The same seat, through that server."""
    player = copy.copy(player)
    player.site = site
    return player


def present(snapshot):
    return [bool(seat.get("present")) for seat in snapshot["seats"]]


def said(snapshot):
    return [line["text"] for line in snapshot["lines"] if line["kind"] == "chat"]


async def lose_all_news(site, monkeypatch):
    monkeypatch.setattr(bus, "RETRY_AFTER", 3600)
    sql(site.settings.database, f"SELECT pg_terminate_backend(pid) FROM ({LISTENERS}) AS found")
    await until(lambda: not sql(site.settings.database, LISTENERS))


async def test_presence_crosses_with_hidden_pages_and_watchers(open_pair):
    one, two = await open_pair()
    host, guest = await one.full_table(seats=2)
    await host.stream("?page=tab")
    seen = await via(two, guest).stream()
    await seen.until(lambda now: present(now) == [True, True])
    for hidden in (True, False):  # Reported to the server that does not hold the stream.
        await via(two, host).post("/presence", page="tab", hidden=hidden)
        await seen.until(lambda now, hidden=hidden: present(now) == [not hidden, True])

    watcher = copy.copy(host)
    watcher.token = (await host.post("/watch")).json()["code"]
    watching = [await via(site, watcher).stream() for site in (one, two)]
    await seen.until(lambda now: now.get("watchers") == 2)
    await via(two, host).request("DELETE", "/watch")
    for stream in watching:
        assert await stream.ended() == ("closed", {"reason": "unseated"})
    await seen.until(lambda now: not now.get("watchers"))


async def test_without_notifications_no_read_is_stale_and_streams_catch_up(open_pair, monkeypatch):
    one, two = await open_pair()
    host, guest = await one.full_table(seats=2)
    await host.stream()
    stream = await via(two, guest).stream()
    await stream.until(lambda now: present(now) == [True, True])
    await lose_all_news(one, monkeypatch)

    for n, (writer, reader) in enumerate([(one, two), (two, one)] * 3):
        await via(writer, host).post("/chat", text=f"{n}")
        assert said(await via(reader, guest).snapshot())[-1] == f"{n}"

    version = (await host.move("AC")).json()["version"]
    assert stream.snapshot["version"] < version
    one.clock.advance(COMPARE_EVERY)
    await stream.until(lambda now: now["version"] == version)

    one.clock.advance(presence.LASTS)  # As far as it can tell, the other server has died.
    await stream.until(lambda now: present(now) == [False, True])

    await host.request("DELETE")
    await until(stream.task.done, lambda: one.clock.advance(COMPARE_EVERY))
    assert stream.events[-1] == ("closed", {"reason": "closed"})


async def test_a_move_made_while_the_other_server_loads_the_table_reaches_it(
    open_pair, monkeypatch
):
    one, two = await open_pair()
    host, guest = await one.full_table(seats=2)
    store = two.server.site.registry.store

    async def overtaken(*wanted):
        monkeypatch.undo()
        rows = await store.entries(*wanted)
        await host.move("AC")
        await asyncio.sleep(0.1)  # For the news to arrive, too early to be of use.
        return rows

    monkeypatch.setattr(store, "entries", overtaken)
    stream = await via(two, guest).stream("?page=tab&hidden=1")
    await stream.until(lambda now: now["version"] == 2)


async def test_a_snap_race_over_both_has_one_winner(open_pair):
    sites = await open_pair(snap_from(["7H 9D 2C", "9S 4C 5C"], ["3C", "7S"]))
    for _ in range(count(4, 200)):
        players = list(map(via, sites, await sites[0].full_table("snap", 2)))
        await players[0].move("turn")
        await players[1].snapshot()
        answers = await asyncio.gather(*(player.move("snap", seen=2) for player in players))
        winner = [answer.status_code for answer in answers].index(200)
        assert refusal(answers[1 - winner]) == (409, "too-late")
        for player in players:
            zones = (await player.snapshot())["zones"]
            assert [zones[f"stack-{n}"]["count"] for n in (0, 1)] == [[5, 3], [2, 6]][winner]


async def test_a_move_sent_to_both_is_played_once(open_pair):
    sites = await open_pair()
    host, _ = await sites[0].full_table(seats=2)
    answers = await asyncio.gather(*(via(site, host).move("AC", 1, "same") for site in sites))
    assert [answer.json() for answer in answers] == [{"version": 2}] * 2


async def test_a_computer_watched_through_both_moves_once_a_second(open_pair):
    sites = await open_pair()
    host = await sites[0].open_table(computers=3)
    streams = [await via(site, host).stream() for site in sites]
    await host.move("AC")
    for version in (2, 3):
        for stream in streams:
            await stream.until(lambda now, version=version: now["version"] == version)
        await moves_at(host, 1)


async def test_a_computer_gets_no_second_draw_of_luck_from_a_second_server(open_pair):
    """Or the quicker of its two reactions would always count."""
    game, delays = stacked("snorum", PACK), []

    def computer(sight):
        delays.append(1 + sight.random.random())
        return Move(sight.moves[0].id, delay=delays[-1])

    game.computer = computer
    sites = await open_pair(game)
    host = await sites[0].open_table(computers=3)
    await host.move("AC")
    for site in sites:
        await via(site, host).stream()
    await until(lambda: len(delays) >= 2)
    assert len(set(delays)) == 1


async def test_players_carry_on_after_postgres_crashes(open_pair, postgres):
    one, two = await open_pair()
    host, guest = await one.full_table(seats=2, voice=True)
    guest = via(two, guest)
    streams = [await host.stream(), await guest.stream()]
    (await host.move("AC")).raise_for_status()
    with postgres.down():
        assert refusal(await guest.move("2C", 2, "resent")) == (503, "unavailable")
        assert (await one.http.get(f"{one.url}/healthz")).status_code == 503
    # Probably before they are listening again, and the clock stands still.
    assert (await guest.move("2C", 2, "resent")).json() == {"version": 3}
    for stream in streams:
        await stream.until(lambda now: now["version"] == 3)
    assert (await one.http.get(f"{one.url}/healthz")).status_code == 200
    await until(lambda: len(sql(one.settings.database, LISTENERS)) == 2)
    await guest.post("/signal", data={"back": True})
    await until(lambda: "signal" in dict(streams[0].events))
