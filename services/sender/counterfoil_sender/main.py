"""Wires the sender together."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import URL

from counterfoil.tokens import Verifier
from counterfoil_sender.api import SenderApi
from counterfoil_sender.channels import lines, open_channels
from counterfoil_sender.listening import listening
from counterfoil_sender.providers import Provider
from counterfoil_sender.sandbox import GUARANTEES, SandboxFeed, SandboxProvider
from counterfoil_sender.sending import Sender
from counterfoil_sender.settings import Settings
from counterfoil_sender.staff_webhook import StaffWebhook
from counterfoil_sender.status import StatusApi
from counterfoil_sender.store import Store
from counterfoil_sender.upkeep import Upkeep
from counterfoil_sender.webhooks import receiving
from counterfoil_service.clock import Clock, system_clock
from counterfoil_service.environment import secret, state_folder, variable
from counterfoil_service.postgresql import url_from_environment
from counterfoil_service.serving import serving
from counterfoil_shop.accounts import SANDBOX_ACCOUNT
from counterfoil_shop.settings_file import read_settings


@contextmanager
def running(
    folder: Path,
    *,
    address: str,
    public_key: bytes,
    sandbox_address: str,
    sandbox_key: str,
    database_url: URL | None = None,
    clock: Clock = system_clock,
) -> Iterator[str]:
    """Serve until exit, whether or not the providers are up. Yields the bound address."""
    settings = read_settings(folder, Settings)
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(state_folder(folder, "sender"), database_url)))
        opened = open_channels(settings, lines(settings, folder, clock, store))
        accounts: dict[str, Provider] = dict(opened.accounts)
        guarantee = GUARANTEES[settings.sandbox.guarantee]
        sandbox = SandboxProvider(sandbox_address, sandbox_key, guarantee) if sandbox_address else None
        # A pretend customer's message must never get a real reply.
        if sandbox and not settings.channels:
            accounts[SANDBOX_ACCOUNT] = sandbox
            opened.add_feed(SandboxFeed(sandbox_address, sandbox_key), "The sandbox", settings.branches, "Messages")
        sender = Sender(store, accounts, clock)
        sender.recover()
        staff_webhook = (
            StaffWebhook(settings.staff_webhook, settings, folder, clock) if settings.staff_webhook else None
        )
        upkeep = Upkeep(store, sandbox, clock, is_live=bool(settings.channels))
        verifier = Verifier(public_key)
        servicers = [
            SenderApi(sender, store, staff_webhook, verifier, clock, upkeep),
            StatusApi(opened.components, store, verifier, clock),
        ]
        bound = stack.enter_context(serving(address, servicers))
        if settings.webhooks and opened.webhooks:
            stack.enter_context(receiving(settings.webhooks.port, opened.webhooks, sender))
        for feed, component in opened.feeds:
            stack.enter_context(listening(feed, sender, component))
        for account in opened.accounts.values():
            stack.enter_context(account.watching())
        stack.callback(store.end_waits)
        yield bound


def serve(folder: Path) -> AbstractContextManager[str]:
    # A shop with channels needs none. If it has one, erasing a customer must reach what that took earlier.
    has_sandbox = not read_settings(folder, Settings).channels or os.environ.get("COUNTERFOIL_SANDBOX_ADDRESS")
    return running(
        folder,
        address=variable("LISTEN"),
        public_key=secret("PUBLIC_KEY"),
        sandbox_address=variable("SANDBOX_ADDRESS") if has_sandbox else "",
        sandbox_key=secret("SANDBOX_KEY").decode() if has_sandbox else "",
        database_url=url_from_environment(),
    )
