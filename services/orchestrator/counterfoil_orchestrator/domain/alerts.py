"""When staff are told that a task waits for them. What became of that is a fact of its own, and changes no task."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from counterfoil_orchestrator.domain.handoff import Urgency
from counterfoil_orchestrator.domain.states import IN_REVIEW, State
from counterfoil_orchestrator.domain.task import Task


class Occasion(StrEnum):
    DRAFT = "draft"
    HANDOFF = "handoff"
    SEND_UNKNOWN = "send_unknown"


class AlertOutcome(StrEnum):
    PENDING = "pending"
    POSTED = "posted"
    FAILED = "failed"
    NOT_NEEDED = "not_needed"


@dataclass(frozen=True)
class Alert:
    task_id: str
    revision: int
    outcome: AlertOutcome
    attempts: int
    at: datetime
    """When it is due while it is pending, and afterwards when it ended."""
    reason: str = ""

    @property
    def id(self) -> str:
        return f"{self.task_id}-{self.revision}"


def occasion_of(task: Task) -> Occasion | None:
    if task.state in IN_REVIEW and task.draft:
        return Occasion.DRAFT
    if task.handoff and task.handoff.urgency is not Urgency.LOW:
        return Occasion.HANDOFF
    if task.state is State.SEND_UNKNOWN:
        operation = task.operation(task.approval_id)
        settles_itself = operation is not None and operation.replay_until is not None
        return None if settles_itself else Occasion.SEND_UNKNOWN
    return None


def calls_for_alert(before: Task | None, after: Task) -> bool:
    """Only what comes to wait, and not what a clerk has just put there."""
    by_staff = after.timeline[-1].actor.staff_id or (after.inputs and after.inputs[-1].corrected_by)
    return occasion_of(after) is not None and not (before and occasion_of(before)) and not by_staff
