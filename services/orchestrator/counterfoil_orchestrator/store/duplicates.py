"""Finds the other tasks that write to a task's customer."""

from datetime import datetime

from sqlalchemy import ColumnElement, Connection, false, or_, select, true

from counterfoil_orchestrator.domain import duplicates as rules
from counterfoil_orchestrator.domain.states import State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.store import schema, tasks


def in_doubt(connection: Connection, task: Task, now: datetime) -> Task | None:
    """One whose message the customer may have, although nobody knows."""
    others = _theirs(connection, task, schema.summaries.c.send_unknown == true())
    return next((it for it in others if rules.leaves_a_doubt(it, now)), None)


def being_sent(connection: Connection, task: Task) -> list[Task]:
    return _theirs(connection, task, _is_in(schema.tasks.c.state == State.SENDING))


def unfinished(connection: Connection, task: Task) -> list[Task]:
    return [it for it in _theirs(connection, task, _is_in(tasks.IS_UNFINISHED)) if it.branch == task.branch]


def _is_in(state: ColumnElement[bool]) -> ColumnElement[bool]:
    return schema.summaries.c.task_id.in_(select(schema.tasks.c.id).where(state))


def _theirs(connection: Connection, task: Task, among: ColumnElement[bool]) -> list[Task]:
    """`among` must be one that an index answers, since the words are then searched row by row."""
    summaries = schema.summaries
    mentions = (summaries.c.words.contains(it.casefold(), autoescape=True) for it in sorted(rules.identifiers(task)))
    query = select(summaries.c.task_id).where(among, summaries.c.task_id != task.id, or_(false(), *mentions))
    found = tasks.load_all(connection, sorted(connection.scalars(query)))
    return [it for it in found if rules.shares_a_customer(task, it)]
