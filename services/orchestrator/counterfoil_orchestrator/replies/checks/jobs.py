"""What the evidence holds about each item, in the form that the checks compare and explain."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass

from counterfoil_orchestrator.domain.draft import QuestionKind
from counterfoil_orchestrator.domain.evidence import OPEN_PHASES, Evidence, Item, Phase
from counterfoil_orchestrator.replies.checks.moments import spell
from counterfoil_orchestrator.replies.checks.spans import fold
from counterfoil_orchestrator.replies.parts import Context

_PHASE_WORDS = {
    Phase.UNKNOWN: "at a stage that the records leave unclear",
    Phase.RECEIVED: "booked in",
    Phase.IN_PROGRESS: "in progress",
    Phase.WAITING_ON_CUSTOMER: "waiting for the customer's answer",
    Phase.READY: "ready to collect",
    Phase.NOT_REPAIRED: "not repaired, and can be collected",
    Phase.COLLECTED: "already collected",
    Phase.CANCELLED: "cancelled",
}


@dataclass(frozen=True)
class Promise:
    date: dt.date
    time: dt.time | None
    confirmed: bool
    """False for a clerk's estimate."""


@dataclass(frozen=True)
class Job:
    """One item of one order, or an order number that was not found."""

    order_id: str
    item: str = ""
    phase: Phase = Phase.UNKNOWN
    says: str = ""
    promise: Promise | None = None
    found: bool = True

    @property
    def label(self) -> str:
        return f"{self.order_id} ({self.item})" if self.item else self.order_id

    @property
    def wording(self) -> str:
        """What it `says`, as that would be found in a draft."""
        return fold(self.says).strip(" .")

    @property
    def stage(self) -> str:
        return self.says or _PHASE_WORDS[self.phase]


def jobs_in(evidence: Evidence, context: Context) -> list[Job]:
    estimates = {
        answer.question_id: Promise(answer.date, answer.time, confirmed=False) if answer.yes and answer.date else None
        for answer in evidence.answers
    }
    found = [
        _job(order.id, item, estimates.get(f"{QuestionKind.ESTIMATE}:{order.id}"), context)
        for order in evidence.orders
        for item in order.items
    ]
    missed = (miss.rpartition(" ")[0] for miss in evidence.misses)
    return found + [Job(number, found=False) for number in missed if any(map(str.isdigit, number))]


def _job(order_id: str, item: Item, estimate: Promise | None, context: Context) -> Job:
    if item.conflicting:
        return Job(order_id, item.name)
    promise = estimate if item.phase in OPEN_PHASES or item.phase == Phase.UNKNOWN else None
    if item.collection_at:
        local = item.collection_at.astimezone(context.now.tzinfo)
        promise = Promise(local.date(), None if local.time() == dt.time.min else local.time(), confirmed=True)
    return Job(order_id, item.name, item.phase, item.says, promise)


def stages_of(jobs: Iterable[Job]) -> str:
    lines = (f"{job.label} is {job.stage}." if job.found else f"{job.label} was not found." for job in jobs)
    return " ".join(lines) or "No order was looked up for this reply."


def promises_of(jobs: Iterable[Job], country: str) -> str:
    def line(job: Job) -> str:
        if not (promise := job.promise):
            return f"{job.label} has no confirmed time or estimate."
        when = spell(promise.date, promise.time, country) + ("" if promise.time else ", with no time of day")
        return f"{job.label} is {'confirmed' if promise.confirmed else 'estimated'} for {when}."

    return " ".join(map(line, jobs)) or "The evidence has no date or time."
