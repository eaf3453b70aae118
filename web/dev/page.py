"""The development page. Its address holds the author's choices, so they outlast a reload."""

from collections.abc import Sequence

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from cardhall.platform.rules.game import usual_seats
from cardhall.platform.tables.refusals import Refusal
from cardhall.platform.tables.state.table import Table
from cardhall.web.access import browser_of
from cardhall.web.dev.session import DevSession
from cardhall.web.pages.templates import render
from cardhall.web.site import site_of


def routes(session: DevSession, seat_ports: Sequence[int]) -> list[Route]:
    async def page(request: Request) -> Response:
        game, edition, reading = session.game, session.edition, "page" in request.query_params
        sites = [f"http://{request.url.hostname}:{port}" for port in seat_ports]
        frames, stuck = [], False
        if game and reading:
            frames = [("Its page", f"{sites[0]}/games/{game.id}")]
        elif game:
            table, stuck = await _table(request, session)
            if table:
                held = table.held_by(browser_of(request))
                frames = [(f"Seat {n}", f"{sites[n]}/t/{table.id}?seat={n}") for n in held]
        seats = (session.seats or usual_seats(game)) if game else None
        return render(
            request,
            "pages/dev.html",
            game=game,
            edition=edition,
            reading=reading,
            frames=frames,
            stuck=stuck,
            seats=seats,
        )

    async def news(request: Request) -> Response:
        return JSONResponse({"edition": session.edition, "fault": session.fault})

    async def dismiss(request: Request) -> Response:
        if session.game:
            session.fault = None
        return Response(status_code=204)

    return [
        Route("/dev", page),
        Route("/dev/news", news),
        Route("/dev/fault", dismiss, methods=["DELETE"]),
    ]


async def _table(request: Request, session: DevSession) -> tuple[Table | None, bool]:
    """The table in the address if its moves still replay, and whether the game's code raised."""
    fault = session.fault
    try:
        live = await site_of(request).registry.find(request.query_params.get("table", ""))
    except Refusal as refusal:
        if session.frames_in_game(refusal.__cause__):
            return None, True  # A fresh deal might not reach the fault, and would hide it.
        session.fault = fault  # That is to be expected of new rules, and the page deals afresh.
        return None, False
    return live.table, False
