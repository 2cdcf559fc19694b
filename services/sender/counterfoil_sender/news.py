"""What providers tell the sender unasked, and what the sender passes on.

Each `provider_id` is the provider's name and its id for that piece of news, and is the same if it comes again.
"""

from dataclasses import dataclass

from counterfoil_sender.ledger import Operation, Receipt


@dataclass(frozen=True)
class Report:
    """A late receipt or a delivery report."""

    provider_id: str
    operation_id: str
    receipt: Receipt


@dataclass(frozen=True)
class InboundMessage:
    provider_id: str
    branch: str
    contact: str
    subject: str
    text: str


@dataclass(frozen=True)
class Consent:
    """A customer opted out of messages, or back in."""

    provider_id: str
    contact: str
    """Spelled as recipients are: E.164, or a lower-case email address."""
    given: bool


News = Report | InboundMessage | Consent


@dataclass(frozen=True)
class Update:
    """Something that the orchestrator has yet to hear: an operation as it stands now, or a message."""

    id: str
    operation: Operation | None
    message: InboundMessage | None
