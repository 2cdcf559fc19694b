"""What staff do to a task."""

from dataclasses import dataclass, replace
from datetime import datetime

from counterfoil.errors import NotAllowed, Stale
from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind, Reply, edited_by
from counterfoil_orchestrator.domain.drafting_events import Drafted
from counterfoil_orchestrator.domain.effects import add_draft, end, finish_sending, hand_off, restart, unapproved_reply
from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.domain.sending import Approval
from counterfoil_orchestrator.domain.states import Action, State
from counterfoil_orchestrator.domain.task import Ending, Run, Task
from counterfoil_orchestrator.domain.transitions import Event


def require_version(task: Task, version: int) -> None:
    """Refuse an action taken from a stale screen, and say what changed."""
    if version == task.draft_version:
        return
    if draft := task.draft:
        now = f"Version {draft.version} is, by {draft.author.name}: {draft.reason}"
    else:
        now = f"There is none now. {task.timeline[-1].note}"
    raise Stale(f"Version {version} is not the current draft. {now}", reason="STALE_DRAFT", field="version")


def require_approvable(task: Task, version: int, digest: str, accepted: bool) -> None:
    require_version(task, version)
    draft = task.require_draft()
    if digest != draft.digest:
        raise Stale(f"That is not the digest of version {version}.", reason="WRONG_DIGEST", field="digest")
    if draft.reply.needs_decision and not accepted:
        undecided = [question.text for question in draft.reply.open_questions]
        undecided += [f'"{finding.claim}" is not supported. {finding.instead}' for finding in draft.reply.findings]
        message = "\n- ".join(["This draft needs a decision. Settle these, or accept them as your own:", *undecided])
        raise NotAllowed(message, reason="NEEDS_DECISION")


@dataclass(frozen=True)
class Approved(Event):
    trigger = Action.APPROVE
    approval: Approval

    def effect(self, task: Task, now: datetime) -> Task:
        require_approvable(task, self.approval.draft_version, self.approval.digest, self.approval.accepted)
        return replace(
            task,
            state=State.APPROVED,
            run=Run(now),
            due_at=now,
            approvals=(*task.approvals, self.approval),
            approval_id=self.approval.id,
            may_have_sent=False,
        )

    def note(self, before: Task, after: Task) -> str:
        if standing_ids := ", ".join(self.approval.standing_ids):
            return f"Approved version {self.approval.draft_version} in advance, by standing approval {standing_ids}."
        accepting = ", accepting its open questions and findings" if self.approval.accepted else ""
        return f"Approved version {self.approval.draft_version}{accepting}."


@dataclass(frozen=True)
class Edited(Event):
    trigger = Action.EDIT
    reply: Reply

    def effect(self, task: Task, now: datetime) -> Task:
        if task.held_inputs:
            raise Stale("The customer has written again, and a new draft is on its way.", reason="STALE_DRAFT")
        reply = self.reply
        if task.handoff:
            reply = reply.asking(OpenQuestion(QuestionKind.HANDOFF, f"{task.handoff.detail} Is that dealt with?"))
            task = replace(task, taken_over=True)
        return add_draft(task, reply, self.actor, self._reason(), now)

    def note(self, before: Task, after: Task) -> str:
        voided = " The approval is void." if before.approval else ""
        return f"Version {after.draft_version}: {self._reason()}{voided}"

    def _reason(self) -> str:
        return edited_by(self.actor)


@dataclass(frozen=True)
class TakenUp(Edited):
    trigger = Action.TAKE_UP

    def _reason(self) -> str:
        return f"{self.actor.name} took up the offered reply."


@dataclass(frozen=True)
class Refreshed(Drafted):
    trigger = Action.REFRESH


@dataclass(frozen=True)
class Answered(Drafted):
    trigger = Action.ANSWER

    def effect(self, task: Task, now: datetime) -> Task:
        still_asked = self.reply.warns_of_resend
        return super().effect(
            replace(task, may_have_sent=task.may_have_sent and (still_asked or not self.reply.text)), now
        )


@dataclass(frozen=True)
class Rejected(Event):
    trigger = Action.REJECT
    reason: str

    def effect(self, task: Task, now: datetime) -> Task:
        return hand_off(replace(task, draft_version=0), handoff.rejected(self.reason), now)

    def note(self, before: Task, after: Task) -> str:
        return f"Rejected version {before.draft_version}: {self.reason}"


@dataclass(frozen=True)
class Corrected(Event):
    trigger = Action.CORRECT
    order_ids: tuple[str, ...]
    text: str

    def effect(self, task: Task, now: datetime) -> Task:
        correction = Input(len(task.inputs) + 1, now, self.text, order_ids=self.order_ids, corrected_by=self.actor)
        return restart(replace(task, inputs=(*task.inputs, correction)), now)

    def note(self, before: Task, after: Task) -> str:
        return f"Corrected the order to {', '.join(self.order_ids)}." if self.order_ids else "Restated the question."


@dataclass(frozen=True)
class Retried(Event):
    trigger = Action.RETRY

    def effect(self, task: Task, now: datetime) -> Task:
        return restart(task, now)

    def note(self, before: Task, after: Task) -> str:
        return "Started again."


@dataclass(frozen=True)
class Cancelled(Event):
    trigger = Action.CANCEL
    state = State.CANCELLED
    reason: str

    def effect(self, task: Task, now: datetime) -> Task:
        ending = Ending(self.state, self.reason)
        return replace(task, ending=ending, due_at=now) if task.state is State.SENDING else end(task, ending)

    def note(self, before: Task, after: Task) -> str:
        if after.state is State.SENDING:
            return f"Asked to stop: {self.reason} No further attempt will start, but this one may still arrive."
        return f"{self.state.capitalize()}: {self.reason}"


@dataclass(frozen=True)
class Closed(Cancelled):
    trigger = Action.CLOSE
    state = State.CLOSED


@dataclass(frozen=True)
class MarkedSent(Event):
    trigger = Action.MARK_SENT
    reason: str = ""

    def effect(self, task: Task, now: datetime) -> Task:
        return finish_sending(task, task.require_approval(), now)

    def note(self, before: Task, after: Task) -> str:
        return f"Marked as sent, with no receipt. {self.reason}".strip()


@dataclass(frozen=True)
class ReturnedToReview(Event):
    trigger = Action.RETURN_TO_REVIEW

    def effect(self, task: Task, now: datetime) -> Task:
        task = replace(task, may_have_sent=True)
        if task.held_inputs:
            return restart(task, now)
        return add_draft(task, unapproved_reply(task), self.actor, "The last send's outcome is unknown.", now)

    def note(self, before: Task, after: Task) -> str:
        return "Returned to review for a new approval. The earlier message may still arrive."
