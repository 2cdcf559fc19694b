"""Who may be written to. No I/O."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from counterfoil_shop.contacts import Channel


@dataclass(frozen=True)
class ConsentChange:
    """An opt-out, or the end of one. A contact's changes are all kept, and the latest stands."""

    contact_digest: str
    """An opt-out must outlast the erasure of its customer."""
    given: bool
    at: datetime
    staff_id: str = ""
    """Empty, as is the name, for the customer's own keyword."""
    staff_name: str = ""


def opted_out_at(changes: Sequence[ConsentChange]) -> datetime | None:
    """`changes` are oldest first, here and below."""
    return changes[-1].at if changes and not changes[-1].given else None


def forbids(changes: Sequence[ConsentChange], channel: str, asked_at: datetime | None) -> bool:
    """Whoever emails after opting out wants an answer, and has no START to send. Carriers allow texts no such thing."""
    if (since := opted_out_at(changes)) is None:
        return False
    return not (channel == Channel.EMAIL and asked_at and asked_at > since)


def rests_on_staff(changes: Sequence[ConsentChange]) -> bool:
    """Whether staff have recorded an opt-out since the contact was last opted in."""
    for change in reversed(changes):
        if change.given or change.staff_id:
            return not change.given
    return False


def as_latest(change: ConsentChange, changes: Sequence[ConsentChange]) -> ConsentChange:
    """What staff do takes effect even if a provider's clock, which dated the last change, runs ahead of ours."""
    return replace(change, at=max(change.at, changes[-1].at)) if changes else change
