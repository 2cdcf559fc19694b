"""Everything that one contact and one branch have said to each other. It is read from their tasks, and never stored."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from heapq import merge

from counterfoil.digest import digest_of
from counterfoil_orchestrator.domain.draft import Reply
from counterfoil_orchestrator.domain.enquiry import Attachment, Input, Topic
from counterfoil_orchestrator.domain.evidence import ContactMatch
from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.domain.sending import Approval, Delivery, Operation, SendOutcome
from counterfoil_orchestrator.domain.staff import CUSTOMER, Actor
from counterfoil_orchestrator.domain.states import Action, Signal
from counterfoil_orchestrator.domain.task import Task
from counterfoil_shop.contacts import in_punycode


class TurnKind(StrEnum):
    MESSAGE = "message"
    REPLY = "reply"
    NOTICE = "notice"
    FORWARD = "forward"
    NOTE = "note"


class SendStatus(StrEnum):
    SENDING = "sending"
    SENT = "sent"
    DELIVERED = "delivered"
    FAILED = "failed"
    UNKNOWN = "unknown"


_FROM_THE_TIMELINE: dict[str, TurnKind] = {
    Action.FORWARD: TurnKind.FORWARD,
    Action.CLOSE: TurnKind.NOTE,
    Signal.COMPLAINT_CLEARED: TurnKind.NOTE,
}


@dataclass(frozen=True)
class Turn:
    """`conversation_service.proto` says what each field holds."""

    task_id: str
    kind: TurnKind
    at: datetime
    by: Actor
    text: str
    subject: str = ""
    attachments: tuple[Attachment, ...] = ()
    status: SendStatus | None = None
    reason: str = ""
    topic: Topic = Topic()  # noqa: RUF009 (frozen, so safe to share)
    references: str = ""
    approval_id: str = ""
    from_branch: str = ""

    @property
    def id(self) -> str:
        """A message that has passed into a follow-up task is in two tasks, and is one turn."""
        return self.approval_id or digest_of([self.kind, self.at.timestamp(), self.text])[:32]

    @property
    def has_arrived(self) -> bool:
        return self.status in (SendStatus.SENT, SendStatus.DELIVERED)

    @property
    def may_have_arrived(self) -> bool:
        return self.status not in (None, SendStatus.FAILED)


def conversation_key(branch: str, contact: str) -> str:
    with suppress(UnicodeError):  # a provider can hand in a sender that is no address at all
        contact = in_punycode(contact)
    return digest_of([branch, contact])


def conversation_of(task: Task) -> str | None:
    """A report goes to an owner, and an erased task no longer has a contact."""
    return conversation_key(task.branch, task.contact) if task.contact and task.kind is not Kind.REPORT else None


def latest_first(tasks: Iterable[Task]) -> Iterator[Turn]:
    """The turns of tasks that come last changed first. It takes no more of the tasks than the turns asked for need.

    No turn is later than its task's last change, so those that are later than the next task's are in their place.
    """
    waiting: dict[str, Turn] = {}
    for task in tasks:
        while waiting and (latest := max(waiting.values(), key=lambda it: it.at)).at > task.updated_at:
            yield waiting.pop(latest.id)
        for turn in reversed(turns_of(task)):
            waiting.pop(turn.id, None)
            waiting[turn.id] = turn
    yield from sorted(waiting.values(), key=lambda it: it.at, reverse=True)


def with_forwarded(branch: str, turns_at: Callable[[str], Iterator[Turn]]) -> Iterator[Turn]:
    """A branch's turns, latest first, and below each forward to it what had been said where that came from."""
    turns, branches, seen = turns_at(branch), {"", branch}, set()
    while turn := next(turns, None):
        if turn.from_branch not in branches:
            branches.add(turn.from_branch)
            brought = _brought_by(turn, turns_at(turn.from_branch))
            turns = merge(turns, brought, key=lambda it: it.at, reverse=True)
        if turn.id not in seen:
            seen.add(turn.id)
            yield turn


def _brought_by(forward: Turn, theirs: Iterable[Turn]) -> Iterator[Turn]:
    """Only what the customer wrote or was sent, and the forwards that led there. The rest is that branch's own."""
    for it in theirs:
        was_sent = it.has_arrived or it.status is SendStatus.UNKNOWN
        if it.at <= forward.at and (was_sent or it.kind is TurnKind.MESSAGE or it.from_branch):
            source = it.from_branch or forward.from_branch
            yield replace(it, task_id=forward.task_id, from_branch=source, topic=Topic(), reason="")


