"""Which part of the inbox a task is in, and how far up."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from counterfoil_orchestrator.domain.handoff import Urgency
from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.domain.states import ENDED, IN_REVIEW, State
from counterfoil_orchestrator.domain.task import Task

MOST_WEIGHT = 100

_URGENCY = {Urgency.LOW: 0.0, Urgency.NORMAL: 0.4, Urgency.HIGH: 1.0}


class Queue(StrEnum):
    DECISION = "decision"
    READY = "ready"
    WAITING = "waiting"
    PROBLEMS = "problems"
    DONE = "done"


@dataclass(frozen=True)
class Weights:
    """With these, a complaint is ahead of anything else, and a message that needs no reply behind it."""

    age: float = 4
    urgency: float = 12
    collection_today: float = 2
    value: float = 1


@dataclass(frozen=True)
class Factor:
    name: str
    value: float
    weight: float


@dataclass(frozen=True)
class Standing:
    """What a score is made from. It is stored unweighted, so that new weights and the passing of time need no write."""

    waiting_since: datetime
    urgency: str
    collection_at: datetime | None
    quoted: float
    priorities: Mapping[str, float] | None = None
    """The points that the shop's own routes add, by name."""

    def factors(self, weights: Weights, now: datetime, deadline: timedelta, large_quote: float) -> tuple[Factor, ...]:
        """`now` is in the branch's time zone."""
        collection_day = self.collection_at and self.collection_at.astimezone(now.tzinfo).date()
        values = {
            "age": (now - self.waiting_since) / deadline,
            "urgency": _URGENCY[Urgency(self.urgency)],
            "collection_today": float(collection_day == now.date()),
            "value": self.quoted / large_quote,
        }
        return (
            *(Factor(name, min(max(it, 0), 1), getattr(weights, name)) for name, it in values.items()),
            *(Factor(name, 1, points) for name, points in (self.priorities or {}).items()),
        )


def score(factors: tuple[Factor, ...]) -> float:
    return sum(factor.value * factor.weight for factor in factors)


def standing_of(task: Task) -> Standing:
    evidence = task.draft.reply.evidence if task.draft else None
    items = [item for order in evidence.orders for item in order.items] if evidence else []
    to_come = min((it.collection_at for it in items if it.collection_at), default=None)
    missed = max((it.missed_collection_at for it in items if it.missed_collection_at), default=None)
    routes = evidence.routes if evidence else ()
    return Standing(
        waiting_since=task.waiting_since,
        urgency=_urgency(task),
        collection_at=to_come or missed,
        quoted=float(evidence.quote.total_with_tax) if evidence and evidence.quote else 0,
        priorities={f"{it.route}.{name}": points for it in routes for name, points in it.priorities},
    )


def _urgency(task: Task) -> Urgency:
    if task.complaint_since and task.kind is Kind.ENQUIRY:
        return Urgency.HIGH
    return task.handoff.urgency if task.handoff else Urgency.NORMAL if task.kind is Kind.ENQUIRY else Urgency.LOW


def queue_of(task: Task) -> Queue:
    if task.state in ENDED:
        return Queue.DONE
    if task.state in (State.APPROVED, State.SENDING):
        has_stalled = task.run.setbacks or task.attempts_at(task.approval_id) > (task.state is State.SENDING)
        return Queue.PROBLEMS if has_stalled else Queue.DONE
    if task.state is State.SEND_UNKNOWN or (task.handoff and task.handoff.is_a_fault):
        return Queue.PROBLEMS
    if task.state in IN_REVIEW:
        if task.draft is None:
            return Queue.WAITING
        return Queue.DECISION if task.draft.reply.needs_decision or task.complaint_since else Queue.READY
    return Queue.DECISION
