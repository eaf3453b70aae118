"""Making a request's path ready to route."""

import re
from collections.abc import Sequence

from starlette.responses import RedirectResponse
from starlette.routing import BaseRoute, Match, Mount
from starlette.types import ASGIApp, Receive, Scope, Send

from cardhall.platform.tables.tokens import CODE

# A slash and then a letter leads to a page under the link, such as its QR code.
_LINK = re.compile(rf"(/[stw]/{CODE.pattern})(/*(?:[^A-Za-z0-9/].*)?)", re.DOTALL)
_SEAT = re.compile(r"(?:^|&)seat=([0-9]+)([^&]*)")


class CleanPaths:
    """Takes off the site's prefix and any trailing slash, and redirects a link that is mangled."""

    def __init__(self, app: ASGIApp, prefix: str, routes: Sequence[BaseRoute]) -> None:
        self._app = app
        self._prefix = prefix
        self._routes = routes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http":
            path = self._without_prefix(scope["path"])
            scope["path"] = path.rstrip("/") or "/"
            reading = scope["method"] in ("GET", "HEAD")
            if reading and (link := _mended_link(path, scope["query_string"].decode("latin-1"))):
                app = RedirectResponse(self._prefix + link, 303)
        await app(scope, receive, send)

    def _without_prefix(self, path: str) -> str:
        """A proxy may pass the prefix on, or have stripped it already."""
        if not (self._prefix and f"{path}/".startswith(f"{self._prefix}/")):
            return path
        # Under a prefix such as /games, some of the site's own paths start with it too.
        rest = path.removeprefix(self._prefix)
        stripped = not self._has_route(rest) and self._has_route(path)
        return path if stripped else rest

    def _has_route(self, path: str) -> bool:
        scope = {"type": "http", "method": "GET", "path": path.rstrip("/") or "/"}
        return _matches(self._routes, scope)


def _matches(routes: Sequence[BaseRoute], scope: Scope) -> bool:
    for route in routes:
        match, inner_scope = route.matches(scope)
        if match is not Match.NONE:
            nested = route.routes if isinstance(route, Mount) else None
            return not nested or _matches(nested, {**scope, **inner_scope})
    return False


def _mended_link(path: str, query: str) -> str | None:
    """The address that was meant, if a chat app took the rest of a sentence for part of a link."""
    if not (link := _LINK.fullmatch(path)):
        return None
    seat = _SEAT.search(query)
    if not link[2] and not (seat and seat[2]):
        return None
    return f"{link[1]}?seat={seat[1]}" if seat else link[1]
