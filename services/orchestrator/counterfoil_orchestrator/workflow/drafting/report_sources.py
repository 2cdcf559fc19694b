"""Collects what a report for the owner rests on, from one branch and from the whole days before it was started."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, time, timedelta

from counterfoil_orchestrator.domain.material import Source
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.replies.answer.own_routes import reports
from counterfoil_orchestrator.replies.answer.parts import Part
from counterfoil_orchestrator.replies.answer.wording import moment_in_words
from counterfoil_orchestrator.replies.own_route import Report, Topic
from counterfoil_orchestrator.store import summaries, tasks
from counterfoil_orchestrator.store.summaries import Counted
from counterfoil_orchestrator.workflow.desk import Desk

MOST_ASKED_AGAIN = 30
"""Each costs a search at every recheck. The rest are listed as they stood when they were asked."""


def collect(
    desk: Desk, lookup: LookupGateway, answer_now: Callable[[str], Part], task: Task, report: Report
) -> tuple[Source, ...]:
    """Questions and orders are read again, so what has since been put right is left out. May raise `Unavailable`."""
    zone = desk.settings.branches[task.branch].timezone
    end = datetime.combine(task.created_at.astimezone(zone).date(), time.min, zone)
    start = end - timedelta(days=report.days)
    with desk.database.read() as connection:
        counted = [it for it in summaries.begun_since(connection, [task.branch], start) if it.created_at < end]
    counted.sort(key=lambda it: (it.created_at, it.task_id))
    first, last = (moment_in_words(it.date(), desk.settings.country, end) for it in (start, end - timedelta(days=1)))

    found = {
        Topic.FIGURES: [reports.figures([it.outcome for it in counted if it.outcome.is_counted], f"{first} to {last}")]
    }
    if {Topic.UNANSWERED_QUESTIONS, Topic.PASSAGES_THAT_DISAGREE} & set(report.sources):
        gaps = list(dict.fromkeys(_gaps(counted, answer_now)))
        found[Topic.UNANSWERED_QUESTIONS] = [it for it in gaps if not it.is_a_disagreement]
        found[Topic.PASSAGES_THAT_DISAGREE] = [it for it in gaps if it.is_a_disagreement]
    if Topic.RECORDS_THAT_CONFLICT in report.sources:
        found[Topic.RECORDS_THAT_CONFLICT] = list(_conflicts(desk, lookup, task.branch, counted))
    return tuple(source for topic in dict.fromkeys(report.sources) for source in reports.shortened(found[topic]))


def _gaps(counted: Sequence[Counted], answer_now: Callable[[str], Part]) -> Iterator[Source]:
    asked = {question: it.task_id for it in counted for question in it.outcome.unanswered}
    for number, (question, task_id) in enumerate(asked.items()):
        part = answer_now(question) if number < MOST_ASKED_AGAIN else Part()
        if part.unanswered and part.unanswered.reason == "passages_disagree" and len(part.evidence.passages) == 2:
            yield reports.disagreement(*part.evidence.passages)
        elif not part.is_ready:
            yield reports.unanswered(question, task_id)


def _conflicts(desk: Desk, lookup: LookupGateway, branch: str, counted: Sequence[Counted]) -> Iterator[Source]:
    with desk.database.read() as connection:
        enquiries = tasks.load_all(connection, [it.task_id for it in counted])
    seen = (order for task in enquiries for draft in task.drafts for order in draft.reply.evidence.orders)
    for number in sorted({order.id for order in seen if any(it.conflicting for it in order.items)}):
        if (order := lookup.order(branch, number)) and any(it.conflicting for it in order.items):
            yield reports.conflict(order)
