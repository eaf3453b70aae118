"""The pages for choosing a game."""

from starlette.requests import Request
from starlette.responses import Response

from cardhall.platform.rules.game import usual_seats
from cardhall.platform.tables.commands.choosing import find_game
from cardhall.platform.tables.commands.newcomers import COMPUTERS
from cardhall.web.access import remembered_name
from cardhall.web.pages.families import by_family, cloth
from cardhall.web.pages.recent import recent_tables
from cardhall.web.pages.teaching import teaching_for
from cardhall.web.pages.templates import render
from cardhall.web.site import site_of


async def catalogue(request: Request) -> Response:
    families = by_family(site_of(request).catalogue)
    return render(
        request, "pages/catalogue.html", families=families, recent=await recent_tables(request)
    )


async def game_page(request: Request) -> Response:
    site = site_of(request)
    game = find_game(site.catalogue, request.path_params["game"])
    seats = usual_seats(game)
    return render(
        request,
        "pages/game.html",
        game=game,
        teaching=teaching_for(game, site),
        cloth=cloth(site.catalogue, game),
        usual_seats=seats,
        computers=COMPUTERS[: seats - 1],
        name=remembered_name(request),
        recent=await recent_tables(request),
    )


async def how_it_works(request: Request) -> Response:
    return render(request, "pages/how_it_works.html")
