"""Work that must not grow with the number of stored tables, or with their length."""

import asyncio
from contextlib import contextmanager

import psycopg
import pytest
from sqlalchemy import event

from cardhall.platform.store.statements import ENTRIES_SWEPT_AT_ONCE, Append
from cardhall.platform.store.store import Store
from cardhall.platform.tables.registry import LOADED_AT_ONCE, SWEEP_EVERY
from rig.players import refusal
from rig.postgres import sql
from rig.records import bytes_of


@pytest.fixture
def store(tmp_path):
    store = Store.open(str(tmp_path / "store.db"))
    yield store
    store.close()


@contextmanager
def listening(store, name, listener):
    event.listen(store.database.engine, name, listener)
    yield
    event.remove(store.database.engine, name, listener)


async def add(store, tables, start=0, length=5, at=100.0):
    appends = [Append(f"t{n}", start, at, True, ["{}"] * length, [f"key{n}"]) for n in tables]
    # A few at a time: on a busy machine, one vast commit would outlast the store's timeout.
    for first in range(0, len(appends), 200):
        await asyncio.gather(*map(store.append, appends[first : first + 200]))


async def steps_of(store, work):
    """How many instructions SQLite runs for it."""
    steps = []

    def count(connection, *_):
        connection.set_progress_handler(lambda: steps.append(1), 1)

    with listening(store, "checkout", count):
        await work
    return len(steps)


async def daily_work(store):
    await store.append(Append("due", 0, 1.0, True, ["{}"], ["key"]))
    await store.tables_with("key1", 24)
    await store.entries("t1", 3)
    await store.lengths(["t1", "t2"])
    await store.check()
    await store.sweep(cutoff=2.0)


async def test_daily_work_reads_no_more_of_a_larger_sqlite_file(store, monkeypatch):
    monkeypatch.setattr(store.database, "scrub", lambda _: True)
    await add(store, range(10))
    await daily_work(store)
    few = await steps_of(store, daily_work(store))
    await add(store, range(10, 2000))
    assert 0 < await steps_of(store, daily_work(store)) < 2 * few


async def test_daily_work_scans_nothing_on_postgres(postgres):
    url, asked = postgres.new_database(), []
    store = Store.open(url)
    try:
        await add(store, range(5000))
        sql(url, "ANALYZE")
        with listening(store, "before_cursor_execute", lambda *call: asked.append(call[2:4])):
            await daily_work(store)
    finally:
        store.close()
    searches = [(text, values) for text, values in asked if "WHERE" in text]
    assert len(searches) >= 6
    with psycopg.connect(url) as db:
        for text, values in searches:
            assert "Seq Scan" not in str(db.execute(f"EXPLAIN {text}", values).fetchall()), text


async def test_listing_reads_only_the_end_of_each_log(store):
    await add(store, range(50))
    short = await steps_of(store, store.latest(10))
    await add(store, range(50), start=5, length=100)
    assert 0 < await steps_of(store, store.latest(10)) < 2 * short


async def test_a_clock_set_back_does_not_end_a_table_early(store):
    for start, at in enumerate([10.0, 30.0, 5.0]):
        await add(store, [0], start, length=1, at=at)
    await store.sweep(cutoff=20.0)
    assert await store.lengths(["t0"]) == {"t0": 3}


async def test_a_move_goes_ahead_of_most_of_a_sweep_of_long_tables(store):
    await add(store, range(10), length=ENTRIES_SWEPT_AT_ONCE, at=1.0)
    left = []

    def count(connection):
        left.append(connection.exec_driver_sql("SELECT count(*) FROM card_table").scalar())

    with listening(store, "commit", count):
        await store.sweep(cutoff=2.0)
    assert left[:10] == list(range(9, -1, -1))


async def test_tables_that_end_steadily_are_scrubbed_at_every_other_sweep(store, tmp_path):
    left = []
    for number in range(4):
        await store.append(Append(f"t{number}", 0, 1.0, True, ["a secret"]))
        await store.sweep(cutoff=2.0 + number * SWEEP_EVERY)
        left.append(b"a secret" in bytes_of(tmp_path / "store.db"))
    await store.sweep(cutoff=2.0 + 4 * SWEEP_EVERY)
    assert left == [False, True, False, True]
    assert b"a secret" not in bytes_of(tmp_path / "store.db")


async def test_cold_tables_load_a_few_at_a_time(site, monkeypatch):
    hosts = [await site.open_table() for _ in range(12)]
    await site.restart()
    entries, reading, at_once = Store.entries, set(), []

    async def slowly(store, table, start):
        reading.add(table)
        at_once.append(len(reading))
        await asyncio.sleep(0.02)
        reading.remove(table)
        return await entries(store, table, start)

    monkeypatch.setattr(Store, "entries", slowly)
    await asyncio.gather(*(host.snapshot() for host in hosts))
    assert len(at_once) == len(hosts) and max(at_once) <= LOADED_AT_ONCE


async def test_cold_tables_that_queue_for_a_silent_database_are_refused_together(
    open_site, postgres, monkeypatch
):
    site = await open_site(database=postgres.new_database())
    hosts = [await site.open_table() for _ in range(20)]
    await site.restart()
    entries, asked = Store.entries, []
    monkeypatch.setattr(Store, "entries", lambda *call: asked.append(call) or entries(*call))
    monkeypatch.setattr(site.server.site.registry.store.database, "timeout", 1.0)
    with postgres.frozen():
        answers = await asyncio.gather(*(host.request("GET") for host in hosts))
    assert {refusal(answer) for answer in answers} == {(503, "unavailable")}
    assert len(asked) < len(hosts) / 2
