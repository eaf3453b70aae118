"""The HTTP API, which browsers and bots share."""

from starlette.routing import Route

from cardhall.web.api import about, company, looking, play, seats, voice

_TABLE = "/api/tables/{table}"

ROUTES = [
    Route(f"{_TABLE}/moves", play.move, methods=["POST"]),
    Route(_TABLE, looking.snapshot),
    Route(_TABLE, seats.close_table, methods=["DELETE"]),
    Route(f"{_TABLE}/events", looking.events),
    Route(f"{_TABLE}/presence", looking.presence, methods=["POST"]),
    Route(f"{_TABLE}/chat", play.chat, methods=["POST"]),
    Route(f"{_TABLE}/pause", play.pause, methods=["POST"]),
    Route(f"{_TABLE}/resume", play.resume, methods=["POST"]),
    Route(f"{_TABLE}/skip", play.skip, methods=["POST"]),
    Route(f"{_TABLE}/why-not", looking.why_not),
    Route(f"{_TABLE}/pace", play.pace, methods=["POST"]),
    Route(f"{_TABLE}/options", play.options, methods=["POST"]),
    Route(f"{_TABLE}/again", play.again, methods=["POST"]),
    Route(f"{_TABLE}/seats/{{seat}}", seats.take_seat_back, methods=["DELETE"]),
    Route(f"{_TABLE}/seats/{{seat}}/computer", seats.seat_computer, methods=["POST"]),
    Route(f"{_TABLE}/seats/{{seat}}/cover", company.cover, methods=["POST"]),
    Route(f"{_TABLE}/back", company.come_back, methods=["POST"]),
    Route(f"{_TABLE}/start", seats.start, methods=["POST"]),
    Route(f"{_TABLE}/leave", seats.leave, methods=["POST"]),
    Route(f"{_TABLE}/name", company.rename, methods=["POST"]),
    Route(f"{_TABLE}/device", company.another_device, methods=["POST"]),
    Route(f"{_TABLE}/sign-out", company.sign_out, methods=["POST"]),
    Route(f"{_TABLE}/watch", company.watch_link, methods=["POST", "DELETE"]),
    Route(f"{_TABLE}/replay", looking.replay),
    Route(f"{_TABLE}/voice", voice.ice_servers),
    Route(f"{_TABLE}/signal", voice.signal, methods=["POST"]),
    Route(f"{_TABLE}/signals", voice.signals),
    Route("/api/tables", seats.open_table, methods=["POST"]),
    Route("/api/invites/{code}", seats.take_seat, methods=["POST"]),
    Route("/api/games", about.games),
    Route("/healthz", about.health),
]
