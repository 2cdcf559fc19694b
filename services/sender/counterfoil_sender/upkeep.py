"""Erases what the sender and the sandbox hold of customers, and drops notes that are no longer needed."""

from collections.abc import Sequence
from datetime import timedelta

from counterfoil_sender.erasing_copies import erase_from
from counterfoil_sender.sandbox import SandboxProvider
from counterfoil_sender.store import Store
from counterfoil_service.clock import Clock
from counterfoil_service.copies import schemas_set_aside
from counterfoil_shop.accounts import SANDBOX_ACCOUNT

NOTES_KEPT_FOR = timedelta(days=90)
"""After a receipt. Mail servers give up within days, and a bounce that comes later still reaches a clerk."""


class Upkeep:
    def __init__(self, store: Store, sandbox: SandboxProvider | None, clock: Clock, *, is_live: bool) -> None:
        self._store = store
        self._sandbox = sandbox
        self._clock = clock
        self._is_live = is_live

    def erase(self, operation_ids: Sequence[str], contact: str) -> None:
        # The sandbox comes first, since it hands messages on to the store. A live shop may have begun with it.
        if self._sandbox and (not self._is_live or SANDBOX_ACCOUNT in self._accounts_of(operation_ids)):
            self._sandbox.erase(operation_ids, contact)
        if contact:
            with self._store.transaction() as records:
                records.drop_messages_from(contact)
            # Copies that are files are in the shop's folder, where the orchestrator finds them.
            for copy in schemas_set_aside(self._store.url).values() if self._store.is_shared else ():
                erase_from(copy, contact)
        self._store.scrub()

    def prune(self) -> None:
        with self._store.transaction() as records:
            records.drop_bookmarks_of_operations(accepted_before=self._clock() - NOTES_KEPT_FOR)

    def _accounts_of(self, operation_ids: Sequence[str]) -> set[str]:
        with self._store.transaction() as records:
            return {records.operation(it).account for it in operation_ids}
