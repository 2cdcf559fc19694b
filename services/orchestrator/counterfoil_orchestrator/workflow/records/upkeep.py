"""The hourly chore: erases tasks that the shop has kept long enough, and drops rows that serve no purpose any more."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from counterfoil_orchestrator.domain.staff import COUNTERFOIL
from counterfoil_orchestrator.domain.states import ENDED
from counterfoil_orchestrator.gateways.sender import SenderGateway
from counterfoil_orchestrator.settings import Retention
from counterfoil_orchestrator.store import erasure, passes, presence, tasks
from counterfoil_orchestrator.store.tasks import Conflict
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.records.erased_tasks import erase_tasks

LOOK_SECONDS = 3600
BATCH = 100
"""Tasks erased in one transaction, for which every other write waits."""


class Upkeep:
    def __init__(self, desk: Desk, sender: SenderGateway) -> None:
        self._desk = desk
        self._sender = sender
        self._listed_up_to: datetime | None = None
        """Not stored, so that a run which stopped between erasing and scrubbing is made good by the next."""
        self._due: list[str] = []
        self._is_scrubbed = False

    def run_once(self) -> bool:
        """True if there may be more to do at once."""
        if (retention := self._desk.settings.retention) and self._erase_a_batch(retention):
            return True
        with self._desk.transaction() as transaction:
            passes.remove_expired(transaction.connection, transaction.now)
            presence.remove_expired_claims(transaction.connection, transaction.now)
        self._sender.prune()
        return False

    def _erase_a_batch(self, retention: Retention) -> bool:
        """False if none was left."""
        cutoff = retention.cutoff(self._desk.clock())
        if cutoff != self._listed_up_to:
            with self._desk.database.read() as connection:
                self._due += erasure.done_between(connection, self._listed_up_to, cutoff)
            self._listed_up_to, self._is_scrubbed = cutoff, False
        if self._due:
            with suppress(Conflict):
                self._erase(self._due[:BATCH], cutoff)
                del self._due[:BATCH]
            return True
        if not self._is_scrubbed:
            self._sender.erase([])  # which has it scrub its own store
            self._desk.database.scrub()
            self._is_scrubbed = True
        return False

    def _erase(self, task_ids: Sequence[str], cutoff: datetime) -> None:
        """One that has changed since it was listed is left, and is listed again when that change is old enough."""
        with self._desk.database.read() as connection:
            listed = tasks.load_all(connection, task_ids)
        if old := [it for it in listed if it.state in ENDED and it.updated_at < cutoff and not it.erased_at]:
            self._sender.erase(old)
            with self._desk.transaction() as transaction:
                erase_tasks(transaction, old, COUNTERFOIL, "Erased, having been kept for as long as the shop allows.")
