"""One enquiry, from the first message to the reply, or one notice."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from counterfoil.digest import Envelope
from counterfoil.errors import NotAllowed
from counterfoil_orchestrator.domain.draft import Alternative, Draft, Reply
from counterfoil_orchestrator.domain.enquiry import Input, Reading
from counterfoil_orchestrator.domain.evidence import Answer
from counterfoil_orchestrator.domain.handoff import Handoff
from counterfoil_orchestrator.domain.lessons import Lesson, Overruling
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.notice import Kind, Notice
from counterfoil_orchestrator.domain.sending import Approval, Attempt, Operation, Report
from counterfoil_orchestrator.domain.staff import Actor
from counterfoil_orchestrator.domain.states import (
    DISPATCHING,
    ENDED,
    NEED_A_DRAFT,
    NEED_A_MESSAGE,
    PREPARING,
    TABLE,
    Action,
    Signal,
    State,
)

ERASED = "erased"
"""The event of the timeline entry that an erasure adds."""


@dataclass(frozen=True)
class Run:
    """What Counterfoil has spent since a person last set it going."""

    started_at: datetime
    steps: int = 0
    setbacks: int = 0
    """Consecutive tries of the present step that came to nothing."""


@dataclass(frozen=True)
class Ending:
    state: State
    reason: str


@dataclass(frozen=True)
class TimelineEntry:
    revision: int
    at: datetime
    event: str
    actor: Actor
    state: State
    note: str
    trace_id: str = ""
    handoff_reason: str = ""


@dataclass(frozen=True)
class Task:
    id: str
    branch: str
    channel: str
    contact: str
    state: State
    created_at: datetime
    waiting_since: datetime
    """When the oldest unanswered message arrived."""
    run: Run
    due_at: datetime | None
    """When a worker should next look at it. None while only a person or a provider can move it on."""

    # These only ever grow.
    timeline: tuple[TimelineEntry, ...]
    inputs: tuple[Input, ...] = ()
    drafts: tuple[Draft, ...] = ()
    approvals: tuple[Approval, ...] = ()
    attempts: tuple[Attempt, ...] = ()
    reports: tuple[Report, ...] = ()

    notice: Notice | None = None
    """None for an enquiry. A notice has no inputs."""
    origin: Kind = Kind.ENQUIRY
    """Its kind, unless it is a notice."""
    follows_notice_id: str = ""
    reading: Reading | None = None
    material: Material | None = None
    alternatives: tuple[Alternative, ...] = ()
    overruling: Overruling | None = None
    lessons: tuple[Lesson, ...] = ()
    draft_version: int = 0
    approval_id: str = ""
    handoff: Handoff | None = None
    ending: Ending | None = None
    """How it ended, or how staff asked for it to end while an attempt was under way."""
    held_inputs: int = 0
    """How many of the last inputs arrived during a send, and wait for it to be settled."""
    late_receipt_id: str = ""
    """An earlier approval whose receipt turned up after its replacement was approved."""
    may_have_sent: bool = False
    """A restore, or an unknown send to this customer, left it in doubt, and nobody has since accepted the risk."""
    taken_over: bool = False
    """A clerk took the draft out of a handoff, so changed evidence must not replace their text."""
    takes_messages: bool = True
    """False once it has ended. A failed delivery can reopen it, but by then the contact may have a newer task."""
    follow_up_id: str = ""
    carried_inputs: int = 0
    """How many of the first inputs come from an earlier task, whose reply promised this one's."""
    complaint_since: datetime | None = None
    """Its conversation has a complaint that nobody has cleared."""
    cleared_inputs: int = 0
    """How many of its inputs had been read when the mark was cleared. Reading those again marks nothing."""
    traceparent: str = ""
    release_id: str = ""
    """The release that opened it. Each draft names its own."""
    calls: Mapping[str, int] = field(default_factory=dict)
    """How often each service, and the model, was called in the work that led to its changes."""

    @property
    def kind(self) -> Kind:
        return self.notice.kind if self.notice else self.origin

    @property
    def revision(self) -> int:
        return len(self.timeline)

    @property
    def updated_at(self) -> datetime:
        return self.timeline[-1].at

    @property
    def erased_at(self) -> datetime | None:
        return next((entry.at for entry in self.timeline if entry.event == ERASED), None)

    @property
    def branch_is_a_guess(self) -> bool:
        return next((it.branch_is_a_guess for it in reversed(self.inputs) if not it.corrected_by), False)

    @property
    def forwards(self) -> int:
        """How often it has been forwarded from here."""
        return sum(it.event == Action.FORWARD for it in self.timeline)

    @property
    def forwards_to_make(self) -> int:
        """At most one for each order of another branch's that its draft leaves out."""
        return len(self.draft.reply.evidence.elsewhere) - self.forwards if self.draft else 0

    @property
    def was_passed_on(self) -> bool:
        return any(it.event == Action.FORWARD and it.state is State.CLOSED for it in self.timeline)

    @property
    def shared_inputs(self) -> list[Input]:
        """Those that another branch has too, and answers for its own orders."""
        return [it for it in self.inputs if it.forward and it.forward.is_shared]

    @property
    def inputs_since_the_promise(self) -> tuple[Input, ...]:
        """Empty if a clerk has since started it again, which asks for the promised answer itself."""
        last = next((it.event for it in reversed(self.timeline) if it.event in (Action.RETRY, Signal.MESSAGE)), None)
        newer = self.inputs[self.carried_inputs :] if self.carried_inputs and last != Action.RETRY else ()
        return () if all(it.corrected_by for it in newer) else newer

    @property
    def is_counted(self) -> bool:
        """False if another task stands for the same enquiry in the reports."""
        is_a_copy = any(it.forward and not it.forward.is_counted for it in self.inputs[:1])
        return not (self.carried_inputs or self.was_passed_on or is_a_copy)

    @property
    def draft(self) -> Draft | None:
        return self.drafts[self.draft_version - 1] if self.draft_version else None

    @property
    def replaced_draft(self) -> Draft | None:
        """The last words that a clerk saved, if something else has taken their place before they could go out."""
        typed = next((draft for draft in reversed(self.drafts) if draft.was_typed), None)
        if typed is None or self.state is State.SENT or (self.draft and self.draft.reply.text == typed.reply.text):
            return None
        sends = (self.operation(it.id) for it in self.approvals if it.draft_version >= typed.version)
        return None if any(it and it.receipt and not it.is_undelivered for it in sends) else typed

    @property
    def approval(self) -> Approval | None:
        return next((approval for approval in self.approvals if approval.id == self.approval_id), None)

    def answer_to(self, question_id: str) -> Answer | None:
        """The last given, even if changed evidence has since set it aside."""
        given = (answer for draft in reversed(self.drafts) for answer in reversed(draft.reply.evidence.answers))
        return next((answer for answer in given if answer.question_id == question_id), None)

    def require_draft(self) -> Draft:
        if self.draft is None:
            raise NotAllowed("This task has no draft.", reason="NO_DRAFT")
        return self.draft

    def require_approval(self, approval_id: str = "") -> Approval:
        """The approval with this id, or else the current one."""
        for approval in self.approvals:
            if approval.id == (approval_id or self.approval_id):
                return approval
        raise NotAllowed("This task has no such approval.", reason="NO_APPROVAL")

    def operation(self, approval_id: str) -> Operation | None:
        """The last that the sender said about an approval."""
        return next((it.operation for it in reversed(self.reports) if it.operation.id == approval_id), None)

    def attempts_at(self, approval_id: str) -> int:
        return sum(attempt.approval_id == approval_id for attempt in self.attempts)

    def is_live(self, approval_id: str) -> bool:
        """A grant may be out and the sender has not sealed it, so a delayed call could still send the message."""
        operation = self.operation(approval_id)
        is_in_doubt = self.is_approval_in_doubt and approval_id == self.approval_id
        return (self.attempts_at(approval_id) > 0 or is_in_doubt) and not (operation and operation.is_over)

    @property
    def is_approval_in_doubt(self) -> bool:
        """The doubt has arisen since the approval. After a restore, even its attempts may be missing."""
        return self.may_have_sent and self.state in DISPATCHING

    @property
    def has_been_warned(self) -> bool:
        return self.may_have_sent or any(draft.reply.warns_of_resend for draft in self.drafts)

    @property
    def may_have_arrived(self) -> bool:
        last_heard = (self.operation(approval.id) for approval in self.approvals)
        return any(it and it.may_have_arrived for it in last_heard)

    @property
    def is_held(self) -> bool:
        return self.timeline[-1].event == Signal.HELD

    @property
    def must_stop(self) -> bool:
        """Something has happened since the approval that rules out further attempts."""
        return bool(self.ending or self.held_inputs or self.late_receipt_id or self.is_approval_in_doubt)

    @property
    def busy(self) -> bool:
        """It will soon change without anyone acting. An unknown send is looked at again, but may never change."""
        return self.due_at is not None and self.state is not State.SEND_UNKNOWN and not self.is_held

    @property
    def permitted_actions(self) -> tuple[Action, ...]:
        ruled_out = set() if self.draft else set(NEED_A_DRAFT)
        if self.draft and not self.draft.reply.open_questions:
            ruled_out.add(Action.ANSWER)
        if self.kind is not Kind.ENQUIRY:
            ruled_out |= NEED_A_MESSAGE if self.contact else NEED_A_MESSAGE | {Action.EDIT}
        if self.state is State.SENT and self.forwards_to_make <= 0:
            ruled_out.add(Action.FORWARD)
        if self.kind is Kind.STAFF_MESSAGE:
            ruled_out.add(Action.RETRY)
        return tuple(action for action in Action if action in TABLE[self.state] and action not in ruled_out)

    @property
    def waits_on_staff(self) -> bool:
        """A customer is waiting for them to act, which nobody is except in an enquiry."""
        waits_on_customer = self.state is State.AWAITING_IDENTIFICATION and self.draft is None
        return self.kind is Kind.ENQUIRY and not (waits_on_customer or self.state in ENDED | PREPARING)

    def is_overdue(self, now: datetime, allowed: timedelta) -> bool:
        return self.waits_on_staff and now > self.waiting_since + allowed

    @property
    def approved_envelope(self) -> Envelope:
        """A reply that a person read and approved is theirs. A notice is a program's, unless they reworded it."""
        draft = self.require_draft()
        is_reworded = draft.reply.text != draft.reply.template_text and not draft.reply.worded_by
        manual = not self.require_approval().standing_ids and (self.kind is Kind.ENQUIRY or is_reworded)
        return replace(self.envelope(draft.version, draft.reply, draft.facts_digest), manual=manual)

    def envelope(self, version: int, reply: Reply, facts_digest: str) -> Envelope:
        addressing = (self.channel, reply.account, self.contact)
        return Envelope(self.id, version, *addressing, reply.subject, reply.text, facts_digest, reply.references)
