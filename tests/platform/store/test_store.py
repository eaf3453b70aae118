import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel

from cardhall.platform.store.errors import Conflict
from cardhall.platform.store.statements import Append
from cardhall.platform.store.store import Store


@pytest.fixture(params=["sqlite", "postgres"])
def store(request, tmp_path):
    if request.param == "sqlite":
        store = Store.open(str(tmp_path / "store.db"))
    else:
        store = Store.open(request.getfixturevalue("postgres").new_database())
    yield store
    store.close()


def entry(table, number, body="{}", at=0.0, by_person=True, keys=()):
    return Append(table, number, at, by_person, [body], keys)


async def bodies(store, table):
    return [body for *_, body in await store.entries(table)]


def test_the_migrations_build_the_models(store):
    with store.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


async def test_a_writer_that_loses_fails_no_other_table_in_its_commit(store):
    await asyncio.gather(store.append(entry("a", 0, "a0")), store.append(entry("b", 0, "b0")))
    racing = [entry("a", 1, "first"), entry("a", 1, "second"), entry("b", 1, "b1")]
    outcomes = await asyncio.gather(*map(store.append, racing), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None), Conflict, type(None)]
    assert (await bodies(store, "a"), await bodies(store, "b")) == (["a0", "first"], ["b0", "b1"])


async def test_nothing_can_be_added_to_a_deleted_table(store):
    await store.append(entry("a", 0, keys=["link"]))
    await store.delete("a")
    with pytest.raises(Conflict):
        await store.append(entry("a", 1))
    assert (await bodies(store, "a"), await store.tables_with("link", 1)) == ([], [])


async def test_only_a_persons_entry_keeps_a_table_from_the_sweep(store):
    for table, by_person in [("person", True), ("computer", False)]:
        await store.append(entry(table, 0, at=10))
        await store.append(entry(table, 1, at=30, by_person=by_person))
    await store.sweep(cutoff=20)
    assert (len(await bodies(store, "person")), await bodies(store, "computer")) == (2, [])


async def test_an_entry_comes_back_exactly(store):
    text, at = '{"text": "Grüße, 你好 🂡 \\u0000 100%"}', 1_800_000_000.123456
    await store.append(Append("a", 0, at, False, ["first", text]))
    assert [tuple(row) for row in await store.entries("a", 1)] == [(1, at, False, text)]


async def test_a_key_finds_its_tables_the_latest_first_and_may_be_given_twice(store):
    await store.append(entry("a", 0, at=1, keys=["browser", "browser"]))
    await store.append(entry("b", 0, at=2, keys=["browser"]))
    await store.append(entry("b", 1, at=3, keys=["browser"]))
    assert await store.tables_with("browser", 5) == ["b", "a"]
    assert [tuple(row) for row in await store.latest(None)] == [("b", 3), ("a", 1)]
    assert await store.lengths(["a", "b", "gone"]) == {"a": 1, "b": 2}
