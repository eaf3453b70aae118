"""Turning a refusal into an answer: JSON for the API, a page for people."""

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from cardhall.platform.store.errors import Unavailable
from cardhall.platform.tables.refusals import Refusal
from cardhall.web.pages.templates import render

EXPECTED = (Refusal, HTTPException, ClientDisconnect, Unavailable)
_STATUS: dict[str, int] = {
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
    status = None
    if isinstance(error, Refusal):
        refusal = error
    elif isinstance(error, HTTPException):
        status = error.status_code
        wrong_method = f"This address does not take {request.method} requests."
        message = wrong_method if status == 405 else "There is nothing at this address."
        refusal = Refusal("bad-request", message)
    elif isinstance(error, ClientDisconnect):
        refusal = Refusal("bad-request", "The request was cut short.")
    elif isinstance(error, Unavailable):
        refusal = Refusal("unavailable", "The site cannot reach its records. Try again shortly.")
    else:
        status, refusal = 500, Refusal("unavailable", "The site has a fault. Try again shortly.")
    if request.scope["path"].startswith(("/api/", "/healthz")):
        return refusal_response(refusal, status)
    status = status or _STATUS[refusal.code]
    return render(request, "error.html", status, status=status, message=refusal.message)
