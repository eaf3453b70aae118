"""What a real server writes to its log."""

import asyncio
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from rig.evenings import done, watcher_of
from rig.players import play_on, refusal
from rig.processes import serving

pytestmark = pytest.mark.outside

MALFORMED = [
    "\x16\x03\x01 {code}\r\n\r\n",  # A browser that tried HTTPS first.
    "GET /s/{code} HTTP/9\r\n\r\n",
    "GET /s/{code} HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n",
    "GET /s/{code}/qr.svg HTTP/1.1\r\nHost: [\xe9\r\n\r\n",
    "GET /s/{code}/qr.svg HTTP/1.1\r\nHost: " + "a" * 5000 + "\r\n\r\n",
    "POST /api/invites/{code} HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\n{{",
]
# Loaded as Python starts: a route that fails, quoting all that it was handed.
FAULT = """
from cardhall.web.api import about

async def games(request):
    raise RuntimeError(f"{request.url} {dict(request.headers)} {request.query_params['say']}")

about.games.__code__ = games.__code__
"""


async def test_an_evening_with_its_mishaps_logs_nothing(tmp_path):
    with (tmp_path / "log").open("w") as log:
        async with serving("--database", tmp_path / "cards.db", stderr=log) as site:
            host, guest = await site.full_table(seats=2)
            await (await guest.stream()).close()
            await (await watcher_of(host)).stream()
            await play_on([host, guest], moves=4)
            await done(guest, "/chat", text="Hello")
            assert refusal(await guest.move("nothing")) == (409, "illegal-move")
            assert (await site.http.get(f"{site.url}/wp-login.php")).status_code == 404
            [invite] = (await site.open_table(seats=2)).invites
            for request in MALFORMED:
                reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(site.url).port)
                with closing(writer):
                    writer.write(request.format(**invite).encode("latin-1"))
                    if request.startswith("GET"):
                        assert b" 500 " not in await reader.readline(), request
            await host.request("DELETE")
            site.process.terminate()
            assert await site.process.stdout.read() == b""
    assert (tmp_path / "log").read_text() == ""


async def test_a_fault_is_logged_without_links_tokens_or_forged_lines(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(FAULT)
    database, env = tmp_path / "cards.db", {"PYTHONPATH": str(tmp_path)}
    with (tmp_path / "log").open("w") as log:
        async with serving("--database", database, env=env, stderr=log) as site:
            host = await site.open_table()
            secrets = [host.token, host.invites[0]["code"], (await watcher_of(host)).token]
            query = {"watch": secrets[2], "say": "\n2030-01-01 ERROR Forged \x1b[2J"}
            headers = {"Authorization": f"Bearer {host.token}", "Referer": host.invites[0]["url"]}
            await site.http.get(f"{site.url}/api/games", params=query, headers=headers)
            with closing(sqlite3.connect(database)) as outside:
                outside.execute("ALTER TABLE table_key RENAME TO mislaid")
            assert (await site.http.get(host.invites[0]["url"])).status_code == 503
    written = (tmp_path / "log").read_text()
    assert "RuntimeError" in written and "The database failed" in written
    assert [secret for secret in secrets if secret in written] == []
    assert "Forged" in written and "\n2030" not in written and "\x1b" not in written
