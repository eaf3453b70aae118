"""Believing `X-Forwarded-For` and `X-Forwarded-Proto` only from a proxy that the host has named."""

import logging
from collections.abc import Sequence
from ipaddress import ip_network
from typing import Any

from starlette.types import Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from cardhall.web.addresses import plain_address

logger = logging.getLogger("cardhall")
_FORWARDED = {b"x-forwarded-for", b"x-forwarded-proto"}


class TrustedProxies:
    """Takes the client's address and scheme from a trusted proxy's headers."""

    def __init__(self, app: Any, trusted: Sequence[str]) -> None:
        self._app = app
        self._proxies = [ip_network(proxy) for proxy in trusted]
        self._believing: Any = ProxyHeadersMiddleware(app, list(trusted))
        self._advised = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope.get("client") and not _FORWARDED.isdisjoint(dict(scope["headers"])):
            peer = plain_address(scope["client"][0])
            if any(peer in proxy for proxy in self._proxies):
                scope["client"], app = (str(peer), scope["client"][1]), self._believing
            elif not (self._advised or peer.is_global):  # Never advise trusting a stranger.
                self._advised = True
                logger.warning(
                    "Requests are being forwarded by %s, so everybody behind it shares one "
                    "address's limits. If that is your proxy, add --trusted-proxy %s",
                    *(peer, peer),
                )
        await app(scope, receive, send)
