"""One request: who is making it, what they typed, and the ways to answer."""

import hashlib
import hmac
import json
import math
import re
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from http import HTTPStatus
from typing import Annotated
from urllib.parse import quote, unquote

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment

from counterfoil.client import Client
from counterfoil.errors import CounterfoilError, Denied, Invalid, Unauthenticated
from counterfoil.orchestrator.v1.shop_service_pb2 import Shop
from counterfoil.orchestrator.v1.staff_service_pb2 import ROLE_OWNER, Staff
from counterfoil_frontdesk.presenting.templates import viewed
from counterfoil_frontdesk.settings import FrontDesk
from counterfoil_service.clock import Clock

SESSION = "counterfoil_session"
BROWSER = "counterfoil_browser"
NOTICE = "counterfoil_notice"

_STATUSES = {
    "INVALID_ARGUMENT": HTTPStatus.BAD_REQUEST,
    "UNAUTHENTICATED": HTTPStatus.UNAUTHORIZED,
    "PERMISSION_DENIED": HTTPStatus.FORBIDDEN,
    "NOT_FOUND": HTTPStatus.NOT_FOUND,
    "ALREADY_EXISTS": HTTPStatus.CONFLICT,
    "FAILED_PRECONDITION": HTTPStatus.CONFLICT,
    "ABORTED": HTTPStatus.CONFLICT,
    "RESOURCE_EXHAUSTED": HTTPStatus.TOO_MANY_REQUESTS,
    "UNAVAILABLE": HTTPStatus.SERVICE_UNAVAILABLE,
}


@dataclass(frozen=True)
class Site:
    client: Client
    """It has no token of its own."""
    settings: FrontDesk
    templates: Environment
    clock: Clock


