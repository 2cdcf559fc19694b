"""Finds what ties a contact to the branches that share a mailbox or number."""

from collections.abc import Sequence
from contextlib import suppress
from heapq import merge

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.branch_choice import Choice, choose, last_in_touch
from counterfoil_orchestrator.domain.conversation import conversation_key
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.store.conversations import last_changed_first
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_shop.contacts import Contact

LOOKUP_SECONDS = 2.0


class BranchChooser:
    """One serves a batch of messages, so that a lookup which does not answer is waited for only once."""

    def __init__(self, desk: Desk, lookup: LookupGateway) -> None:
        self._desk = desk
        self._lookup = lookup
        self._lookup_is_down = False

    def choose(self, first: str, contact: Contact) -> Choice:
        """`first` is the branch that the sender names."""
        sharing = self._desk.settings.sharing_with(first, contact.channel)
        if len(sharing) == 1:
            return Choice(first, is_a_guess=False)
        with_orders = self._with_orders(sharing, contact)
        with self._desk.database.read() as connection:
            tasks = (last_changed_first(connection, conversation_key(it, contact.address)) for it in sharing)
            return choose(
                sharing, last_in_touch(merge(*tasks, key=lambda it: it.updated_at, reverse=True)), with_orders
            )

    def _with_orders(self, branches: Sequence[str], contact: Contact) -> list[str]:
        if not self._lookup_is_down:
            with suppress(Unavailable):
                return [it for it in branches if self._lookup.by_contact(it, contact.address, LOOKUP_SECONDS).orders]
        self._lookup_is_down = True
        return []
