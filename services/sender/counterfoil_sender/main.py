"""Wires the sender together."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from counterfoil.tokens import Verifier
from counterfoil_sender.api import SenderApi
from counterfoil_sender.listening import listening
from counterfoil_sender.providers.sandbox import GUARANTEES, SandboxFeed, SandboxProvider
from counterfoil_sender.sending import Sender
from counterfoil_sender.settings import Settings
from counterfoil_sender.store import Store
from counterfoil_service.clock import Clock, system_clock
from counterfoil_service.process import secret, state_folder, variable
from counterfoil_service.serving import serving
from counterfoil_shop.accounts import SANDBOX_ACCOUNT
from counterfoil_shop.problems import Problem
from counterfoil_shop.settings_file import read_settings


@contextmanager
def running(
    folder: Path,
    *,
    address: str,
    public_key: bytes,
    sandbox_address: str,
    sandbox_key: str,
    clock: Clock = system_clock,
) -> Iterator[str]:
    """Serve until exit, whether or not the sandbox is up. Yields the bound address."""
    settings = read_settings(folder, Settings)
    sandbox = SandboxProvider(sandbox_address, sandbox_key, GUARANTEES[settings.sandbox.guarantee])
    with closing(Store(state_folder(folder, "sender"))) as store:
        sender = Sender(store, {SANDBOX_ACCOUNT: sandbox}, clock)
        sender.recover()
        servicer = SenderApi(sender, store, Verifier(public_key), clock)
        with serving(address, [servicer]) as bound, listening(SandboxFeed(sandbox_address, sandbox_key), sender):
            try:
                yield bound
            finally:
                store.end_waits()


def serve(folder: Path) -> AbstractContextManager[str]:
    return running(
        folder,
        address=variable("LISTEN"),
        public_key=secret("PUBLIC_KEY"),
        sandbox_address=variable("SANDBOX_ADDRESS"),
        sandbox_key=secret("SANDBOX_KEY").decode(),
    )


def check(folder: Path) -> list[Problem]:
    read_settings(folder, Settings)
    return []
