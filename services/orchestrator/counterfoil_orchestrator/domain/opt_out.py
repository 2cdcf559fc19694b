"""Customers who want no more messages, and messages that may say so.

Every message holds its contact's notices from the moment that it is stored. Reading it ends the hold, unless it may
be an opt-out. Then only staff can.
"""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from counterfoil_orchestrator.domain.handoff import Handoff, Urgency
from counterfoil_orchestrator.domain.staff import CUSTOMER, Actor
from counterfoil_orchestrator.domain.staff_events import Retried
from counterfoil_orchestrator.domain.task import Task

POSSIBLE_OPT_OUT = Handoff(
    "possible_opt_out",
    "The customer may be asking for no more messages.",
    "Record the opt-out, or say that it is not one.",
)
OPTED_OUT = Handoff(
    "opted_out",
    "The customer has opted out of messages.",
    "Deal with anything else that they ask another way, then close this.",
)


def cannot_be_told(number: str) -> Handoff:
    detail = f"{number} is ready, but its customer has opted out of messages."
    return Handoff(OPTED_OUT.reason, detail, "Tell them another way if you can, and close this.", Urgency.LOW)


class HoldState(StrEnum):
    UNREAD = "unread"
    UNDECIDED = "undecided"
    RECORDED = "recorded"
    DISMISSED = "dismissed"


@dataclass(frozen=True)
class Hold:
    task_id: str
    input_version: int
    contact_digest: str
    """It outlasts the erasure of the task, and is forgotten when the hold ends."""
    state: HoldState


@dataclass(frozen=True)
class ConsentChange:
    """As the sender keeps it."""

    contact_digest: str
    given: bool
    at: datetime
    staff_id: str = ""
    staff_name: str = ""

    @property
    def opted_out(self) -> bool:
        return not self.given

    @property
    def actor(self) -> Actor:
        return Actor(self.staff_id, self.staff_name) if self.staff_id else CUSTOMER


@dataclass(frozen=True)
class Consent:
    """What the sender knows of one contact."""

    changes: tuple[ConsentChange, ...] = ()
    """Oldest first."""
    has_message_waiting: bool = False

    @property
    def opted_out(self) -> bool:
        return bool(self.changes) and self.changes[-1].opted_out

    @property
    def last_keyword_opted_out(self) -> bool:
        """Carriers know only of the customer's own keywords."""
        return next((it.opted_out for it in reversed(self.changes) if not it.staff_id), False)

    def predates(self, moment: datetime | None) -> bool:
        return moment is not None and all(it.at < moment for it in self.changes)


def asked_at(task: Task) -> datetime | None:
    """When the customer last wrote what a reply would answer. None if it would be the shop that writes first."""
    answered = task.inputs[: task.draft.input_version] if task.draft else task.inputs
    return max((it.received_at for it in answered if not (it.corrected_by or it.start)), default=None)


def in_place_of(drafted: Handoff | None, opt_out: Handoff) -> Handoff:
    """A complaint or a change beside an opt-out still needs what it needs, and the hold shows either way."""
    return drafted if drafted and drafted.urgency is not Urgency.LOW else opt_out


@dataclass(frozen=True)
class HoldDecided(Retried):
    """The task was handed off only for this decision, so it is drafted again in the light of it."""

    outcome: HoldState

    def note(self, before: Task, after: Task) -> str:
        return "Recorded the opt-out." if self.outcome is HoldState.RECORDED else "Decided that it is not an opt-out."