def turns_of(task: Task) -> list[Turn]:
    """Oldest first."""
    turns: list[Turn] = []
    for version, said in enumerate((None, *task.inputs)):
        turns += _said(task, said) if said else ()
        answering = (it for it in task.approvals if task.drafts[it.draft_version - 1].input_version == version)
        turns += filter(None, (_sent(task, it) for it in answering))
    for came in dict.fromkeys(it.forward for it in task.inputs if it.forward):
        turns.append(Turn(task.id, TurnKind.FORWARD, came.at, came.by, came.note, from_branch=came.from_branch))
    for entry in task.timeline:
        if kind := _FROM_THE_TIMELINE.get(entry.event):
            turns.append(Turn(task.id, kind, entry.at, entry.actor, entry.note))
    return sorted(turns, key=lambda it: it.at)


def _said(task: Task, it: Input) -> Iterator[Turn]:
    numbers = ", ".join(it.order_ids)
    if it.corrected_by:
        note = f"Corrected this to: {' '.join(filter(None, [numbers, it.text]))}"
        yield Turn(task.id, TurnKind.NOTE, it.received_at, it.corrected_by, note)
        return
    if it.start:
        note = it.start.in_words + (f" It is about {numbers}." if numbers else "")
        yield Turn(task.id, TurnKind.NOTE, it.received_at, it.start.by, note)
    if it.text or not it.start:
        by = it.started_by or CUSTOMER
        yield Turn(
            task.id, TurnKind.MESSAGE, it.received_at, by, it.text, it.subject, it.attachments, references=it.references
        )


def _sent(task: Task, approval: Approval) -> Turn | None:
    """None unless there was an attempt to send it."""
    operation = task.operation(approval.id)
    at = next((it.granted_at for it in task.attempts if it.approval_id == approval.id), None)
    if operation and operation.outcome is SendOutcome.NOT_ATTEMPTED and operation.sealed:
        return None
    if at is None and operation is None:  # a restore can lose the attempt and keep the sender's word of it
        return None
    status = _status(operation)
    if status is SendStatus.UNKNOWN and _was_marked_sent(task, approval):
        status = SendStatus.SENT
    reply = task.drafts[approval.draft_version - 1].reply
    return Turn(
        task.id,
        TurnKind.NOTICE if task.notice else TurnKind.REPLY,
        at or approval.approved_at,
        approval.approver,
        reply.text,
        reply.subject,
        status=status,
        reason=operation.reason if operation and status in (SendStatus.FAILED, SendStatus.UNKNOWN) else "",
        topic=_topic(reply),
        approval_id=approval.id,
    )


def _status(operation: Operation | None) -> SendStatus:
    if operation is None:
        return SendStatus.SENDING
    if operation.receipt:
        reported = {Delivery.DELIVERED: SendStatus.DELIVERED, Delivery.FAILED: SendStatus.FAILED}
        return reported.get(operation.receipt.delivery, SendStatus.SENT)
    if operation.outcome is SendOutcome.UNKNOWN:
        return SendStatus.UNKNOWN
    is_given_up = operation.sealed and operation.outcome is not SendOutcome.PENDING
    return SendStatus.FAILED if is_given_up or operation.outcome is SendOutcome.REFUSED else SendStatus.SENDING


def _was_marked_sent(task: Task, approval: Approval) -> bool:
    approvals, current = iter(task.approvals), None
    for entry in task.timeline:
        if entry.event == Action.APPROVE:
            current = next(approvals)
        elif entry.event == Action.MARK_SENT and current == approval:
            return True
    return False


def _topic(reply: Reply) -> Topic:
    """An order that is not known to be theirs counts only if they were told its number."""
    evidence = reply.evidence
    return Topic(
        tuple(it.id for it in evidence.orders if it.contact_match is ContactMatch.SAME or it.id in reply.text),
        tuple(line.service for line in evidence.quote.lines) if evidence.quote else (),
        tuple(dict.fromkeys(it.source for it in evidence.passages)),
    )
