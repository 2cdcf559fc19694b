"""Wires the front desk together."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from counterfoil.client import Client
from counterfoil_frontdesk import guards
from counterfoil_frontdesk.pages import (
    actions,
    batch,
    conversations,
    counter,
    inbox,
    opt_outs,
    orders,
    owner,
    phone,
    record,
    review,
    routes,
    sign_in,
    staff,
    status,
)
from counterfoil_frontdesk.presenting.cards import Cards
from counterfoil_frontdesk.presenting.templates import page_templates
from counterfoil_frontdesk.settings import Settings
from counterfoil_frontdesk.visit import Site
from counterfoil_service.clock import Clock, system_clock
from counterfoil_service.environment import variable
from counterfoil_service.web import serving_web
from counterfoil_shop.problems import Problem
from counterfoil_shop.settings_file import read_settings

RETRY_SECONDS = 2
PAGES = (
    sign_in,
    inbox,
    batch,
    review,
    actions,
    record,
    conversations,
    counter,
    orders,
    opt_outs,
    routes,
    phone,
    owner,
    staff,
    status,
)


def application(site: Site) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.site = site
    guards.install(app)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    app.add_api_route("/health", lambda: {"status": "serving"})
    for page in PAGES:
        app.include_router(page.router)
    return app


@contextmanager
def running(folder: Path, *, address: str, orchestrator: str, clock: Clock = system_clock) -> Iterator[str]:
    """Serve until exit. Yields the bound address."""
    settings, templates = read_settings(folder, Settings).frontdesk, page_templates(Cards(folder))
    with Client(orchestrator, None, retry_for=RETRY_SECONDS) as client:
        app = application(Site(client, settings, templates, clock))
        with serving_web(app, address, remedy="Is another program using it?") as bound:
            yield bound


def serve(folder: Path) -> AbstractContextManager[str]:
    return running(folder, address=variable("LISTEN"), orchestrator=variable("ORCHESTRATOR_ADDRESS"))


def check(folder: Path) -> list[Problem]:
    read_settings(folder, Settings)
    return Cards(folder).problems
