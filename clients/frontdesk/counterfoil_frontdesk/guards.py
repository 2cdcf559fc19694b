"""What holds for every request: its size, the headers of its response, and how a refusal is shown."""

import logging
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from urllib.parse import urlencode

from fastapi import FastAPI, Request, Response
from fastapi.responses import PlainTextResponse
from starlette.exceptions import HTTPException

from counterfoil.errors import CounterfoilError, Invalid, NotFound, Unauthenticated
from counterfoil_frontdesk.visit import Visit
from counterfoil_service.process import log_failure

MAX_BODY_BYTES = 500_000

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}

log = logging.getLogger(__name__)


def install(app: FastAPI) -> None:
    app.middleware("http")(_guard)
    app.exception_handler(CounterfoilError)(_refused)
    app.exception_handler(HTTPException)(_not_understood)


async def _guard(request: Request, respond: Callable[[Request], Awaitable[Response]]) -> Response:
    response: Response
    if "transfer-encoding" in request.headers:
        response = PlainTextResponse("The request must state its length.", HTTPStatus.LENGTH_REQUIRED)
    elif int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
        response = PlainTextResponse(
            "That is far too long. Go back and shorten it.", HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        )
    else:
        try:
            response = await respond(request)
        except Exception as error:
            log_failure(log, "A page", error)
            response = _refused(request, CounterfoilError("Something went wrong. The front desk's log says where."))
    response.headers.update(HEADERS)
    # On a shared device, Back must not show the last clerk's pages.
    response.headers["Cache-Control"] = "no-cache" if request.url.path.startswith("/static/") else "no-store"
    return response


def _refused(request: Request, refusal: CounterfoilError) -> Response:
    visit: Visit = getattr(request.state, "visit", None) or Visit(request, {})
    if isinstance(refusal, Unauthenticated) and not visit.is_from_script:
        return visit.go(f"/sign-in?{urlencode({'next': visit.address})}")
    visit.refusal = refusal
    return visit.page("error")


def _not_understood(request: Request, error: HTTPException) -> Response:
    if error.status_code == HTTPStatus.BAD_REQUEST:
        return _refused(request, Invalid("That form could not be read."))
    return _refused(request, NotFound("There is no such page."))
