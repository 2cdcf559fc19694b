"""Approvals, and what the sender has said about each."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from counterfoil_orchestrator.domain.staff import Actor


class SendOutcome(StrEnum):
    NOT_ATTEMPTED = "not_attempted"
    PENDING = "pending"
    ACCEPTED = "accepted"
    REFUSED = "refused"
    RETRYABLE = "retryable"
    UNKNOWN = "unknown"


class Delivery(StrEnum):
    """In the only order in which it can change."""

    UNREPORTED = "unreported"
    DELIVERED = "delivered"
    FAILED = "failed"


@dataclass(frozen=True)
class Approval:
    id: str
    """Also the id of the send operation."""
    draft_version: int
    digest: str
    approver: Actor
    approved_at: datetime
    expires_at: datetime
    accepted: bool
    standing_ids: tuple[str, ...] = ()
    """The standing approvals that it was given under. Empty if a person saw the draft."""
    keep_open: bool = False
    """Once the reply has gone, a follow-up task waits for the answer that it promised."""
    traceparent: str = ""


@dataclass(frozen=True)
class Attempt:
    """A grant to the sender. It is stored before it is signed."""

    approval_id: str
    number: int
    granted_at: datetime
    epoch: int = 0
    traceparent: str = ""


@dataclass(frozen=True)
class Receipt:
    provider: str
    provider_id: str
    accepted_at: datetime
    sandbox: bool
    delivery: Delivery
    duplicate_id: str = ""
    """The provider's id for a second message under the same approval."""


@dataclass(frozen=True)
class Operation:
    """Where the sending of one approval stands, in the sender's ledger."""

    id: str
    outcome: SendOutcome
    sealed: bool = False
    reason: str = ""
    receipt: Receipt | None = None
    replay_until: datetime | None = None

    @property
    def is_over(self) -> bool:
        """No delayed call can start another attempt."""
        return self.sealed or self.outcome is SendOutcome.ACCEPTED

    @property
    def is_undelivered(self) -> bool:
        return self.receipt is not None and self.receipt.delivery is Delivery.FAILED

    @property
    def may_have_arrived(self) -> bool:
        return self.outcome in (SendOutcome.ACCEPTED, SendOutcome.UNKNOWN) and not self.is_undelivered

    def can_replay(self, now: datetime) -> bool:
        return not self.sealed and self.replay_until is not None and now < self.replay_until

    def is_news_after(self, known: "Operation | None") -> bool:
        """Reports can come twice or out of order, and a receipt is never taken back."""
        if known is None or known.receipt is None:
            return self != known
        if self.receipt is None:
            return False
        progress = list(Delivery).index
        is_doubled = bool(self.receipt.duplicate_id) and not known.receipt.duplicate_id
        return is_doubled or progress(self.receipt.delivery) > progress(known.receipt.delivery)


@dataclass(frozen=True)
class Report:
    """What the sender said, and when."""

    operation: Operation
    attempt: int
    """The number of the latest grant at the time."""
    at: datetime
