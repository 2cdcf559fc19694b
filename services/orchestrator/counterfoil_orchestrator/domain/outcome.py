"""How an enquiry has gone so far, and the figures that an owner reads about many of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from statistics import median

from counterfoil_orchestrator.domain.states import IN_REVIEW, Action, Signal, State
from counterfoil_orchestrator.domain.task import Task


@dataclass(frozen=True)
class Outcome:
    is_counted: bool
    """False if another task stands for the same enquiry in the figures."""
    covered: bool
    approval_seconds: float | None
    unedited: bool
    handoff_reasons: Sequence[str]
    lookup_failed: bool
    validation_failed: bool
    send_unknown: bool
    unanswered: Sequence[str]


@dataclass(frozen=True)
class Figures:
    """`report_service.proto` says what each one counts."""

    enquiries: int
    covered: int
    approved: int
    approved_unedited: int
    approved_on_target: int
    approval_seconds: float | None
    review_seconds: float | None
    lookup_failures: int
    validation_failures: int
    unknown_sends: int


@dataclass(frozen=True)
class NoticeFigures:
    raised: int
    sent: int
    called_off: int


def outcome_of(task: Task) -> Outcome:
    # A draft that staff bring about in an enquiry is an alternative that they chose.
    events = [Action.EDIT if it.event == Signal.DRAFTED and it.actor.staff_id else it.event for it in task.timeline]
    before_approval = events[: events.index(Action.APPROVE)] if task.approvals else events
    stops = (it.state for it in task.timeline if it.state in IN_REVIEW or it.state is State.HUMAN_HANDOFF)
    reasons = list(dict.fromkeys(it.handoff_reason for it in task.timeline if it.handoff_reason))
    retried = any(it.event == Signal.DEFERRED and it.state is not State.SENDING for it in task.timeline)
    began = min([task.created_at, *(it.received_at for it in task.inputs if it.forward)])
    return Outcome(
        is_counted=task.is_counted,
        covered=next(stops, None) in IN_REVIEW,
        approval_seconds=(task.approvals[0].approved_at - began).total_seconds() if task.approvals else None,
        unedited=not {Action.EDIT, Action.REJECT} & set(before_approval),
        handoff_reasons=reasons,
        lookup_failed=retried or any(reason.endswith("_unavailable") for reason in reasons),
        validation_failed=any(draft.reply.findings for draft in task.drafts),
        send_unknown=any(it.state is State.SEND_UNKNOWN for it in task.timeline),
        unanswered=list(dict.fromkeys(asked for draft in task.drafts for asked in draft.reply.unanswered)),
    )


def figures(outcomes: Sequence[Outcome], review_seconds: Sequence[float], target: timedelta) -> Figures:
    """A failure counts in whichever of an enquiry's tasks it came."""
    enquiries = [it for it in outcomes if it.is_counted]
    waits = [it.approval_seconds for it in enquiries if it.approval_seconds is not None]
    return Figures(
        enquiries=len(enquiries),
        covered=sum(it.covered for it in enquiries),
        approved=len(waits),
        approved_unedited=sum(it.unedited for it in enquiries if it.approval_seconds is not None),
        approved_on_target=sum(wait <= target.total_seconds() for wait in waits),
        approval_seconds=median(waits) if waits else None,
        review_seconds=median(review_seconds) if review_seconds else None,
        lookup_failures=sum(it.lookup_failed for it in outcomes),
        validation_failures=sum(it.validation_failed for it in outcomes),
        unknown_sends=sum(it.send_unknown for it in outcomes),
    )


def notice_figures(states: Sequence[State]) -> NoticeFigures:
    called_off = states.count(State.CANCELLED) + states.count(State.CLOSED)
    return NoticeFigures(len(states), states.count(State.SENT), called_off)
