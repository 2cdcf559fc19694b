"""Gathers the state of everything that the desk depends on. While nobody asks, it does nothing."""

import threading
import time
from collections.abc import Collection, Mapping
from concurrent.futures import Future, ThreadPoolExecutor

from counterfoil.errors import CounterfoilError
from counterfoil.tokens import Audience
from counterfoil_orchestrator.access.rights import branches_of
from counterfoil_orchestrator.domain.staff import Staff
from counterfoil_orchestrator.domain.status import Component, ComponentKind, worst_first
from counterfoil_orchestrator.gateways.status import StatusGateway
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_service.health import Health

FRESH_SECONDS = 5.0
PATIENCE_SECONDS = 10.0
"""A service that is only restarting is back before then."""
RETRY_SECONDS = 0.5

_WITHOUT = {
    Audience.LOOKUP: "Orders and prices cannot be looked up.",
    Audience.RETRIEVAL: "Messages cannot be read, and replies cannot be drafted.",
    Audience.SENDER: "No messages are coming in or going out.",
}


class Status:
    def __init__(self, desk: Desk, gateways: Mapping[Audience, StatusGateway], intake: Health) -> None:
        self._desk = desk
        self._intake = intake
        self._services = [_Service(name, gateway, desk.settings.branches) for name, gateway in gateways.items()]

    def components(self, staff: Staff, *, cached: bool) -> list[Component]:
        rounds = [it.ask(unless_within=FRESH_SECONDS if cached else 0) for it in self._services]
        for it in () if cached else rounds:
            it.result()
        branches = branches_of(staff, self._desk.settings)
        return worst_first(
            [
                Component(ComponentKind.STORE, "The orchestrator's store", self._desk.database.problem),
                Component(ComponentKind.SERVICE, "The orchestrator", self._intake.problem),
                *(it for service in self._services for branch in branches for it in service.said.get(branch, ())),
            ]
        )

    def close(self) -> None:
        for service in self._services:
            service.close()


class _Service:
    """It is asked in a thread of its own, so that one that hangs holds up neither a page nor news of the others."""

    def __init__(self, name: Audience, gateway: StatusGateway, branches: Collection[str]) -> None:
        self.said: Mapping[str, list[Component]] = {}
        """By branch."""
        self._name = name
        self._gateway = gateway
        self._branches = branches
        self._thread = ThreadPoolExecutor(1, f"status-{name}")
        self._closed = threading.Event()
        self._lock = threading.Lock()
        self._round: Future[None] | None = None
        self._asked_at = 0.0

    def ask(self, *, unless_within: float) -> Future[None]:
        """However many callers there are, one round of asking is under way at a time."""
        with self._lock:
            if self._round is None or (self._round.done() and time.monotonic() - self._asked_at >= unless_within):
                self._round, self._asked_at = self._thread.submit(self._ask), time.monotonic()
            return self._round

    def close(self) -> None:
        self._closed.set()
        self._thread.shutdown(wait=False)

    def _ask(self) -> None:
        give_up_at, name = time.monotonic() + PATIENCE_SECONDS, f"The {self._name} service"
        while True:
            try:
                itself = Component(ComponentKind.SERVICE, name)
                self.said = {it: [itself, *self._gateway.components(it, PATIENCE_SECONDS)] for it in self._branches}
                return
            except CounterfoilError as error:
                if time.monotonic() >= give_up_at or self._closed.wait(RETRY_SECONDS):
                    problem = f"{_WITHOUT[self._name]} {error} If this lasts, look in its log and restart Counterfoil."
                    self.said = {it: [Component(ComponentKind.SERVICE, name, problem)] for it in self._branches}
                    return
