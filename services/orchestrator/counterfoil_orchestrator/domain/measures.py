"""What a change to a task adds to the metrics. Every label is a branch, or a code from a fixed list."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.drafting_events import Deferred, HandedOff, LookedUp
from counterfoil_orchestrator.domain.material import LookupOutcome
from counterfoil_orchestrator.domain.states import ENDED, State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.domain.transitions import Event

CALLED = ("lookup", "retrieval", "sender", "model")


class Metric(StrEnum):
    LOOKUP_FAILURES = "counterfoil.lookup.failures"
    VALIDATION_FAILURES = "counterfoil.validation.failures"
    HANDOFFS = "counterfoil.handoffs"
    TASK_CALLS = "counterfoil.task.calls"
    OVERDUE_TASKS = "counterfoil.tasks.overdue"
    UNKNOWN_SENDS = "counterfoil.sends.unknown"


@dataclass(frozen=True)
class Measure:
    metric: Metric
    labels: Mapping[str, str]
    value: int = 1


def measures_of(before: Task, event: Event, after: Task) -> Iterator[Measure]:
    for outcome in _failed_lookups(before, event):
        yield Measure(Metric.LOOKUP_FAILURES, {"outcome": outcome.value})
    yield from _new_findings(before, after)
    counted_there = {it.forward.handoff_reason for it in after.inputs[-1:] if it.forward}
    if (reason := after.timeline[-1].handoff_reason) and reason not in counted_there:
        yield Measure(Metric.HANDOFFS, {"reason": reason})
    # A failed delivery can reopen a task, which must not then count twice.
    if after.state in ENDED and after.is_counted and not any(it.state in ENDED for it in before.timeline):
        yield from (Measure(Metric.TASK_CALLS, {"service": it}, after.calls.get(it, 0)) for it in CALLED)


def validation_failure(author: str, reason: str) -> Measure:
    return Measure(Metric.VALIDATION_FAILURES, {"author": author, "reason": reason})


def _failed_lookups(before: Task, event: Event) -> Iterator[LookupOutcome]:
    match event:
        case LookedUp(material=material):
            yield from (it.outcome for it in material.lookups if it.outcome is not LookupOutcome.FOUND)
            if material.outages:
                yield LookupOutcome.UNAVAILABLE
        # A step is also put off when the sender is down, and after a fault of Counterfoil's own.
        case Deferred(why=why) if before.state is not State.SENDING and why != handoff.INTERNAL_ERROR.detail:
            yield LookupOutcome.UNAVAILABLE
        case HandedOff() if event.handoff.is_an_outage:
            yield LookupOutcome.UNAVAILABLE


def _new_findings(before: Task, after: Task) -> Iterator[Measure]:
    """A finding that one version carries over to the next is not another failure."""
    known = {(it.kind, it.claim) for draft in before.drafts[-1:] for it in draft.reply.findings}
    for reply in (draft.reply for draft in after.drafts[len(before.drafts) :]):
        author = "model" if reply.worded_by else "template" if reply.text == reply.template_text else "staff"
        yield from (validation_failure(author, it.kind) for it in reply.findings if (it.kind, it.claim) not in known)
