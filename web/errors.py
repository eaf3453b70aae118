"""Turning a refusal into an answer: JSON for the API, a page for people."""

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from cardhall.platform.store.errors import Unavailable
from cardhall.platform.tables.refusals import Code, Refusal
from cardhall.web.pages.templates import render

EXPECTED = (Refusal, HTTPException, ClientDisconnect, Unavailable)
_STATUS: dict[Code, int] = {
    "bad-request": 400,
    "not-seated": 401,
    "not-allowed": 403,
    "no-cookie": 403,
    "no-such-game": 404,
    "no-such-table": 404,
    "no-such-invite": 404,
    "seat-taken": 409,
    "illegal-move": 409,
    "too-late": 409,
    "paused": 409,
    "too-large": 413,
    "too-fast": 429,
    "full": 503,
    "unavailable": 503,
}


def refusal_response(refusal: Refusal, status: int | None = None) -> Response:
    error = {"code": refusal.code, "message": refusal.message, **refusal.details}
    return JSONResponse({"error": error}, status or _STATUS[refusal.code])


def explain(request: Request, error: Exception) -> Response:
    status, headers = None, None
    if isinstance(error, Refusal):
        refusal = error
    elif isinstance(error, HTTPException):
        status, headers = error.status_code, error.headers
        wrong_method = f"This address does not take {request.method} requests."
        missing = "There is nothing at this address. Check the link."
        refusal = Refusal("bad-request", wrong_method if status == 405 else missing)
    elif isinstance(error, ClientDisconnect):
        refusal = Refusal("bad-request", "Your connection was lost. Try again.")
    elif isinstance(error, Unavailable):
        refusal = Refusal(
            "unavailable", "The site cannot load or save games just now. Try again soon."
        )
    else:
        status = 500
        refusal = Refusal("unavailable", "Something went wrong on this site. Try again soon.")
    if request.scope["path"].startswith(("/api/", "/healthz")):
        response = refusal_response(refusal, status)
    else:
        status = status or _STATUS[refusal.code]
        response = render(request, "error.html", status, status=status, message=refusal.message)
    response.headers.update(headers or {})
    return response
