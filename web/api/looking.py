"""Routes for looking at a table: the snapshot, the stream, and saying that a page is hidden."""

from functools import partial

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from cardhall.platform.tables.showing.replays import replay_step
from cardhall.web.access import admitted, seated
from cardhall.web.api.bodies import answer, number_in, read
from cardhall.web.api.streaming import Events

_LONGEST_PAGE_ID = 64


class Visibility(Struct):
    hidden: bool
    page: str = ""


def _page(request: Request) -> tuple[str, bool]:
    query = request.query_params
    return query.get("page", "")[:_LONGEST_PAGE_ID], query.get("hidden") == "1"


async def snapshot(request: Request) -> Response:
    live, reader = await admitted(request)
    live.presence.polled(reader.person, *_page(request))
    return answer(live.snapshot(reader))


async def events(request: Request) -> Response:
    live, reader = await admitted(request)
    live.check_room_for(reader)
    return Events(partial(live.stream, reader, *_page(request)))


async def presence(request: Request) -> Response:
    live, reader = await admitted(request)
    body = await read(request, Visibility)
    live.report(reader.person, body.page[:_LONGEST_PAGE_ID], body.hidden)
    return answer()


async def replay(request: Request) -> Response:
    live, person = await seated(request, "look")
    seat = live.table.seat_of(person) or 0
    return answer(replay_step(live.table, seat, number_in(request.query_params, "step")))
