"""Signing in, changing clerk, and one's own password and PIN."""

import json
import re
from contextlib import suppress

from fastapi import APIRouter, Response
from pydantic import TypeAdapter, ValidationError

from counterfoil.errors import Unauthenticated
from counterfoil.orchestrator.v1.session_service_pb2 import SignInResponse
from counterfoil_frontdesk.visit import SESSION, Anyone, SignedIn, Visit

PEOPLE = "counterfoil_people"
"""Who has signed in on this device: each name with its device key, latest last."""
PEOPLE_SECONDS = 30 * 86_400
MOST_PEOPLE = 8

_PEOPLE = TypeAdapter(dict[str, str])

router = APIRouter()


@router.get("/sign-in")
def sign_in_page(visit: Anyone) -> Response:
    name = visit.field("name") or visit.query("name")
    return visit.page("sign_in", people=sorted(_people(visit)), name=name, next=_next(visit))


@router.post("/sign-in")
def sign_in(visit: Anyone) -> Response:
    name, secret = " ".join(visit.field("name").split()), visit.field("password")
    device_key = next((key for known, key in _people(visit).items() if known.casefold() == name.casefold()), "")
    with visit.trying():
        # No password is as short as a PIN.
        if device_key and re.fullmatch(r"[0-9]{4,8}", secret):
            return _enter(visit, visit.site.client.sign_in(name, pin=secret, device_key=device_key))
        return _enter(visit, visit.site.client.sign_in(name, secret))
    return sign_in_page(visit)


@router.get("/sign-in/link")
def link_page(visit: Anyone) -> Response:
    """It waits for a press. Chat apps and mail filters open links, and some of them run the page's scripts too."""
    return visit.page("sign_in_link", code=visit.query("code"))


@router.post("/sign-in/link")
def use_link(visit: Anyone) -> Response:
    with visit.trying():
        return _enter(visit, visit.site.client.sign_in(code=visit.field("code") or "none"))
    with suppress(Unauthenticated):
        return visit.go("/", f"That link is no longer valid. You are still signed in as {visit.staff.name}.")
    return sign_in_page(visit)


@router.post("/sign-out")
def sign_out(visit: SignedIn) -> Response:
    visit.client.sign_out()
    visit.keep(SESSION, "")
    if visit.field("forget"):
        _remember(visit, {name: key for name, key in _people(visit).items() if name != visit.staff.name})
    return visit.go("/sign-in")


@router.get("/account")
def account(visit: SignedIn) -> Response:
    return visit.page("account")


@router.post("/account")
def set_credentials(visit: SignedIn) -> Response:
    password, pin, current = map(visit.field, ("password", "pin", "current_password"))
    with visit.trying():
        visit.client.set_credentials(password=password, pin=pin, current_password=current)
        if password:
            # Every device has just forgotten them. Signing in again lets this one take their PIN.
            return _enter(visit, visit.site.client.sign_in(visit.staff.name, password), "Saved.")
        return visit.go("/", "Saved.")
    return account(visit)


def _enter(visit: Visit, session: SignInResponse, notice: str = "") -> Response:
    with suppress(Unauthenticated):
        visit.client.sign_out()  # whoever was here before
    visit.keep(SESSION, session.token)
    if session.device_key:
        others = {name: key for name, key in _people(visit).items() if name != session.staff.name}
        _remember(visit, others | {session.staff.name: session.device_key})
    return visit.go(_next(visit), notice)


def _people(visit: Visit) -> dict[str, str]:
    try:
        return _PEOPLE.validate_json(visit.cookie(PEOPLE))
    except ValidationError:
        return {}


def _remember(visit: Visit, people: dict[str, str]) -> None:
    visit.keep(PEOPLE, json.dumps(dict(list(people.items())[-MOST_PEOPLE:])), PEOPLE_SECONDS)


def _next(visit: Visit) -> str:
    """Only ever a page of this site."""
    wanted = visit.field("next") or visit.query("next")
    return wanted if re.fullmatch(r"/(?:\w[!-\[\]-~]*|\?[!-~]*)?", wanted) else "/"