class Visit:
    def __init__(self, request: Request, form: Mapping[str, list[str]]) -> None:
        self.request = request
        self.form = form
        self.site: Site = request.app.state.site
        self.refusal: CounterfoilError | None = None
        self.is_signed_in = False
        self._cookies: dict[str, tuple[str, int | None]] = {}

    @cached_property
    def client(self) -> Client:
        return self.site.client.acting_as(self.cookie(SESSION))

    @cached_property
    def staff(self) -> Staff:
        return self.client.get_caller()

    @cached_property
    def shop(self) -> Shop:
        return self.client.get_shop()

    def problems(self) -> list[tuple[str, list[str]]]:
        """Each thing that is wrong, worst first, with the names of the components that it is wrong with."""
        found: dict[str, list[str]] = {}
        for component in self.client.list_components(cached=True):
            if component.problem:
                found.setdefault(component.problem, []).append(component.name)
        return list(found.items())

    # What was sent

    def field(self, name: str) -> str:
        return next(iter(self.form.get(name, ())), "").replace("\r\n", "\n")

    def number(self, name: str) -> int:
        written = self.field(name).strip()
        if not (written.isascii() and written.isdigit() and len(written) < 10):
            raise Invalid(f'"{written[:40]}" is not a whole number.', field=name)
        return int(written)

    def query(self, name: str) -> str:
        return self.request.query_params.get(name, "")

    def cookie(self, name: str) -> str:
        return unquote(self.request.cookies.get(name, ""))

    @property
    def address(self) -> str:
        """Of the page itself or, for a form, of the page that it was on."""
        url = self.request.url
        if self.request.method == "GET":
            return f"/{url.path.lstrip('/')}?{url.query}".rstrip("?")
        page = re.match(r"/tasks/\w+|/(?!sign-out)[\w-]+", url.path)
        return page[0] if page else "/"

    @property
    def is_from_script(self) -> bool:
        return "x-requested-with" in self.request.headers

    def request_id(self, part: str = "") -> str:
        """The same for a form sent twice from one page, as by a double tap, so that it takes effect once."""
        sent = [self.request.url.path, part, self.form, self.field("page") or secrets.token_hex()]
        return hashlib.sha256(json.dumps(sent).encode()).hexdigest()

    @cached_property
    def csrf(self) -> str:
        """It follows the session, so a page left open by one clerk cannot act in the name of the next."""
        if not (secret := self.cookie(SESSION) or self.cookie(BROWSER)):
            self.keep(BROWSER, secret := secrets.token_urlsafe())
        return hmac.new(secret.encode(), b"csrf", "sha256").hexdigest()

    def require_own_form(self) -> None:
        if not hmac.compare_digest(self.field("csrf").encode(), self.csrf.encode()):
            raise Denied("This page was opened before the present sign-in, so nothing was done. Open it again.")

    # The answer

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Holds a refusal for the next page, which shows it beside what was typed."""
        try:
            yield
        except CounterfoilError as refusal:
            if isinstance(refusal, Unauthenticated) and self.is_signed_in:
                raise
            self.refusal = refusal

    def keep(self, cookie: str, value: str, seconds: int | None = None) -> None:
        """An empty value removes it."""
        self._cookies[cookie] = (value, seconds if value else 0)

    def go(self, url: str, notice: str = "") -> Response:
        if notice:
            self.keep(NOTICE, notice, seconds=30)
        return self._with_cookies(RedirectResponse(url, HTTPStatus.SEE_OTHER))

    def page(self, template: str, **values: object) -> Response:
        if notice := "" if self.is_from_script else self.cookie(NOTICE):
            self.keep(NOTICE, "")
        status = _STATUSES.get(self.refusal.code, HTTPStatus.INTERNAL_SERVER_ERROR) if self.refusal else HTTPStatus.OK
        response = HTMLResponse(self.render(template, notice=notice, **values), status)
        if self.refusal and self.refusal.retry_after:
            response.headers["Retry-After"] = str(math.ceil(self.refusal.retry_after))
        return self._with_cookies(response)

    def render(self, template: str, **values: object) -> str:
        shared = {
            "me": self.staff if self.is_signed_in else None,
            "shop": self.shop if self.is_signed_in else None,
            "settings": self.site.settings,
            "now": self.site.clock(),
            "path": self.request.url.path,
            "address": self.address,
            "csrf": self.csrf,
            "page_id": secrets.token_hex(8),
            "refusal": self.refusal,
            "typed": self.field,
            "known_problems": self._known_problems,
        }
        return self.site.templates.get_template(f"{template}.html").render(viewed(shared | values))

    def _known_problems(self) -> list[tuple[str, list[str]]]:
        """No page fails for want of its banner, least of all the one that explains a failure."""
        with suppress(CounterfoilError):
            return self.problems()
        return []

    def _with_cookies(self, response: Response) -> Response:
        secure = self.request.url.scheme == "https"
        for name, (value, seconds) in self._cookies.items():
            response.set_cookie(name, quote(value, safe=""), seconds, httponly=True, samesite="lax", secure=secure)
        return response


async def _visit(request: Request) -> Visit:
    sent = await request.form(max_files=0)
    request.state.visit = visit = Visit(request, {name: list(map(str, sent.getlist(name))) for name in sent})
    return visit


def _anyone(visit: Annotated[Visit, Depends(_visit)]) -> Visit:
    if visit.request.method == "POST":
        visit.require_own_form()
    return visit


def _signed_in(visit: Annotated[Visit, Depends(_visit)]) -> Visit:
    visit.is_signed_in = bool(visit.staff.id and visit.shop.name)
    return _anyone(visit)


def _owner(visit: Annotated[Visit, Depends(_signed_in)]) -> Visit:
    """The orchestrator refuses an owner's calls to anyone else too. This spares them a page of refusals."""
    if visit.staff.role != ROLE_OWNER:
        raise Denied("This page is for owners.")
    return visit


Anyone = Annotated[Visit, Depends(_anyone)]
SignedIn = Annotated[Visit, Depends(_signed_in)]
Owner = Annotated[Visit, Depends(_owner)]
