"""What a watch link opens. It asks for no cookie, so a seat's holder sees what anybody would."""

import hmac

from starlette.requests import Request
from starlette.responses import Response

from cardhall.platform.tables.live import LiveTable
from cardhall.platform.tables.refusals import Refusal
from cardhall.web.access import table_of_link
from cardhall.web.pages.tables import ended, show_table


async def watch_page(request: Request) -> Response:
    if live := await _watched(request):
        return show_table(request, live, None)
    return ended(request, "notices/watch_ended.html", request.path_params["code"])


async def _watched(request: Request) -> LiveTable | None:
    code = request.path_params["code"]
    try:
        live = await table_of_link(request)
    except Refusal as refusal:
        if refusal.code != "no-such-invite":
            raise
        return None
    # A seat's code finds the table too, and so does a watch code that was revoked.
    return live if hmac.compare_digest(code, live.table.watch_code or "") else None
