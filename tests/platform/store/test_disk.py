"""A full disk stops play cleanly, and play starts again by itself."""

import subprocess
from contextlib import contextmanager

import psutil
import pytest

from cardhall.platform.store.statements import Append
from cardhall.platform.store.store import Store
from rig.players import play_on, refusal
from rig.processes import serving
from rig.records import sql
from rig.waiting import until

UNAVAILABLE = (503, "unavailable")


@contextmanager
def disk_full(pid=None, size=0):
    """The process can write nothing beyond the first `size` bytes of any file."""
    process = psutil.Process(pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, before)


@pytest.mark.outside
async def test_a_full_disk_refuses_every_change_until_there_is_room(tmp_path):
    database = tmp_path / "cards.db"
    flags = "--database", database, "--no-rate-limits"
    async with serving(*flags, stderr=subprocess.PIPE) as server:
        players = await server.full_table("hearts")
        seen = await play_on(players, 3)
        mover = players[seen["waiting_for"][0]]
        stream = await mover.stream()
        before, move = await mover.snapshot(), stream.snapshot["moves"][0]["id"]
        lobby = await server.open_table()
        health = f"{server.url}/healthz"

        with disk_full(server.process.pid):
            stored = sql(database, "SELECT * FROM entry")
            for _ in range(20):
                for refused in (
                    await mover.move(move, id="mine"),
                    await mover.post("/chat", text="Anybody?", id="mine"),
                    await server.post("/api/tables", game="snorum", seats=2),
                    await server.post(f"/api/invites/{lobby.invites[0]['code']}"),
                    await lobby.request("DELETE"),
                    await server.http.get(health),
                ):
                    assert refusal(refused) == UNAVAILABLE
            assert await mover.snapshot() == stream.snapshot == before
            assert sql(database, "SELECT * FROM entry") == stored

        assert (await server.http.get(health)).status_code == 200
        assert (await mover.move(move, id="mine")).json() == {"version": before["version"] + 1}
        await mover.post("/chat", text="Anybody?", id="mine")
        await stream.until(lambda seen: seen["lines"][-1]["text"] == "Anybody?")
        assert (await server.sit(lobby.invites[0])).seat == 1
        await stream.close()
        server.process.terminate()
        failed, mended = (await server.process.stderr.read()).decode().splitlines()
    assert "The database failed" in failed
    assert "working again" in mended


@pytest.mark.outside
async def test_computers_wait_for_room_and_then_move_unasked(tmp_path):
    flags = "--database", tmp_path / "cards.db"
    async with serving(*flags, stderr=subprocess.PIPE) as server:
        host = await server.open_table("hearts", computers=3)
        with disk_full(server.process.pid):
            stream = await host.stream()  # Looking is what sets them off.
            dealt = stream.snapshot["version"]

            async def unhealthy():
                return (await server.http.get(f"{server.url}/healthz")).status_code == 503

            await until(unhealthy)
            assert (await host.snapshot())["version"] == dealt
        await stream.until(lambda seen: seen["version"] > dealt)


async def test_a_disk_too_full_to_scrub_still_takes_moves(tmp_path, caplog):
    database = tmp_path / "cards.db"
    store = Store.open(str(database))
    try:
        await store.append(Append("long", 0, 1.0, True, ["x" * 1000] * 2000))
        await store.append(Append("gone", 0, 1.0, True, ["secret"]))
        assert await store.scrub()
        await store.delete("gone")
        # A rebuild needs a WAL a little larger than the file.
        with disk_full(size=database.stat().st_size):
            assert not await store.scrub()
            await store.append(Append("long", 2000, 2.0, True, ["a move"]))
            await store.check()
        assert database.with_name("cards.db-wal").stat().st_size < 100_000
        assert await store.scrub()
    finally:
        store.close()
    assert caplog.text == ""
