"""A request's headers, for code that every move goes through."""

from collections.abc import Mapping

from starlette.requests import Request


def headers_of(request: Request) -> Mapping[bytes, bytes]:
    """The first of each name. Starlette's `request.headers` searches them all for every one."""
    scope = request.scope
    if "cardhall.headers" not in scope:
        scope["cardhall.headers"] = dict(reversed(scope["headers"]))
    headers: Mapping[bytes, bytes] = scope["cardhall.headers"]
    return headers
