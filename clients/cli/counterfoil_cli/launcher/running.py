"""Starts a whole shop, and stops it again."""

import json
import queue
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NoReturn

from filelock import FileLock, Timeout

from counterfoil.errors import AlreadyExists, CounterfoilError
from counterfoil.local_shop import LocalShop
from counterfoil_cli.launcher.addresses import choose_addresses, is_serving
from counterfoil_cli.launcher.checks import find_problems, problems_in
from counterfoil_cli.launcher.child import Child
from counterfoil_cli.launcher.databases import Databases, note_databases
from counterfoil_cli.launcher.private_files import make_missing_secrets, make_state_folder, write_private
from counterfoil_cli.launcher.services import SERVICES, serving_environment
from counterfoil_cli.output import tell
from counterfoil_service.scratch import remove_abandoned
from counterfoil_shop.problems import Problem, ShopError

POLL_SECONDS = 0.05
REMINDER_SECONDS = 30
MAX_WARNINGS_SHOWN = 20


class RunningShop:
    def __init__(self, shop: LocalShop, addresses: Mapping[str, str], databases: Databases) -> None:
        self.url = f"http://{addresses['frontdesk']}"
        self.rpc_address = addresses["orchestrator"]
        self._addresses = addresses
        self._failures: queue.SimpleQueue[CounterfoilError] = queue.SimpleQueue()
        children = {
            name: Child(name, serving_environment(name, shop, addresses) | databases.get(name, {}), self._failures.put)
            for name in SERVICES
        }
        self._orchestrator = children.pop("orchestrator")
        self._others = list(children.values())

    def check(self) -> list[Problem]:
        """Starts every process. None opens a store or a port until `serve`."""
        children = [self._orchestrator, *self._others]
        for child in children:
            child.start()
        self._wait_for(children, lambda it: it.report is not None)
        return problems_in(it.report or () for it in children)

    def serve(self) -> None:
        # The orchestrator resumes unfinished tasks at once, and would spend their budgets on services still loading.
        self._serve(self._others)
        self._serve([self._orchestrator])

    def wait(self) -> NoReturn:
        """Sleep until interrupted, or until a service cannot be started again."""
        raise self._failures.get()

    def stop(self) -> None:
        # The orchestrator goes first, so that a send under way can still be recorded.
        self._orchestrator.stop()
        for child in self._others:
            child.ask_to_stop()
        for child in self._others:
            child.stop()

    def _serve(self, children: Sequence[Child]) -> None:
        for child in children:
            child.let_serve()
        self._wait_for(children, self._has_served)

    def _has_served(self, child: Child) -> bool:
        child.has_served = is_serving(child.name, self._addresses[child.name])
        return child.has_served

    def _wait_for(self, children: Sequence[Child], is_done: Callable[[Child], bool]) -> None:
        remind_at = time.monotonic() + REMINDER_SECONDS
        for child in children:
            while not is_done(child):
                with suppress(queue.Empty):
                    raise self._failures.get(timeout=POLL_SECONDS)
                if time.monotonic() > remind_at:
                    tell(f"Still waiting for the {child.name} service.", "dim")
                    remind_at += REMINDER_SECONDS


@contextmanager
def running_shop(
    folder: Path, port: int, rpc_port: int = 0, databases: Databases | None = None
) -> Iterator[RunningShop]:
    """Yields once every service answers."""
    shop = LocalShop(folder)
    if not (folder / "shop.toml").is_file():
        raise ShopError(find_problems(folder))  # before anything is written to a folder that is no shop
    make_state_folder(shop)
    with only_run(shop):
        addresses = choose_addresses(port, rpc_port)
        running = RunningShop(shop, addresses, databases or {})
        try:
            _refuse_or_warn(running.check())
            make_missing_secrets(shop)
            tell("Starting. The first time, this downloads three models and can take a few minutes.", "dim")
            running.serve()
            note_databases(shop, databases or {})
            write_private(shop.addresses_file, json.dumps(addresses).encode())
            yield running
        finally:
            shop.addresses_file.unlink(missing_ok=True)
            running.stop()


@contextmanager
def only_run(shop: LocalShop) -> Iterator[None]:
    """Has the shop to itself, and so can clear away what a holder that was killed has left."""
    try:
        # A client that is finding out whether the shop runs holds the lock for an instant.
        held = FileLock(shop.lock_file).acquire(timeout=1)
    except Timeout:
        raise AlreadyExists(f"The shop in {shop.folder.absolute()} is already running. Stop that run first.") from None
    with held:
        shop.addresses_file.unlink(missing_ok=True)
        remove_abandoned(shop)
        yield


def _refuse_or_warn(problems: Sequence[Problem]) -> None:
    if fatal := [problem for problem in problems if problem.fatal]:
        raise ShopError(fatal)
    for problem in problems[:MAX_WARNINGS_SHOWN]:
        tell(f"Warning: {problem}", "yellow")
    if len(problems) > MAX_WARNINGS_SHOWN:
        tell(f"`counterfoil check` lists all {len(problems)} warnings.", "yellow")
