"""Every kind of task that can come to be, found by applying every event to every kind found so far."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import product

from counterfoil.errors import CounterfoilError
from counterfoil_orchestrator.domain import drafting_events as drafting
from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain import sending_events as sending
from counterfoil_orchestrator.domain import staff_events as staff
from counterfoil_orchestrator.domain.complaint_events import ComplaintCleared, ComplaintMarked
from counterfoil_orchestrator.domain.draft import Finding, OpenQuestion, QuestionKind, Reply
from counterfoil_orchestrator.domain.enquiry import Input, Reading
from counterfoil_orchestrator.domain.evidence import Evidence
from counterfoil_orchestrator.domain.forwarding import Forwarded
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.notice import Address, Notice
from counterfoil_orchestrator.domain.notice_events import Held, Withdrawn, open_notice
from counterfoil_orchestrator.domain.sending import Approval, Delivery, Operation, Receipt, SendOutcome
from counterfoil_orchestrator.domain.staff import Actor
from counterfoil_orchestrator.domain.states import DISPATCHING, PREPARING, Signal, State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.domain.transitions import Event, apply, open_task

NOW = datetime(2026, 3, 3, 10, 0, tzinfo=UTC)
DELAY = timedelta(seconds=1)

READY = Reply("It is ready.", "sandbox", evidence=Evidence(misses=("2 denied",)))
FINDING = Finding("stage", 6, 11, "ready", "It is not.")
UNSURE = READY.asking(OpenQuestion(QuestionKind.ESTIMATE, "When?"))
WHICH = Reply("Which order?", "sandbox", asks_for_detail=True)
REPLIES = (READY, UNSURE, WHICH)
ELSEWHERE = handoff.Handoff(handoff.OTHER_BRANCH, "Another branch has 2.", "Forward it.")
PROPOSALS = [*product(REPLIES, (None, ELSEWHERE)), (READY, handoff.DEADLINE), (Reply("", "sandbox"), handoff.DEADLINE)]


@dataclass(frozen=True)
class Step:
    before: Task
    event: Event
    after: Task


def accepted(approval_id, delivery):
    return Operation(approval_id, SendOutcome.ACCEPTED, receipt=Receipt("sandbox", "m1", NOW, True, delivery))


def every_event(task):
    """At least one event for each trigger, whatever the table says of it."""
    draft = task.draft
    version, digest = (draft.version, draft.digest) if draft else (0, "")
    approval = Approval(f"a{len(task.approvals)}", version, digest, Actor("1", "Clerk"), NOW, NOW + DELAY, True)
    yield from (staff.Approved(approval), staff.TakenUp(draft.reply if draft else READY))
    yield from (staff.Rejected("No."), staff.Corrected(("1",), ""), staff.Retried(), staff.ReturnedToReview())
    yield from (staff.Cancelled("No."), staff.Closed("Done."), staff.MarkedSent())
    yield from (Forwarded("West", keeps_part) for keeps_part in (False, True))
    # An edit changes only the text and its findings.
    edited = draft.reply if draft else WHICH if task.state is State.AWAITING_IDENTIFICATION else READY
    yield from (staff.Edited(replace(edited, findings=findings)) for findings in ((), (FINDING,)))
    for kind in (drafting.Drafted, staff.Refreshed, staff.Answered):
        yield from (kind(reply, "Because.", why) for reply, why in PROPOSALS)
    for reply, why in PROPOSALS if task.state not in PREPARING else ():
        kind = staff.AlternativeTakenUp if task.handoff and not why else staff.AlternativeChosen
        yield from [kind(reply, "Chosen.", why, about="Another")] if reply.text else ()
    yield from (
        drafting.MessageJoined(Input(1, NOW, "Hello?")),
        drafting.Routed(Reading()),
        drafting.LookedUp(Material()),
    )
    yield from (drafting.Deferred("Down.", DELAY), drafting.HandedOff(handoff.DEADLINE))
    yield from (sending.Granted(), sending.Stopped(), sending.Lapsed("Expired."), sending.Restored())
    yield sending.Doubted("Another may have gone.")
    yield from (ComplaintMarked(NOW), ComplaintCleared())
    yield from (Held(NOW + DELAY), Withdrawn("Collected."))
    for outcome in [it for it in SendOutcome if it is not SendOutcome.ACCEPTED]:
        for sealed in (True,) if outcome is SendOutcome.REFUSED else (False, True):
            yield sending.Reported(Operation(task.approval_id, outcome, sealed), DELAY)
    for delivery in (Delivery.DELIVERED, Delivery.FAILED):
        yield sending.Reported(accepted(task.approval_id, delivery), DELAY)
        yield from (sending.LateReport(accepted(it.id, delivery)) for it in task.approvals)


def can_arise(task, event):
    """Leaves out what the sender's ledger, the dispatcher or the inbox would never produce."""
    known = task.operation(task.approval_id)
    sealed = bool(known and known.sealed)
    if task.notice and getattr(event, "reply", READY).asks_for_detail:
        return False
    match event.trigger:
        case Signal.HELD | Signal.WITHDRAWN:
            return bool(task.notice)
        case Signal.COMPLAINT_MARKED:
            return not task.complaint_since
        case Signal.MESSAGE:
            return task.takes_messages
        case Signal.GRANTED:
            return not (task.must_stop or sealed)
        case Signal.STOPPED:
            return task.must_stop or sealed
        case Signal.DRAFTED | Signal.LAPSED | Signal.HANDED_OFF | Signal.DEFERRED if task.state is State.APPROVED:
            return not task.must_stop
        case Signal.REPORTED:
            is_final = sealed and known.outcome not in (SendOutcome.PENDING, SendOutcome.UNKNOWN)
            stays_sealed = event.operation.is_over or not sealed
            may_be_granted = task.attempts_at(task.approval_id) > 0 or task.is_approval_in_doubt
            return may_be_granted and stays_sealed and not is_final
        case Signal.LATE_REPORT:
            known = task.operation(event.operation.id)
            is_current = task.state in DISPATCHING and event.operation.id == task.approval_id
            may_have_gone = known and known.outcome in (SendOutcome.UNKNOWN, SendOutcome.ACCEPTED)
            return bool(may_have_gone and not is_current and event.operation.is_news_after(known))
    return True


