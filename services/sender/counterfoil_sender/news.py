"""What providers tell the sender unasked, and what the sender passes on.

Each `provider_id` is the provider's name and its id for that piece of news, and is the same if it comes again.
"""

from dataclasses import dataclass
from datetime import datetime

from counterfoil_sender.ledger import Operation, Receipt


@dataclass(frozen=True)
class Report:
    """A late receipt or a delivery report."""

    provider_id: str
    operation_id: str
    receipt: Receipt


@dataclass(frozen=True)
class Attachment:
    name: str
    media_type: str
    size: int
    content: bytes = b""
    left_out: str = ""
    """Why its content was not kept."""


@dataclass(frozen=True)
class InboundMessage:
    provider_id: str
    branch: str
    contact: str
    subject: str
    text: str
    references: str = ""
    """The message ids of an email's thread, separated by spaces and ending with its own."""
    automatic: str = ""
    """Why a program seems to have written it, as a sentence for the clerk. Empty if a person did."""
    attachments: tuple[Attachment, ...] = ()
    arrived_at: datetime | None = None
    """When the provider got it, if it says."""


@dataclass(frozen=True)
class Consent:
    """A customer opted out of messages, or back in."""

    provider_id: str
    contact: str
    """Spelled as recipients are: E.164, or a lower-case email address."""
    given: bool
    at: datetime | None = None
    """When they said so, if it may be heard late. It never undoes what they said afterwards."""
    is_ambiguous: bool = False
    """The word may be about their repair. It follows the carrier, and never overrules what staff have recorded."""


News = Report | InboundMessage | Consent


@dataclass(frozen=True)
class Update:
    """Something that the orchestrator has yet to hear: an operation as it stands now, or a message."""

    id: str
    operation: Operation | None
    message: InboundMessage | None
