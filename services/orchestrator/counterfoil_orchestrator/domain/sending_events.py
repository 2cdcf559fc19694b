"""What happens to a task between its approval and its receipt."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import ClassVar

from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.drafting_events import backoff
from counterfoil_orchestrator.domain.effects import (
    RESEND,
    add_draft,
    ask_again,
    end,
    finish_sending,
    hand_off,
    restart,
    unapproved_reply,
)
from counterfoil_orchestrator.domain.sending import Attempt, Delivery, Operation, Report, SendOutcome
from counterfoil_orchestrator.domain.states import DISPATCHING, ENDED, IN_REVIEW, Signal, State, Trigger
from counterfoil_orchestrator.domain.task import Run, Task
from counterfoil_orchestrator.domain.transitions import Event

SEALERS_HEAD_START = timedelta(seconds=30)
"""Whoever sealed a send is about to commit their reason. A worker that stepped in sooner would make that stale."""

_OUTCOME_IN_WORDS = {
    SendOutcome.NOT_ATTEMPTED: "The provider has not been called.",
    SendOutcome.PENDING: "The provider has not answered yet.",
    SendOutcome.ACCEPTED: "The provider took the message.",
    SendOutcome.REFUSED: "The message was refused.",
    SendOutcome.RETRYABLE: "The provider did not take the message, and it is safe to try again.",
    SendOutcome.UNKNOWN: "The message may have been sent.",
}


def _recorded(task: Task, operation: Operation, now: datetime) -> Task:
    return replace(task, reports=(*task.reports, Report(operation, task.attempts_at(operation.id), now)))


def _in_words(operation: Operation) -> str:
    if operation.receipt and operation.receipt.delivery is not Delivery.UNREPORTED:
        outcome = f"The provider took the message and reports it as {operation.receipt.delivery}."
    else:
        outcome = _OUTCOME_IN_WORDS[operation.outcome]
    sealed = "No further attempt can start." if operation.sealed and not operation.receipt else ""
    doubled = "It reports a second copy too." if operation.receipt and operation.receipt.duplicate_id else ""
    return " ".join(filter(None, [outcome, operation.reason, sealed, doubled]))


def _answers_every_input(task: Task, approval_id: str) -> bool:
    draft = task.drafts[task.require_approval(approval_id).draft_version - 1]
    return draft.input_version == len(task.inputs) - task.held_inputs


def _why_in_doubt(task: Task) -> str:
    return next(it.note for it in reversed(task.timeline) if it.event in (Signal.DOUBTED, Signal.RESTORED))


@dataclass(frozen=True)
class Granted(Event):
    trigger = Signal.GRANTED
    epoch: int = 0

    def effect(self, task: Task, now: datetime) -> Task:
        attempt = Attempt(task.approval_id, task.attempts_at(task.approval_id) + 1, now, self.epoch)
        run = Run(task.run.started_at, task.run.steps + 1)
        return replace(task, state=State.SENDING, run=run, due_at=now, attempts=(*task.attempts, attempt))

    def note(self, before: Task, after: Task) -> str:
        replay = ", a repeat that the provider will not send twice" if before.state is State.SEND_UNKNOWN else ""
        return f"The facts still hold. Granted attempt {after.attempts[-1].number}{replay}."


@dataclass(frozen=True)
class Reported(Event):
    """The sender has said where the current approval's operation stands."""

    trigger = Signal.REPORTED
    operation: Operation
    first_delay: timedelta

    def effect(self, task: Task, now: datetime) -> Task:
        task = _recorded(task, self.operation, now)
        delay = backoff(self.first_delay, max(task.attempts_at(task.approval_id) - 1, 0))
        later = now if task.must_stop else now + (SEALERS_HEAD_START if self.operation.sealed else delay)
        match self.operation.outcome:
            case SendOutcome.ACCEPTED if self.operation.is_undelivered:
                return hand_off(task, handoff.delivery_failed(self.operation.reason), now)
            case SendOutcome.ACCEPTED:
                return finish_sending(task, task.require_approval(), now)
            case SendOutcome.REFUSED if task.ending:
                return end(task, task.ending)
            case SendOutcome.REFUSED:
                return hand_off(task, handoff.send_refused(self.operation.reason), now)
            case SendOutcome.PENDING:
                return replace(task, state=State.SENDING, due_at=now + self.first_delay)
            case SendOutcome.UNKNOWN:
                return replace(task, state=State.SEND_UNKNOWN, due_at=later)
            case SendOutcome.RETRYABLE | SendOutcome.NOT_ATTEMPTED:
                return replace(task, state=State.APPROVED, due_at=later)

    def note(self, before: Task, after: Task) -> str:
        if before.is_approval_in_doubt and after.state is State.APPROVED:
            return "The ledger holds no receipt. No further attempt can start."
        return _in_words(self.operation)


