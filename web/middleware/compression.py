"""Gzip, for the routes whose answers are long. Moves and streams would only be slowed by it."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))", re.IGNORECASE)


class NegotiateGzip:
    """Reduces `Accept-Encoding` to yes or no, since Starlette reads "gzip;q=0" as a yes."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        wanted = _TAKES_GZIP.search(Headers(scope=scope).get("accept-encoding", ""))
        MutableHeaders(scope=scope)["accept-encoding"] = "gzip" if wanted else "identity"
        await self._app(scope, receive, send)


COMPRESSED = [Middleware(NegotiateGzip), Middleware(GZipMiddleware, compresslevel=6)]
