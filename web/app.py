"""The application: it finds a request's route, and sends the answer."""

import logging
from collections.abc import Awaitable, Callable, Sequence

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from cardhall.web import api, assets, pages
from cardhall.web.compression import compress
from cardhall.web.errors import EXPECTED, explain
from cardhall.web.guard import Guard
from cardhall.web.site import Site

logger = logging.getLogger("cardhall")


class App:
    """It has the answer in hand before it sends any, and so needs no middleware.

    Each layer would be paid for on every event of every stream, and held while the stream is open.
    """

    def __init__(self, site: Site, more_routes: Sequence[Route] = ()) -> None:
        self.site = site
        self.routes = [*api.ROUTES, *assets.ROUTES, *pages.ROUTES, *more_routes]  # Moves first.
        self._guard = Guard(site, self.routes)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["app"] = self
        request = Request(scope, receive)
        try:
            response = self._guard.turn_away(request) or await self._route(scope)(request)
        except Exception as error:
            if not isinstance(error, EXPECTED):
                logger.exception("A request failed.")
            response = explain(request, error)
        self._guard.seal(request, response)
        compress(request, response)
        del request  # A stream would keep it, and all that it has parsed, while it is open.
        await response(scope, receive, send)

    def _route(self, scope: Scope) -> Callable[[Request], Awaitable[Response]]:
        allowed: set[str] = set()
        for route in self.routes:
            if found := route.path_regex.match(scope["path"]):
                if scope["method"] in (route.methods or ()):
                    scope["path_params"] = found.groupdict()
                    return route.endpoint
                allowed.update(route.methods or ())
        if allowed:
            raise HTTPException(405, headers={"Allow": ", ".join(sorted(allowed))})
        raise HTTPException(404)
