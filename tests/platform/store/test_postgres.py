"""One server, and a PostgreSQL that is wrong, or stops answering."""

import asyncio
import subprocess
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from cardhall.platform.store import bus, connections
from cardhall.platform.store import postgres as driver
from cardhall.platform.store.errors import CannotOpen
from cardhall.platform.store.statements import Append
from cardhall.platform.store.store import Store
from rig.players import play_on, refusal
from rig.postgres import PASSWORD, spare_port, sql
from rig.processes import run, serving
from rig.waiting import until


def why_not(url):
    with pytest.raises(CannotOpen) as refused:
        Store.open(url)
    assert "\n" not in str(refused.value)
    return str(refused.value)


def test_a_server_that_starts_during_a_migration_waits_for_it(postgres):
    url = postgres.new_database()
    blocked = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    with ThreadPoolExecutor() as threads:
        with psycopg.connect(url) as holder:  # Holds the first one up, part of the way through.
            holder.execute("CREATE TABLE card_table ()")
            opening = [threads.submit(Store.open, url) for _ in range(2)]
            while len(sql(url, blocked)) < 2:
                assert not any(each.done() for each in opening)
            holder.rollback()
        for each in opening:
            each.result().close()
    assert len(sql(url, "SELECT * FROM alembic_version")) == 1


def test_a_newer_schema_is_refused_and_left_alone(postgres):
    url = postgres.new_database()
    Store.open(url).close()
    sql(url, "UPDATE alembic_version SET version_num = 'future'")
    assert "a newer release" in why_not(url)
    assert sql(url, "SELECT * FROM alembic_version") == [("future",)]


def test_a_database_that_cannot_hold_every_name_is_refused(postgres):
    assert "UTF8" in why_not(postgres.new_database("TEMPLATE template0 ENCODING LATIN1"))


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("cards:hush@127.0.0.1:{port}/postgres", "password authentication failed"),
        ("cards@127.0.0.1:{port}/postgres?password=hush", "password authentication failed"),
        ("cards:{password}@127.0.0.1:{port}/absent", '"absent" does not exist'),
        ("cards:hush@127.0.0.1:{spare}/postgres", "refused"),
        ("cards:hush@127.0.0.1:{port}/postgres?connect_timeout=soon", "connect_timeout"),
        ("cards:hush@127.0.0.1:{port}/postgres?colour=red", "cannot be read"),
        ("cards:hush%zz@127.0.0.1:{port}/postgres", "cannot be read"),
        # Passwords that split in the wrong place. `hostaddr` saves looking the pieces up.
        ("cards:a@hush@127.0.0.1:{port}/postgres?hostaddr=127.0.0.1", "%40"),
        ("cards:hush/hush@127.0.0.1:{port}/postgres?hostaddr=127.0.0.1", "%2F"),
    ],
)
def test_a_wrong_url_gets_its_cause_without_the_password(postgres, url, cause):
    url = url.format(port=postgres.port, spare=spare_port(), password=PASSWORD)
    message = why_not(f"postgresql://{url}")
    assert cause in message
    assert "hush" not in message
    assert PASSWORD not in message


def test_the_command_prints_that_one_line(postgres):
    done = run("serve", "--port", 0, "--database", postgres.url().replace(PASSWORD, "hush"))
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert "hush" not in done.stderr


async def test_a_crowd_at_a_frozen_database_is_refused_together_and_then_plays_on(
    open_site, postgres, monkeypatch
):
    site = await open_site(postgres.new_database(), rate_limits=False)
    host = await site.open_table()
    stream = await host.stream()
    with monkeypatch.context() as patch, postgres.frozen():
        patch.setattr(driver.Postgres, "timeout", 0.5)
        crowd = asyncio.gather(*(host.post("/chat", text="Hello?") for _ in range(60)))
        answers = await asyncio.wait_for(crowd, 15)  # One after another, they would take 30 s.
        assert {refusal(answer) for answer in answers} == {(503, "unavailable")}
        assert (await site.http.get(f"{site.url}/healthz")).status_code == 503
    (await host.post("/chat", text="There you are")).raise_for_status()
    await stream.until(lambda now: now["lines"] and now["lines"][-1]["text"] == "There you are")
    assert (await site.http.get(f"{site.url}/healthz")).status_code == 200


async def test_a_server_that_hangs_in_mid_commit_does_not_block_the_rest(postgres, monkeypatch):
    url = postgres.new_database()
    with monkeypatch.context() as patch:
        patch.setattr(connections, "IDLE_IN_TRANSACTION", "300ms")
        hung = driver.Postgres(url, "hung", serving=True)
    other = Store.open(url)
    try:
        with hung.engine.connect() as connection:
            connection.exec_driver_sql("INSERT INTO card_table (id, active_at) VALUES ('a', 0)")
            await other.append(Append("a", 0, 0, True, ["{}"]))
            connection.invalidate()
    finally:
        hung.close()
        other.close()


async def test_a_server_stops_while_its_database_is_frozen(postgres):
    async with serving("--database", postgres.new_database(), stderr=subprocess.PIPE) as site:
        host = await site.open_table()
        stream = await host.stream()
        leaving = await (await site.open_table()).stream()
        with postgres.frozen():
            await leaving.close()  # News that the server will be stuck in sending.
            asks = [site.post("/api/tables", game="snap", seats=2), host.request("GET")]
            asking = asyncio.gather(*asks, site.http.get(f"{site.url}/healthz"))
            for _ in range(10):  # These need no database, and give the others time to arrive.
                (await site.http.get(f"{site.url}/api/games")).raise_for_status()
            site.process.terminate()
            await asyncio.wait_for(site.process.wait(), 5)
        await stream.ended()
        assert [refusal(answer) for answer in await asking] == [(503, "unavailable")] * 3
        assert b"Traceback" not in await site.process.stderr.read()


async def test_games_are_played_through_a_pooler_in_transaction_mode(postgres, open_site):
    with postgres.pooled(postgres.new_database()) as url:
        site = await open_site(url)
        tables = [await site.full_table(seats=2) for _ in range(4)]
        ends = await asyncio.gather(*map(play_on, tables))
        await site.stop()
    assert [seen["phase"] for seen in ends] == ["over"] * 4


async def test_a_lasting_failure_to_hear_other_servers_is_logged_once(
    postgres, open_site, monkeypatch, caplog
):
    tries = []

    async def as_on_windows(**_):
        tries.append(1)
        raise psycopg.InterfaceError("Psycopg cannot use the 'ProactorEventLoop'")

    monkeypatch.setattr(bus, "RETRY_AFTER", 0)
    with monkeypatch.context() as broken:
        broken.setattr(psycopg.AsyncConnection, "connect", as_on_windows)
        await open_site(postgres.new_database())
        await until(lambda: len(tries) > 3 * bus.LASTING_FAILURES)
    await until(lambda: len(caplog.messages) > 1)
    failed, mended = caplog.messages
    assert "ProactorEventLoop" in failed and "again" in mended
