"""Why the shop writes to a customer who has not asked, and where to."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

READY = 0
"""The `after_days` of a ready notice."""
JUST_TOLD = timedelta(hours=12)


class Kind(StrEnum):
    ENQUIRY = "enquiry"
    READY_NOTICE = "ready_notice"
    REMINDER = "reminder"
    SCHEDULED = "scheduled"
    REPORT = "report"
    STAFF_MESSAGE = "staff_message"


@dataclass(frozen=True)
class Notice:
    number: str
    ready_since: datetime
    after_days: int
    """The occasion. An order has one notice for each."""
    withdrawn: bool = False

    @property
    def kind(self) -> Kind:
        return Kind.READY_NOTICE if self.after_days == READY else Kind.REMINDER

    @property
    def due_at(self) -> datetime:
        return self.ready_since + timedelta(days=self.after_days)

    @property
    def needless_if_told_since(self) -> datetime:
        return self.due_at - JUST_TOLD


@dataclass(frozen=True)
class Address:
    """Where to write about a ready order."""

    channel: str
    address: str
    """Empty if there is nowhere."""
    unusable: bool = False
    """Something is on file, but it cannot be read or may not be used."""
