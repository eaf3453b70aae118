"""Setting the wall clock deletes, hurries and stalls nothing."""

import pytest

from cardhall.platform.tables.registry import IDLE_AFTER, SWEEP_EVERY
from cardhall.shared_cards import PACK
from rig.evenings import done, seat_key
from rig.games import stacked
from rig.players import play_on, refusal
from rig.records import sql
from rig.timing import moves_at
from rig.waiting import until, work_done

HOUR = 3600
DAY = 24 * HOUR
either_way = pytest.mark.parametrize("step", [3 * DAY, -3 * DAY], ids=["ahead", "back"])


async def sweep(site):
    site.clock.advance(SWEEP_EVERY)
    await work_done()


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
async def test_tables_keep_the_time_that_they_had(open_site, request, database, interlude):
    site = await open_site(
        request.getfixturevalue("postgres").new_database() if database == "postgres" else None
    )
    old = await site.open_table()
    site.clock.advance(40 * HOUR)
    asleep = await site.open_table()
    site.clock.advance(IDLE_AFTER + SWEEP_EVERY)
    players = await site.full_table(seats=2)
    stream = await players[0].stream()

    site.clock.step(3 * DAY)
    assert (await asleep.snapshot())["phase"] == "waiting"
    await sweep(site)
    assert not stream.task.done()
    await interlude(site)
    assert (await play_on(players, 1))["version"] == 2
    site.clock.advance(7 * HOUR)
    assert (await old.snapshot())["phase"] == "waiting"
    site.clock.advance(HOUR)
    assert refusal(await old.request("GET")) == (404, "no-such-table")
    assert (await asleep.snapshot())["phase"] == "waiting"
    site.clock.advance(40 * HOUR)
    assert refusal(await asleep.request("GET")) == (404, "no-such-table")


async def test_a_board_that_starts_behind_keeps_the_table_that_is_played_meanwhile(site, interlude):
    players, forgotten = await site.full_table(seats=2), await site.open_table()
    await site.stop()
    site.clock.advance(50 * HOUR)
    site.clock.step(-3 * DAY)
    await site.start()
    await play_on(players, 1)
    site.clock.step(3 * DAY)
    await sweep(site)
    await interlude(site)
    assert (await play_on(players, 1))["version"] == 3
    assert refusal(await forgotten.request("GET")) == (404, "no-such-table")
    await until(lambda: len(sql(site.settings.database, "SELECT id FROM card_table")) == 1)


async def test_a_table_made_while_the_clock_was_briefly_behind_survives(site):
    site.clock.step(-3 * DAY)
    host = await site.open_table()
    site.clock.step(3 * DAY)
    await sweep(site)
    await site.restart()
    assert (await host.snapshot())["phase"] == "waiting"


@either_way
async def test_a_stall_and_the_hosts_role_take_their_usual_time(open_site, step):
    site = await open_site(games=[stacked("snorum", PACK)])
    _, guest = await site.full_table(seats=2)
    stream = await guest.stream()
    site.clock.step(step)
    site.clock.advance(59)
    assert await seat_key(guest, "stalled") == [None, None]
    site.clock.advance(1)
    await stream.until(lambda seen: seen["seats"][0].get("stalled"))
    site.clock.advance(239)
    await work_done()
    assert (await guest.snapshot())["host"] == 0
    site.clock.advance(1)
    await stream.until(lambda seen: seen["host"] == 1)


@either_way
async def test_a_computer_takes_its_usual_time(open_site, step):
    site = await open_site(games=[stacked("snorum", PACK)])
    _, guest = await site.full_table(seats=2)
    await done(guest, "/seats/0/cover")
    await guest.stream()
    site.clock.step(step)
    await moves_at(guest, 1)


@either_way
async def test_a_link_for_another_device_lasts_its_fifteen_minutes(site, step):
    host = await site.open_table()
    await host.stream()
    link = (await done(host, "/device"))["url"]
    site.clock.step(step)
    site.clock.advance(15 * 60 - 1)
    assert (await site.http.get(link)).status_code == 200
    site.clock.advance(1)
    assert (await site.http.get(link)).status_code == 404


@either_way
async def test_a_rate_is_neither_refilled_nor_frozen(site, step):
    host = await site.open_table()
    for _ in range(10):
        await done(host, "/chat", text="Hi")
    site.clock.step(step)
    assert refusal(await host.post("/chat", text="Hi")) == (429, "too-fast")
    site.clock.advance(1)
    await done(host, "/chat", text="Hi")


async def test_a_restart_straight_after_a_jump_keeps_the_game(site):
    players = await site.full_table(seats=2)
    site.clock.step(3 * DAY)
    await site.restart()
    assert (await play_on(players, 1))["version"] == 2


async def test_a_jump_that_is_taken_back_keeps_no_table_for_longer(site):
    host = await site.open_table()
    site.clock.step(365 * DAY)
    await sweep(site)
    site.clock.step(-365 * DAY)
    await site.restart()
    site.clock.advance(49 * HOUR)
    assert refusal(await host.request("GET")) == (404, "no-such-table")


async def test_a_step_back_revives_no_link_for_another_device(site):
    link = (await done(await site.open_table(), "/device"))["url"]
    site.clock.advance(HOUR)
    site.clock.step(-3 * DAY)
    await site.restart()
    assert (await site.http.get(link)).status_code == 404
