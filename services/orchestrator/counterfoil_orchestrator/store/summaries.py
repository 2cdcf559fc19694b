"""One row for each task, derived from it at every change, by which the inbox and the reports find and count."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from typing import TypeVar

from sqlalchemy import ColumnElement, Connection, func, select

from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.domain.outcome import Outcome, outcome_of
from counterfoil_orchestrator.domain.queues import Queue, Standing, queue_of, standing_of
from counterfoil_orchestrator.domain.states import State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.store.schema import summaries, tasks, viewings
from counterfoil_orchestrator.store.tasks import IS_UNFINISHED
from counterfoil_service import rows

Part = TypeVar("Part", Standing, Outcome)

_IS_NOTICE = summaries.c.kind.in_([Kind.READY_NOTICE, Kind.REMINDER])


@dataclass(frozen=True)
class Queued:
    task_id: str
    branch: str
    standing: Standing


@dataclass(frozen=True)
class Counted:
    task_id: str
    branch: str
    created_at: datetime
    outcome: Outcome
    review_seconds: float | None


def record(connection: Connection, before: Task | None, after: Task) -> None:
    row = vars(standing_of(after)) | vars(outcome_of(after))
    row |= {"queue": queue_of(after), "updated_at": after.updated_at, "waits_on_staff": after.waits_on_staff}
    row["words"] = _words(after)
    if before is None:
        identity = {"task_id": after.id, "branch": after.branch, "created_at": after.created_at, "kind": after.kind}
        rows.add(connection, summaries, row | identity)
    else:
        rows.change(connection, summaries, row, task_id=after.id)


def queued(
    connection: Connection, branches: Collection[str], queue: Queue, terms: Sequence[str], hidden: Collection[Kind] = ()
) -> list[Queued]:
    columns = (summaries.c[name] for name in ("task_id", "branch", *(it.name for it in fields(Standing))))
    found = connection.execute(select(*columns).where(*_matching(branches, queue, terms, hidden)))
    return [Queued(row.task_id, row.branch, _part(Standing, row)) for row in found]


def latest(
    connection: Connection,
    branches: Collection[str],
    queue: Queue | None,
    terms: Sequence[str],
    page: slice,
    hidden: Collection[Kind] = (),
) -> Sequence[str]:
    query = select(summaries.c.task_id).where(*_matching(branches, queue, terms, hidden))
    query = query.order_by(summaries.c.updated_at.desc(), summaries.c.task_id).slice(page.start, page.stop)
    return connection.scalars(query).all()


def sizes(connection: Connection, branches: Collection[str], hidden: Collection[Kind] = ()) -> dict[Queue, int]:
    """Of every queue but the one that only grows."""
    found = {queue: 0 for queue in Queue if queue is not Queue.DONE}
    query = select(summaries.c.queue, func.count()).where(
        summaries.c.queue.in_(found), *_matching(branches, hidden=hidden)
    )
    return found | {Queue(queue): size for queue, size in connection.execute(query.group_by(summaries.c.queue))}


def begun_since(connection: Connection, branches: Collection[str], start: datetime) -> list[Counted]:
    """The tasks of enquiries, latest first. Not every one `is_counted`."""
    viewed = select(func.sum(viewings.c.seconds)).where(viewings.c.task_id == summaries.c.task_id).scalar_subquery()
    columns = (summaries.c[name] for name in ("task_id", "branch", "created_at", *(it.name for it in fields(Outcome))))
    query = select(*columns, viewed.label("viewed")).where(summaries.c.created_at >= start, *_matching(branches))
    query = query.where(summaries.c.kind == Kind.ENQUIRY)
    found = connection.execute(query.order_by(summaries.c.created_at.desc()))
    return [Counted(row.task_id, row.branch, row.created_at, _part(Outcome, row), row.viewed) for row in found]


def notices_since(connection: Connection, branch: str, start: datetime) -> list[State]:
    query = select(tasks.c.state).join(summaries).where(_IS_NOTICE, summaries.c.created_at >= start)
    return [State(it) for it in connection.scalars(query.where(*_matching([branch])))]


def notices_in(connection: Connection, branch: str, states: Collection[State]) -> Sequence[str]:
    query = select(tasks.c.id).where(tasks.c.state.in_(states), _summarised(_IS_NOTICE, summaries.c.branch == branch))
    return connection.scalars(query.order_by(tasks.c.position)).all()


def done(connection: Connection, branch: str, term: str, since: datetime) -> Sequence[str]:
    """The tasks done since then whose words include `term`, latest first."""
    query = select(summaries.c.task_id).where(summaries.c.updated_at >= since, *_matching([branch], Queue.DONE, [term]))
    return connection.scalars(query.order_by(summaries.c.updated_at.desc())).all()


def waiting_from_before(connection: Connection, branches: Collection[str], moment: datetime) -> int:
    late = _summarised(summaries.c.waits_on_staff, summaries.c.waiting_since < moment, *_matching(branches))
    return connection.scalar(select(func.count()).select_from(tasks).where(IS_UNFINISHED, late)) or 0


def in_state(connection: Connection, branches: Collection[str], state: State) -> int:
    theirs = _summarised(*_matching(branches))
    return connection.scalar(select(func.count()).select_from(tasks).where(tasks.c.state == state, theirs)) or 0


def _summarised(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """For tasks that are found by their state. Given a join, SQLite would go through the branch's whole past."""
    return select(summaries.c.task_id).where(summaries.c.task_id == tasks.c.id, *conditions).correlate(tasks).exists()


def _matching(
    branches: Collection[str], queue: Queue | None = None, terms: Sequence[str] = (), hidden: Collection[Kind] = ()
) -> list[ColumnElement[bool]]:
    return [
        summaries.c.branch.in_(branches),
        *([summaries.c.kind.not_in(hidden)] if hidden else []),
        *([summaries.c.queue == queue] if queue else []),
        *(summaries.c.words.contains(term.casefold(), autoescape=True) for term in terms),
    ]


def _part(kind: type[Part], row: object) -> Part:
    return kind(**{it.name: getattr(row, it.name) for it in fields(kind)})


def _words(task: Task) -> str:
    found = [order for draft in task.drafts for order in draft.reply.evidence.orders]
    orders, items = [it.id for it in found], (item.name for it in found for item in it.items)
    orders += [task.notice.number] if task.notice else []
    # A clerk may type "wo10421" for "WO-10421".
    unpunctuated = ("".join(filter(str.isalnum, number)) for number in orders)
    said = (part for it in task.inputs for part in (it.subject, it.text, *it.order_ids))
    replied = (draft.reply.text for draft in task.drafts)
    return "\n".join(dict.fromkeys([task.id, task.contact, *orders, *unpunctuated, *items, *said, *replied])).casefold()
