"""What happens to every request: the prefix, mended links, the origin check, safety headers."""

import logging
import re
from collections.abc import Mapping, Sequence
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from cardhall.platform.tables.refusals import Refusal
from cardhall.web.api.bodies import Receipt
from cardhall.web.errors import refusal_response
from cardhall.web.headers import headers_of
from cardhall.web.links import mended
from cardhall.web.policy import POLICY
from cardhall.web.site import Site

_UNLESS_SET = {b"cache-control": b"no-store", b"content-security-policy": POLICY.encode()}
_LONGEST_HOST = 260  # A name and a port. It goes into links and QR codes.
_PRIVATE = ("/s/", "/t/", "/w/", "/api/")
_ORIGIN = re.compile(rb"https?://(([\w.-]{1,253}|\[[0-9a-f:.]{2,45}\])(?::[0-9]{1,5})?)")
_FOREIGN = "That came from another site, so nothing was done. Open this site and try again."
_NOT_SET_UP = "This site is not set up for this address yet. Tell the person who runs it."
logger = logging.getLogger("cardhall")


class Guard:
    def __init__(self, site: Site, routes: Sequence[Route]) -> None:
        self._root = site.root
        self._routes = routes
        # Under a prefix such as /games, some of the site's own paths start with it too.
        self._lookalikes = [route for route in routes if route.path.startswith(f"{site.root}/")]
        public = urlsplit(site.settings.public_url or "")
        self._public_origin = f"{public.scheme}://{public.netloc}".encode()
        # The same name without HTTPS, where anybody on the way can forge a page.
        self._plain_origin = f"http://{public.netloc}".encode()
        self._has_public_url = bool(site.settings.public_url)
        self._advised: set[bool] = set()  # Once with the address to give, and once without.

    def turn_away(self, request: Request) -> Response | None:
        """The answer, if the request should go no further. It leaves the path ready to route."""
        scope = request.scope
        path, asked = scope["path"], headers_of(request)
        if self._root:
            path = self._without_prefix(path)
        scope["path"] = path.rstrip("/") or "/"
        if len(asked.get(b"host", b"")) > _LONGEST_HOST:
            return refusal_response(Refusal("bad-request", "That address is too long."))
        if scope["method"] in ("GET", "HEAD"):
            if link := mended(path, scope["query_string"].decode("latin-1")):
                return RedirectResponse(self._root + link, 303)
            return None
        misaddressed = self._notice_proxy(asked)
        if self._is_foreign(asked):
            message = _NOT_SET_UP if misaddressed else _FOREIGN
            return refusal_response(Refusal("not-allowed", message))
        return None

    def seal(self, request: Request, response: Response) -> None:
        path, headers = request.scope["path"], response.raw_headers
        headers.append((b"x-content-type-options", b"nosniff"))
        if isinstance(response, Receipt):
            return
        given = dict(headers)
        headers += [header for header in _UNLESS_SET.items() if header[0] not in given]
        if path.startswith(_PRIVATE):
            headers.append((b"x-robots-tag", b"noindex, nofollow"))
        headers.append((b"referrer-policy", b"same-origin"))

    def _without_prefix(self, path: str) -> str:
        """A proxy may pass the prefix on, or have stripped it already."""
        if not f"{path}/".startswith(f"{self._root}/"):
            return path
        rest = path.removeprefix(self._root)
        stripped = _leads_to(path, self._lookalikes) and not _leads_to(rest, self._routes)
        return path if stripped else rest

    def _notice_proxy(self, headers: Mapping[bytes, bytes]) -> bool:
        """Whether a proxy seems to have changed `Host`, which spoils links and the origin check.

        The page is not let in on that guess, since another port may be somebody else's site.
        """
        origin, host = headers.get(b"origin"), headers.get(b"host", b"").lower()
        if not origin or origin in (self._public_origin, self._plain_origin):
            return False
        if origin.partition(b"://")[2] == host or not (page := _ORIGIN.fullmatch(origin)):
            return False
        fetch_site = headers.get(b"sec-fetch-site")
        if fetch_site and (fetch_site != b"same-origin" or self._has_public_url):
            return False
        # The browser says that the page is ours, or only the port is missing, as with `$host`.
        ours = bool(fetch_site) or page[2] == host
        if ours not in self._advised:
            self._advised.add(ours)
            logger.warning(
                "A page's address is not the one in its request's Host header, so it cannot start "
                "a game or share its links. If the site is behind a proxy, add --public-url %s",
                origin.decode() if ours else "with the address that players use.",
            )
        return ours

    def _is_foreign(self, headers: Mapping[bytes, bytes]) -> bool:
        origin = headers.get(b"origin")
        if origin == self._public_origin:
            return False
        # Browsers send this over HTTPS, where a proxy may have rewritten Host.
        if fetch_site := headers.get(b"sec-fetch-site"):
            return fetch_site not in (b"same-origin", b"none")
        if origin is None:
            return False  # A program.
        return origin == self._plain_origin or origin.partition(b"://")[2] != headers.get(b"host")


def _leads_to(path: str, routes: Sequence[Route]) -> bool:
    return any(route.path_regex.match(path.rstrip("/") or "/") for route in routes)
