"""Whether a notice's customer has opted out, or may have. Each question may raise `Unavailable`."""

from collections.abc import Collection

from counterfoil_orchestrator.domain.notice import Notice
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.gateways.sender import SenderGateway
from counterfoil_orchestrator.store import opt_out_holds
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.opt_outs.screening import Screening
from counterfoil_shop.contacts import Channel


class Recipients:
    def __init__(self, desk: Desk, lookup: LookupGateway, sender: SenderGateway, screening: Screening) -> None:
        self._desk = desk
        self._lookup = lookup
        self._sender = sender
        self._screening = screening

    def has_opted_out(self, contact: str) -> bool:
        return bool(contact) and self._sender.consent(contact).opted_out

    def addresses(self, branch: str, notice: Notice, channel: str, contact: str) -> list[str]:
        """The notice's own and the order's other one, since "stop texting me" can come by email."""
        other, _ = self._lookup.address(branch, notice.number, [it for it in Channel if it != channel])
        return [it for it in (contact, other.address if other else "") if it]

    def are_held(self, addresses: Collection[str]) -> bool:
        # The sender lets go of a message only once it is stored here, so asking in this order misses none.
        if any(self._sender.consent(it).has_message_waiting for it in addresses):
            return True
        self._screening.read_messages_from(addresses)
        with self._desk.database.read() as connection:
            return opt_out_holds.any_in_force(connection, addresses)
