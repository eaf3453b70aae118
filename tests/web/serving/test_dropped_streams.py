"""Pages that come and go, or stop reading, cost the server nothing lasting."""

import asyncio
import socket
import subprocess
from urllib.parse import urlsplit

import psutil
import pytest

from rig import soak
from rig.players import play_on
from rig.processes import serving
from rig.waiting import until

MEGABYTE = 2**20


async def bare_stream(player):
    """A socket that has read the start of its snapshot, and reads nothing more."""
    loop, address, page = asyncio.get_running_loop(), urlsplit(player.site.url), socket.socket()
    page.setblocking(False)
    page.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    await loop.sock_connect(page, (address.hostname, address.port))
    head = f"Host: {address.netloc}\r\nAuthorization: Bearer {player.token}\r\n\r\n"
    request = f"GET /api/tables/{player.table}/events HTTP/1.1\r\n{head}"
    await loop.sock_sendall(page, request.encode())
    heard = b""
    while b"event: snapshot" not in heard:
        heard += (more := await asyncio.wait_for(loop.sock_recv(page, 4096), 20))
        assert more and heard.startswith(b"HTTP/1.1 200"), heard
    return page


@pytest.mark.outside
async def test_memory_levels_off_and_nobody_waits_for_a_frozen_page(tmp_path):
    # So few streams that a place which is not given back soon shows.
    flags = "--database", tmp_path / "cards.db", "--no-rate-limits", "--max-streams", 40
    async with serving(*flags, stderr=subprocess.PIPE) as server:
        process = psutil.Process(server.process.pid)
        players = await server.full_table("hearts", voice=True)
        files = process.num_fds()

        async def nobody_is_present():
            return not any(seat["present"] for seat in (await players[0].snapshot())["seats"])

        async def open_and_drop(count):
            for _ in range(count // 40):
                for page in await asyncio.gather(*map(bare_stream, players * 10)):
                    page.close()
                await until(nobody_is_present)
            return process.memory_info().rss

        warm = await open_and_drop(600)  # Dropped streams wait for the cycle collector.
        assert await open_and_drop(soak.count(600, 3000)) - warm < 4 * MEGABYTE
        await until(
            lambda: process.num_fds() <= files + 6
        )  # A reader's connection may have opened.

        with await bare_stream(players[1]):
            stream, frozen = await players[0].stream(), players[1]
            person = stream.snapshot["seats"][frozen.seat]["person"]
            for _ in range(600):  # 9 MB, far more than the system will hold for it.
                sent = await players[0].post("/signal", to=person, data={"x": "x" * 15_000})
                sent.raise_for_status()
            await play_on(players, 8)
            await stream.until(lambda seen: seen["version"] == 9)
            assert process.memory_info().rss - warm < 6 * MEGABYTE

            server.process.terminate()
            await asyncio.wait_for(server.process.wait(), 20)
        assert (await server.process.stderr.read()).decode() == ""
