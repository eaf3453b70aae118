"""The headers that keep an answer private, and a page from running anything but its own code."""

import base64
import hashlib
from collections.abc import Iterable

from starlette.types import ASGIApp, Message, Receive, Scope, Send

POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_DEFAULTS = {
    b"cache-control": b"no-store",
    b"content-security-policy": POLICY.encode(),
    b"referrer-policy": b"same-origin",
    b"x-content-type-options": b"nosniff",
}
_PRIVATE_DEFAULTS = _DEFAULTS | {b"x-robots-tag": b"noindex, nofollow"}
_PRIVATE_PATHS = ("/s/", "/t/", "/w/", "/api/")


class SecurityHeaders:
    """Adds each default header that an answer has not set for itself."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = message["headers"]
                message["headers"] = [*own, *security_headers(scope["path"], own)]
            await send(message)

        await self._app(scope, receive, send_with_headers)


def security_headers(path: str, own: Iterable[tuple[bytes, bytes]]) -> list[tuple[bytes, bytes]]:
    defaults, given = _PRIVATE_DEFAULTS if path.startswith(_PRIVATE_PATHS) else _DEFAULTS, dict(own)
    return [header for header in defaults.items() if header[0] not in given]


def policy_allowing(style: str, script: str) -> str:
    """The policy for a page that has exactly this style and this script inline."""
    return f"{POLICY}; style-src 'self' {_hash_of(style)}; script-src 'self' {_hash_of(script)}"


def _hash_of(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
