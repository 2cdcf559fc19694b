"""What staff do to a task."""

from dataclasses import dataclass, replace
from datetime import datetime

from counterfoil.errors import Invalid, NotAllowed, Stale
from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind, Reply, edited_by
from counterfoil_orchestrator.domain.drafting_events import Drafted
from counterfoil_orchestrator.domain.effects import (
    add_draft,
    end,
    finish_sending,
    hand_off,
    overruling_of,
    restart,
    unapproved_reply,
    with_lesson,
)
from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.domain.sending import Approval
from counterfoil_orchestrator.domain.states import Action, State
from counterfoil_orchestrator.domain.task import Ending, Run, Task
from counterfoil_orchestrator.domain.transitions import Event, require


def require_version(task: Task, version: int) -> None:
    """Refuse an action taken from a stale screen, and say what changed."""
    if version == task.draft_version:
        return
    if draft := task.draft:
        now = f"Version {draft.version} is, by {draft.author.name}: {draft.reason}"
    else:
        now = f"There is none now. {task.timeline[-1].note}"
    raise Stale(f"Version {version} is not the current draft. {now}", reason="STALE_DRAFT", field="version")


def require_alternative(task: Task, revision: int, number: int) -> None:
    """A task with no draft has no version to go by, and its alternatives can change all the same."""
    if revision != task.revision and task.state not in (State.CLOSED, State.CANCELLED):
        message = f"The task has changed since revision {revision}. {task.timeline[-1].note}"
        raise Stale(message, reason="STALE_TASK", field="revision")
    require(task, Action.EDIT)
    if not task.alternatives:
        raise NotAllowed("This task has no alternatives.", reason="NO_ALTERNATIVES")
    if not 1 <= number <= len(task.alternatives):
        offered = ", ".join(map(str, range(1, len(task.alternatives) + 1)))
        raise Invalid(f"There is no alternative {number}. This task has: {offered}.", field="number")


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


def _require_nothing_held(task: Task) -> None:
    if task.held_inputs:
        raise Stale("The customer has written again, and a new draft is on its way.", reason="STALE_DRAFT")


def _taken_out_of(why: handoff.Handoff, reply: Reply) -> Reply:
    return reply.asking(OpenQuestion(QuestionKind.HANDOFF, f"{why.detail} Is that dealt with?"))


@dataclass(frozen=True)
class Edited(Event):
    trigger = Action.EDIT
    reply: Reply

    def effect(self, task: Task, now: datetime) -> Task:
        _require_nothing_held(task)
        reply = self.reply
        if task.handoff:
            reply = _taken_out_of(task.handoff, reply)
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


@dataclass(frozen=True, kw_only=True)
class AlternativeChosen(Drafted):
    """Another reading can call for any state that a first draft can, a handoff included."""

    about: str

    def effect(self, task: Task, now: datetime) -> Task:
        _require_nothing_held(task)
        old, new = task.handoff, self.handoff
        stays = old and new and (old.is_a_fault or old.urgency.outranks(new.urgency))
        overruling = overruling_of(task, self.actor, now, self.about)
        return super().effect(
            replace(task, handoff=old if stays else None, overruling=overruling, taken_over=False), now
        )


@dataclass(frozen=True, kw_only=True)
class AlternativeTakenUp(AlternativeChosen):
    """It needs no handoff, and takes the task out of one as an edit would."""

    trigger = Action.EDIT

    def effect(self, task: Task, now: datetime) -> Task:
        reply = _taken_out_of(task.handoff, self.reply) if task.handoff else self.reply
        return AlternativeChosen.effect(replace(self, reply=reply), task, now)


@dataclass(frozen=True)
class Refreshed(Drafted):
    trigger = Action.REFRESH


@dataclass(frozen=True)
class Answered(Drafted):
    trigger = Action.ANSWER

    def effect(self, task: Task, now: datetime) -> Task:
        still_asked = self.reply.warns_of_resend
        after = super().effect(
            replace(task, may_have_sent=task.may_have_sent and (still_asked or not self.reply.text)), now
        )
        # A no that leaves no reply turns down a chosen reading too, whatever the clerk goes on to write.
        return replace(after, alternatives=task.alternatives, overruling=task.overruling if after.draft else None)


@dataclass(frozen=True)
class Rejected(Event):
    trigger = Action.REJECT
    reason: str

    def effect(self, task: Task, now: datetime) -> Task:
        after = replace(with_lesson(replace(task, draft_version=0)), overruling=None)
        return hand_off(after, handoff.rejected(self.reason), now)

    def note(self, before: Task, after: Task) -> str:
        return f"Rejected version {before.draft_version}: {self.reason}"


@dataclass(frozen=True)
class Corrected(Event):
    trigger = Action.CORRECT
    order_ids: tuple[str, ...]
    text: str

    def effect(self, task: Task, now: datetime) -> Task:
        correction = Input(len(task.inputs) + 1, now, self.text, order_ids=self.order_ids, corrected_by=self.actor)
        after = restart(replace(task, inputs=(*task.inputs, correction)), now)
        return replace(after, overruling=overruling_of(task, self.actor, now))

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
