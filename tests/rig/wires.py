"""Bare connections to a test's own server, for what an HTTP client would not do, or not cheaply."""

import asyncio
import json
import socket
from urllib.parse import urlsplit

from rig.waiting import until

BROWSER = {
    "Host": "cards.test",
    "Connection": "keep-alive",
    "User-Agent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/140.0.0.0 Mobile Safari/537.36",
    "Accept": "*/*",
    "Accept-Encoding": "deflate, br, zstd",
    "Accept-Language": "en-GB,en;q=0.9",
    "Cache-Control": "no-cache",
    "Cookie": f"cardhall={'c' * 43}; cardhall_name=Ada",
    "Referer": f"http://cards.test/t/{'t' * 22}?seat=0",
    "Sec-Fetch-Dest": "empty",
    "Sec-Fetch-Mode": "cors",
    "Sec-Fetch-Site": "same-origin",
}


def request(method, path, body=b"", **headers):
    headers = BROWSER | {name.replace("_", "-"): value for name, value in headers.items()}
    if body:
        headers["Content-Length"] = len(body)
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode() + body


class Wire(asyncio.Protocol):
    """Keeps the start of each answer. One that `stalls` reads no more once it has that."""

    def __init__(self, stalls):
        self.stalls, self.heard, self.closed = stalls, b"", False
        self._news = asyncio.Event()

    def data_received(self, data):
        self.heard += data[: 2048 - len(self.heard)]
        self._news.set()
        if self.stalls:
            self.transport.pause_reading()

    def connection_lost(self, error):
        self.closed = True
        self._news.set()

    async def ask(self, sent=b""):
        """The answer's status, or None if the server hangs up instead."""
        if sent:
            self.heard = b""
            self.transport.write(sent)
        async with asyncio.timeout(120):
            while not (self._answered() or self.closed):
                self._news.clear()
                await self._news.wait()
        return int(self.heard[9:12]) if self.heard else None

    def _answered(self):
        head, _, body = self.heard.partition(b"\r\n\r\n")
        return bool(body or (head and self.stalls)) or b"event-stream" in head

    async def refusal(self, sent=b""):
        status = await self.ask(sent)
        return status, json.loads(self.heard.partition(b"\r\n\r\n")[2])["error"]["code"]

    async def ended(self):
        self.stalls = False
        self.transport.resume_reading()
        await until(lambda: self.closed)

    async def close(self):
        self.transport.abort()


async def wire(site, stalls=False, source="127.0.0.1"):
    """A connection that is closed with `site`. On Linux, `source` may be any loopback address."""
    loop, plug = asyncio.get_running_loop(), socket.socket()
    plug.setblocking(False)
    if source != "127.0.0.1":
        plug.bind((source, 0))
    if stalls:
        plug.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    await loop.sock_connect(plug, ("127.0.0.1", urlsplit(site.url).port))
    transport, made = await loop.create_connection(lambda: Wire(stalls), sock=plug)
    made.transport = transport
    site.streams.append(made)
    return made
