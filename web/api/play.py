"""Routes for what a seated person does in the course of play."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response

from cardhall.platform.tables.commands import dealing, playing
from cardhall.platform.tables.commands.typed import clean_chat
from cardhall.platform.tables.state.entries import Pace
from cardhall.web.access import seated
from cardhall.web.api.bodies import Receipt, answer, read
from cardhall.web.site import site_of

Intention = Annotated[str, Meta(min_length=1, max_length=200)]


class NewMove(Struct):
    move: str
    seen: Annotated[int, Meta(ge=0)]
    id: Intention


class NewLine(Struct):
    text: str
    id: Intention | None = None


class NewPace(Struct):
    pace: Pace


class NewOptions(Struct):
    options: dict[str, Any]


class NextGame(Struct):
    game: str | None = None
    options: dict[str, Any] | None = None
    seats: int | None = None


async def move(request: Request) -> Response:
    live, person = await seated(request, "move")
    body = await read(request, NewMove)
    await live.do_as(person, playing.move, body.move, body.seen, body.id)
    [seat] = [seat for seat in live.table.seats if seat.person == person]
    return Receipt({"version": seat.answers.find("move", body.id)})


async def chat(request: Request) -> Response:
    live, person = await seated(request, "look")
    body = await read(request, NewLine)
    text = clean_chat(body.text)
    site_of(request).limit("chat", (live.table.id, person))
    await live.do_as(person, playing.say, text, body.id)
    return answer()


async def pause(request: Request) -> Response:
    live, person = await seated(request)
    await live.do_as(person, playing.pause, True)
    return answer()


async def resume(request: Request) -> Response:
    live, person = await seated(request)
    await live.do_as(person, playing.pause, False)
    return answer()


async def skip(request: Request) -> Response:
    live, person = await seated(request)
    await live.do_as(person, playing.skip)
    return answer()


async def pace(request: Request) -> Response:
    live, person = await seated(request)
    await live.do_as(person, playing.set_pace, (await read(request, NewPace)).pace)
    return answer()


async def options(request: Request) -> Response:
    live, person = await seated(request)
    await live.do_as(person, playing.change_options, (await read(request, NewOptions)).options)
    return answer()


async def again(request: Request) -> Response:
    live, person = await seated(request)
    body = await read(request, NextGame)
    await live.do_as(person, dealing.again, body.game, body.options, body.seats)
    return answer()
