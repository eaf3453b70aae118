"""Letting the development page, and no other, put tables in frames."""

from collections.abc import Sequence

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = "content-security-policy"


class AllowFrames:
    """Middleware that relaxes the Content-Security-Policy's rule against frames."""

    def __init__(self, app: ASGIApp, port: int, seat_ports: Sequence[int]) -> None:
        self._app = app
        self._port = port
        self._seat_ports = seat_ports

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        host = Request(scope).url.hostname
        seats = " ".join(f"http://{host}:{port}" for port in self._seat_ports)
        allowed = f"frame-ancestors http://{host}:{self._port}; frame-src {seats}"

        async def send_framed(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if policy := headers.get(_POLICY):
                    headers[_POLICY] = policy.replace("frame-ancestors 'none'", allowed)
            await send(message)

        await self._app(scope, receive, send_framed)
