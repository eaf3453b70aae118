import pytest

from cardhall.web.api import streaming
from rig.players import play_on
from rig.waiting import until, work_done


def present(snapshot):
    return [seat["present"] for seat in snapshot["seats"]]


@pytest.mark.parametrize("away", [0, 5 * 60, 47 * 3600])
async def test_a_reconnection_keeps_the_seat_and_outlives_the_old_stream(site, away):
    north, east = await site.full_table(seats=2)
    old = await east.stream("?page=phone")
    site.clock.advance(away)
    new = await east.stream("?page=phone")
    assert (new.events[0][0], new.snapshot["you"]) == ("snapshot", 1)
    await old.until(lambda seen: seen == new.snapshot)  # The wait may have changed the host.
    watching = await north.stream()
    connections = site.server.server_state.connections
    before = len(connections)
    await old.close()
    await until(lambda: len(connections) < before)
    assert present(await north.snapshot()) == [True, True]
    await new.close()
    await watching.until(lambda seen: present(seen) == [True, False])


async def test_a_poll_counts_as_looking_until_it_lapses(site):
    north, east = await site.full_table(seats=2)
    watching = await north.stream()
    await east.request("GET")
    await watching.until(lambda seen: present(seen) == [True, True])
    site.clock.advance(11)
    await watching.until(lambda seen: present(seen) == [True, False])


async def test_a_quiet_stream_is_pinged_with_data(site, monkeypatch):
    assert streaming.PING_EVERY <= 15
    monkeypatch.setattr(streaming, "PING_EVERY", 0.05)
    stream = await (await site.open_table()).stream()
    await until(lambda: ("ping", {}) in stream.events)


async def test_a_hundred_streams_hold_no_database_connection(site):
    idle = [await site.open_table() for _ in range(25)]
    await site.restart()
    for host in idle * 4:
        await host.stream()
    await work_done()
    assert site.server.site.registry.store.database.engine.pool.checkedout() == 0
    assert (await play_on(await site.full_table()))["phase"] == "over"


async def test_stopping_ends_streams_without_closing_their_table(site):
    stream = await (await site.open_table()).stream()
    await site.stop()
    assert (await stream.ended())[0] == "snapshot"
