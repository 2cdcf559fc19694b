"""Finds the tasks of a conversation, and through them its turns."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime

from sqlalchemy import Connection, bindparam, func, select

from counterfoil.errors import Invalid
from counterfoil_orchestrator.domain.conversation import (
    Turn,
    conversation_key,
    conversation_of,
    latest_first,
    turns_of,
    with_forwarded,
)
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.store import schema, tasks

_it = schema.tasks.c
_THEIRS = select(_it.id).where(_it.conversation == bindparam("key"))
_LAST_CHANGED_FIRST = _THEIRS.order_by(_it.updated_at.desc(), _it.position.desc())
_COMPLAINT_SINCE = _THEIRS.with_only_columns(func.min(_it.complaint_since))


def turns(connection: Connection, task: Task) -> Iterator[Turn]:
    """Of its conversation, latest first, and read only as they are asked for."""
    if conversation_of(task) is None:
        return reversed(turns_of(task))

    def turns_at(branch: str) -> Iterator[Turn]:
        return latest_first(last_changed_first(connection, conversation_key(branch, task.contact)))

    return with_forwarded(task.branch, turns_at)


def last_changed_first(connection: Connection, key: str) -> Iterator[Task]:
    task_ids = connection.scalars(_LAST_CHANGED_FIRST, {"key": key}).all()
    return (found for it in task_ids if (found := tasks.readable(connection, it)))


def newest_task(connection: Connection, key: str) -> Task | None:
    task_ids = connection.scalars(_THEIRS.order_by(_it.position.desc()), {"key": key}).all()
    return next((task for it in task_ids if (task := tasks.readable(connection, it))), None)


def unfinished(connection: Connection, task: Task) -> list[Task]:
    query = _THEIRS.where(tasks.IS_UNFINISHED).order_by(_it.position)
    return tasks.load_all(connection, connection.scalars(query, {"key": conversation_of(task)}).all())


def marked(connection: Connection, task: Task) -> list[Task]:
    query = _THEIRS.where(_it.complaint_since.is_not(None)).order_by(_it.position)
    return tasks.load_all(connection, connection.scalars(query, {"key": conversation_of(task)}).all())


def complaint_since(connection: Connection, task: Task) -> datetime | None:
    since: datetime | None = connection.scalar(_COMPLAINT_SINCE, {"key": conversation_of(task)})
    return since


def newest_of_each(
    connection: Connection, branches: Collection[str], complaints_only: bool, after: str, limit: int
) -> Sequence[str]:
    """The newest task of each conversation, newest first, from below the task whose id is `after`."""
    later = schema.tasks.alias()
    has_later = select(later).where(later.c.conversation == _it.conversation, later.c.position > _it.position).exists()
    query = select(_it.id).where(_it.branch.in_(branches), _it.conversation.is_not(None), ~has_later)
    if complaints_only:
        other = schema.tasks.alias()
        query = query.where(
            _it.conversation.in_(select(other.c.conversation).where(other.c.complaint_since.is_not(None)))
        )
    if after:
        if (
            position := connection.scalar(select(_it.position).where(_it.id == after, _it.branch.in_(branches)))
        ) is None:
            raise Invalid("This page token is not valid.", field="page_token")
        query = query.where(_it.position < position)
    return connection.scalars(query.order_by(_it.position.desc()).limit(limit)).all()