@dataclass(frozen=True)
class LateReport(Event):
    """A receipt or delivery report for a send that the task has moved on from."""

    trigger = Signal.LATE_REPORT
    operation: Operation

    def effect(self, task: Task, now: datetime) -> Task:
        known = task.operation(self.operation.id)
        task = _recorded(task, self.operation, now)
        if self.operation.is_undelivered:
            if task.state in DISPATCHING | {State.CLOSED, State.CANCELLED} or task.erased_at:
                return task
            return hand_off(replace(task, waiting_since=now), handoff.delivery_failed(self.operation.reason), now)
        if (known and known.receipt) or task.state in ENDED | {State.HUMAN_HANDOFF}:
            return task
        if task.state in DISPATCHING:
            # The replacement may have a grant out, so a worker seals it before voiding it.
            return replace(task, late_receipt_id=self.operation.id, due_at=now)
        if _answers_every_input(task, self.operation.id):
            return finish_sending(task, task.require_approval(self.operation.id), now)
        return task

    def note(self, before: Task, after: Task) -> str:
        version = before.require_approval(self.operation.id).draft_version
        return f"News of version {version}. {_in_words(self.operation)}"


@dataclass(frozen=True)
class Stopped(Event):
    """Nothing went out under the current approval and nothing now can, so what had to wait takes effect."""

    trigger = Signal.STOPPED

    def effect(self, task: Task, now: datetime) -> Task:
        if task.ending:
            return end(task, task.ending)
        if task.late_receipt_id and _answers_every_input(task, task.late_receipt_id):
            return finish_sending(task, task.require_approval(task.late_receipt_id), now)
        if task.held_inputs:
            return restart(task, now)
        if task.may_have_sent and not task.late_receipt_id:
            return add_draft(task, unapproved_reply(task), self.actor, _why_in_doubt(task), now)
        why = "An earlier reply turns out to have been sent." if task.late_receipt_id else "Sending was stopped."
        return ask_again(task, why, self.actor, now)

    def note(self, before: Task, after: Task) -> str:
        void = f"The approval of version {before.draft_version} is void"
        return f"{void}. {_why_in_doubt(before)}" if before.may_have_sent else f"{void}, and nothing was sent under it."


@dataclass(frozen=True)
class Lapsed(Event):
    """The approval has expired, or its approver has lost the right to give it."""

    trigger = Signal.LAPSED
    why: str

    def effect(self, task: Task, now: datetime) -> Task:
        return ask_again(task, self.why, self.actor, now)

    def note(self, before: Task, after: Task) -> str:
        return self.why


@dataclass(frozen=True)
class Doubted(Event):
    """The customer may already have this message, or one like it. An approval stays until a worker has it sealed."""

    trigger: ClassVar[Trigger] = Signal.DOUBTED
    why: str

    def effect(self, task: Task, now: datetime) -> Task:
        # After a restore, the time that the shop was down must not count against the task's budget.
        task = replace(task, may_have_sent=True, run=Run(now), due_at=task.due_at and now)
        if task.state in IN_REVIEW and task.draft and RESEND not in task.draft.reply.open_questions:
            return add_draft(task, task.draft.reply, self.actor, self.why, now)
        return task

    def note(self, before: Task, after: Task) -> str:
        return self.why


@dataclass(frozen=True)
class Restored(Doubted):
    """What was done about the task after a backup is lost."""

    trigger = Signal.RESTORED
    why: str = "The shop was restored from a backup, and a reply may have been sent after that was taken."
