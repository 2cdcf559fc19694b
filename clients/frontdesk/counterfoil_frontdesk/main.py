"""Wires the front desk together."""

import socket
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from counterfoil.client import Client
from counterfoil.errors import Invalid
from counterfoil_frontdesk import guards
from counterfoil_frontdesk.pages import actions, batch, counter, inbox, owner, phone, record, review, sign_in, staff
from counterfoil_frontdesk.presenting.cards import Cards
from counterfoil_frontdesk.presenting.templates import page_templates
from counterfoil_frontdesk.settings import Settings
from counterfoil_frontdesk.visit import Site
from counterfoil_service.clock import Clock, system_clock
from counterfoil_service.process import variable
from counterfoil_shop.problems import Problem
from counterfoil_shop.settings_file import read_settings

RETRY_SECONDS = 2
STOP_GRACE_SECONDS = 3
PAGES = (sign_in, inbox, batch, review, actions, record, counter, phone, owner, staff)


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
    with Client(orchestrator, None, retry_for=RETRY_SECONDS) as client, _listen(address) as listener:
        # The access log stays off, because an address can hold a search for a customer or a sign-in code.
        config = uvicorn.Config(
            application(Site(client, settings, templates, clock)),
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=STOP_GRACE_SECONDS,
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=[[listener]], name="web")
        bound = "{}:{}".format(*listener.getsockname())
        thread.start()
        try:
            yield bound
        finally:
            server.should_exit = True
            thread.join()


def serve(folder: Path) -> AbstractContextManager[str]:
    return running(folder, address=variable("LISTEN"), orchestrator=variable("ORCHESTRATOR_ADDRESS"))


def check(folder: Path) -> list[Problem]:
    read_settings(folder, Settings)
    return Cards(folder).problems


def _listen(address: str) -> socket.socket:
    host, _, port = address.rpartition(":")
    try:
        listener = socket.create_server((host, int(port)))
    except OSError:
        raise Invalid(f"Cannot listen on {address}. Is another program using it?") from None
    # Connections inherit this. Without it a response's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
