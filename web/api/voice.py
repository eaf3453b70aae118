"""Routes for voice. Sound goes between browsers; the server only introduces them."""

import base64
import hmac
from typing import Any

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from cardhall.platform.rules.serialising import Json
from cardhall.platform.tables.live import LiveTable
from cardhall.platform.tables.refusals import Refusal
from cardhall.web.access import seated
from cardhall.web.api.bodies import answer, read
from cardhall.web.api.looking import page_in
from cardhall.web.site import site_of

# coturn checks the date on each refresh too, so this is also the longest unbroken relayed call.
CREDENTIALS_LAST = 4 * 3600


class Signal(Struct):
    """The body of `POST …/signal`."""

    data: dict[str, Any]
    to: int | None = None


async def _in_voice(request: Request) -> tuple[LiveTable, int]:
    live, person = await seated(request, "signal")
    if not live.table.voice:
        raise Refusal("not-allowed", "This table was made without voice.")
    return live, person


async def ice_servers(request: Request) -> Response:
    _, person = await _in_voice(request)
    site = site_of(request)
    settings = site.settings
    servers: list[Json] = [{"urls": settings.stun}] if settings.stun else []
    if settings.turn and settings.turn_secret:
        username = f"{int(site.registry.clock.now()) + CREDENTIALS_LAST}:{person}"
        signed = hmac.digest(settings.turn_secret.encode(), username.encode(), "sha1")
        credential = base64.b64encode(signed).decode()
        servers.append({"urls": settings.turn, "username": username, "credential": credential})
    policy = "relay" if settings.relay_only else "all"
    return answer({"iceServers": servers, "iceTransportPolicy": policy})


async def signal(request: Request) -> Response:
    live, person = await _in_voice(request)
    body = await read(request, Signal)
    live.signal(person, body.to, body.data)
    return answer()


async def signals(request: Request) -> Response:
    live, person = await _in_voice(request)
    return answer({"signals": live.mailboxes.collect(person, page_in(request)[0])})