def _kind(task):
    """What the rules look at, made coarse enough for the search to be quick."""
    reply = task.draft and (task.draft.reply.asks_for_detail, bool(task.draft.reply.open_questions))
    if task.state in DISPATCHING:
        known = task.operation(task.approval_id)
        send = (task.is_live(task.approval_id), known and known.sealed, bool(task.held_inputs))
        ending, late = task.ending and task.ending.state, task.late_receipt_id and _send(task, task.late_receipt_id)
        doubt = any(_in_doubt(task, it.id) for it in task.approvals[:-1])
        return task.kind, task.state, reply, send, ending, late, doubt, task.may_have_sent, task.complaint_since
    earlier = next((_send(task, it.id) for it in reversed(task.approvals) if _in_doubt(task, it.id)), None)
    return task.kind, task.state, reply, earlier, task.may_have_sent, task.handoff == ELSEWHERE, task.complaint_since


def _in_doubt(task, approval_id):
    known = task.operation(approval_id)
    return bool(known and known.outcome is SendOutcome.UNKNOWN)


def _send(task, approval_id):
    draft = task.drafts[task.require_approval(approval_id).draft_version - 1]
    return draft.reply.asks_for_detail, draft.input_version == len(task.inputs) - task.held_inputs


@cache
def explore():
    """The tasks, and every step from each."""
    tasks = [
        open_task("t1", "main", "sms", "+16145550101", (Input(1, NOW, "Ready?"),), NOW),
        open_notice("t2", "main", Notice("1", NOW, after_days=0), Address("sms", "+16145550101"), Material(), NOW),
    ]
    kinds, steps = set(map(_kind, tasks)), []
    for task in tasks:
        for event in every_event(task):
            if can_arise(task, event):
                with suppress(CounterfoilError):
                    steps.append(Step(task, event, after := apply(task, event, NOW)))
                    if _kind(after) not in kinds:
                        kinds.add(_kind(after))
                        tasks.append(after)
    return tasks, steps
