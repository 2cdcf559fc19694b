"""A complaint marks every unfinished task of its conversation, and each later one, until a clerk clears it."""

from dataclasses import dataclass, replace
from datetime import datetime

from counterfoil.errors import NotAllowed
from counterfoil_orchestrator.domain.effects import state_in_review
from counterfoil_orchestrator.domain.states import IN_REVIEW, Signal
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.domain.transitions import Event


@dataclass(frozen=True)
class ComplaintMarked(Event):
    trigger = Signal.COMPLAINT_MARKED
    since: datetime

    def effect(self, task: Task, now: datetime) -> Task:
        return _looked_at_again(replace(task, complaint_since=self.since), now)

    def note(self, before: Task, after: Task) -> str:
        return "The customer has complained."


@dataclass(frozen=True)
class ComplaintCleared(Event):
    trigger = Signal.COMPLAINT_CLEARED
    reason: str = ""

    def effect(self, task: Task, now: datetime) -> Task:
        if not task.complaint_since:
            raise NotAllowed("This task has no complaint to clear.", reason="NO_COMPLAINT")
        cleared = len(task.inputs) - task.held_inputs if task.reading else task.cleared_inputs
        return _looked_at_again(replace(task, complaint_since=None, cleared_inputs=cleared), now)

    def note(self, before: Task, after: Task) -> str:
        return f"Cleared the complaint. {self.reason}".strip()


def _looked_at_again(task: Task, now: datetime) -> Task:
    if task.state in IN_REVIEW and task.draft:
        return replace(task, state=state_in_review(task, task.draft.reply))
    return replace(task, due_at=now) if task.is_held else task
