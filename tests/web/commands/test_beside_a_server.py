"""What the commands print in any encoding, and which process deletes a closed table."""

import asyncio
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from cardhall.platform.store import closing as closing_tables
from cardhall.platform.store.sqlite import SQLite
from cardhall.platform.store.statements import Append
from cardhall.platform.store.store import Store
from cardhall.web.cli import main
from cardhall.web.commands.terminal import columns
from rig.processes import run, serving
from rig.records import bytes_of

HEBREW = ["אבי", "בתיה", "גל"]
PERSIAN = "علی\u200cرضا"


async def cardhall(database, *words, encoding="utf-8"):
    words = [*words, "--database", str(database)]
    runner = CliRunner(charset=encoding)
    return await asyncio.to_thread(runner.invoke, main, words, catch_exceptions=False)


async def seat(site, game, first, *others):
    host = await site.open_table(game, 1 + max(len(others), 1), name=first)
    for invite, name in zip(host.invites, others, strict=False):
        await site.sit(invite, name=name)


async def test_a_character_that_cannot_be_printed_gets_a_stand_in(open_site, tmp_path):
    site = await open_site(tmp_path / "карты.db")
    await seat(site, "snap", "Zoe\u0308 🎴")
    choices = {"env": {"PYTHONIOENCODING": "cp1252"}, "encoding": "cp1252"}
    listed = await asyncio.to_thread(run, "tables", "--database", site.settings.database, **choices)
    assert (listed.returncode, listed.stdout.endswith("'Zoë ?'\n")) == (0, True)
    copy = str(tmp_path / "копия.db")
    copied = await cardhall(site.settings.database, "backup", copy, encoding="cp1252")
    assert copied.stdout.endswith("?????.db\n")


@pytest.mark.parametrize(
    ("encoding", "shape"), [("utf-8", "\u2068{}\u2069"), ("cp1255", "{}\u200e")]
)
async def test_right_to_left_names_keep_their_order(site, encoding, shape):
    await seat(site, "snorum", *HEBREW, "O'Neil")
    listed = await cardhall(site.settings.database, "tables", encoding=encoding)
    fenced = ", ".join(f"'{shape.format(name)}'" for name in HEBREW)
    assert listed.stdout.endswith(f"""{fenced}, "O'Neil"\n""")


async def test_columns_line_up_and_names_stay_whole(site):
    await seat(site, "beggar-my-neighbour", PERSIAN)
    await seat(site, "jig", "👩‍👧 小明")
    heading, *rows = (await cardhall(site.settings.database, "tables")).stdout.splitlines()
    assert [row.index("'") for row in rows] == [heading.index("PEOPLE")] * 2
    assert PERSIAN in "".join(rows) and "👩‍👧 小明" in "".join(rows)
    assert [columns(name) for name in ("Jig", "Zoe\u0308", "大富豪", "♥️")] == [3, 3, 6, 2]


@pytest.mark.outside
async def test_only_the_server_writes_when_a_table_is_closed(tmp_path, monkeypatch):
    database = tmp_path / "cards.db"
    async with serving("--database", database) as site:
        host = await site.open_table(name="Marmaduke")
        monkeypatch.delattr(Store, "delete")  # From this process, and not from the server's.
        monkeypatch.delattr(Store, "scrub")
        done = await cardhall(database, "tables", "--close", f'"{host.table.upper()}"')
        assert (done.stdout, done.stderr) == (f"Closed {host.table}.\n", "")
        assert b"Marmaduke" not in bytes_of(str(database))


async def test_beside_a_server_that_does_not_answer_it_deletes_without_a_checkpoint(
    tmp_path, monkeypatch
):
    database, table = tmp_path / "cards.db", "a" * 20
    monkeypatch.setattr(closing_tables, "WAIT_FOR_SERVER", 0.1)
    with closing(Store.open(str(database))) as deaf:
        await deaf.append(Append(table, 0, 0, True, ["{}"]))
        before = database.stat().st_mtime_ns
        done = await cardhall(database, "tables", "--close", table)
        assert (done.exit_code, "traces of the table may stay" in done.stderr) == (0, True)
        assert await deaf.lengths([table]) == {}
        assert database.stat().st_mtime_ns == before
    assert not Path(f"{database}.close").exists()


def test_commits_are_flushed_past_a_macs_drive_cache(tmp_path):
    database = SQLite(tmp_path / "cards.db", serving=True)
    with closing(database), database.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
