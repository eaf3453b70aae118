"""`cardhall tables`, beside a running site."""

import asyncio
import sqlite3
from contextlib import closing

from click.testing import CliRunner

from cardhall.platform.store import closing as closing_tables
from cardhall.web.commands import tables as command
from rig.players import play_on, refusal
from rig.processes import run
from rig.records import bytes_of, sql


async def tables(site, *words):
    return await asyncio.to_thread(run, "tables", "--database", site.settings.database, *words)


async def tables_here(database, *words):
    """In this process, which is quicker, where no site is running."""
    words = ["--database", str(database), *words]
    return await asyncio.to_thread(CliRunner().invoke, command.tables, words)


async def test_it_lists_the_tables_latest_first_damaged_or_not(site):
    damaged = await site.open_table()
    site.clock.advance(60)
    waiting = await site.open_table("hearts", name="Ada")
    site.clock.advance(60)
    playing = await site.open_table("snap", 2, name="Bo")
    await site.sit(playing.invites[0], name="Cy")
    sql(site.settings.database, "UPDATE entry SET at = 'noon' WHERE table_id = ?", damaged.table)

    listed = await tables(site)
    assert (listed.returncode, listed.stderr) == (0, "")
    rows = [line.split() for line in listed.stdout.splitlines()[1:]]
    assert [row[:3] + row[5:] for row in rows] == [
        [playing.table, "snap", "playing", "'Bo',", "'Cy'"],
        [waiting.table, "hearts", "waiting", "'Ada'"],
        [damaged.table, "?", "unreadable"],
    ]


async def test_closing_a_table_tells_its_pages_and_clears_the_disk(site):
    others = await site.full_table()
    host = await site.open_table(name="Marmaduke")
    await host.post("/chat", text="the key is under the mat")
    traces = [host.table, "Marmaduke", "under the mat", host.invites[0]["code"]]
    assert all(trace.encode() in bytes_of(site.settings.database) for trace in traces)
    stream = await host.stream()

    closed = await tables(site, "--close", f"{site.url}/t/{host.table}?seat=0")
    assert (closed.returncode, closed.stdout, closed.stderr) == (0, f"Closed {host.table}.\n", "")
    assert not any(trace.encode() in bytes_of(site.settings.database) for trace in traces)
    site.clock.advance(10)
    assert await stream.ended() == ("closed", {"reason": "closed"})
    assert refusal(await host.post("/chat", text="Hello?")) == (404, "no-such-table")
    assert (await play_on(others, 3))["version"] == 4


async def test_it_says_what_it_could_not_do(site, tmp_path, monkeypatch):
    database, host = site.settings.database, await site.open_table()
    await site.stop()
    for words, why in [
        ((database, "--close", "a" * 20), "There is no table"),
        ((database, "--close", "%"), "There is no table"),
        ((tmp_path / "typo.db",), "No such file or directory"),
    ]:
        done = await tables_here(*words)
        assert (done.exit_code, why in done.stderr) == (1, True)
    assert not (tmp_path / "typo.db").exists()

    monkeypatch.setattr(closing_tables, "SCRUB_TRIES", 1)
    with closing(sqlite3.connect(database)) as long_backup:
        long_backup.execute("BEGIN")
        long_backup.execute("SELECT * FROM entry").fetchall()
        done = await tables_here(database, "--close", host.table)
    assert (done.exit_code, "traces of the table may stay" in done.stderr) == (0, True)
    assert "There are no tables" in (await tables_here(database)).stderr
