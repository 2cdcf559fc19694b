"""Saving and loading tasks."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import count
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Table, select

from counterfoil.digest import digest_of
from counterfoil.errors import NotAllowed
from counterfoil_orchestrator.domain.conversation import conversation_of
from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.domain.states import ENDED, State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.store import outbox, schema
from counterfoil_service import replicas, rows

HEAD = "task"
"""The part of `contents` that holds whatever is in no ledger."""

_LEDGERS: dict[str, tuple[Table, Callable[[Any], dict[str, object]]]] = {
    "inputs": (schema.inputs, lambda it: {}),
    "drafts": (schema.drafts, lambda it: {"author_id": it.author.staff_id}),
    "approvals": (schema.approvals, lambda it: {"approver_id": it.approver.staff_id}),
    "attempts": (schema.attempts, lambda it: {}),
    "reports": (schema.reports, lambda it: {"approval_id": it.operation.id, "outcome": it.operation.outcome}),
    "timeline": (schema.timeline, lambda it: {"actor_id": it.actor.staff_id}),
}
"""For each growing field of a task: its ledger, and the columns that are not simply attributes of an entry."""

TASK_JSON = TypeAdapter(Task)

IS_UNFINISHED = schema.tasks.c.state.in_(sorted(set(State) - ENDED))
"""Unlike "not ended", this can use the index, and so passes over the finished tasks."""


class Conflict(Exception):
    """The task has changed since it was read."""


class Unreadable(NotAllowed):
    def __init__(self, task_id: str) -> None:
        message = f"The stored record of task {task_id} cannot be read. Tell an owner."
        super().__init__(message, reason="TASK_UNREADABLE")


def save(connection: Connection, before: Task | None, after: Task) -> None:
    """Write a new task, or a change that is conditional on the revision it was made from."""
    columns: dict[str, object] = {"state": after.state, "revision": after.revision, "updated_at": after.updated_at}
    columns |= {"conversation": conversation_of(after), "complaint_since": after.complaint_since}
    if not after.takes_messages:
        columns["enquiry_key"] = None
    elif before is None:
        columns["enquiry_key"] = _enquiry_key(after.branch, after.channel, after.contact)
    head = TASK_JSON.dump_json(after, exclude=set(_LEDGERS)).decode()
    new_contents: list[dict[str, object]] = []
    if before is None:
        identity = {"id": after.id, "branch": after.branch, "created_at": after.created_at}
        rows.add(connection, schema.tasks, identity | columns)
        new_contents.append({"task_id": after.id, "part": HEAD, "number": 1, "body": head})
    elif rows.change(connection, schema.tasks, columns, id=after.id, revision=before.revision):
        rows.change(connection, schema.contents, {"body": head}, task_id=after.id, part=HEAD)
    else:
        raise Conflict

    for part, (ledger, derived_columns) in _LEDGERS.items():
        already_saved, new_rows = len(getattr(before, part, ())), []
        for number, entry in enumerate(getattr(after, part)[already_saved:], already_saved + 1):
            known = {"task_id": after.id, "number": number} | vars(entry) | derived_columns(entry)
            new_rows.append({column.name: known[column.name] for column in ledger.columns})
            new_contents.append({"task_id": after.id, "part": part, "number": number, "body": to_json(entry).decode()})
        rows.add(connection, ledger, *new_rows)
    rows.add(connection, schema.contents, *new_contents)
    outbox.schedule(connection, after)
    replicas.announce(connection, after.id)


def overwrite_contents(connection: Connection, task: Task) -> None:
    """Only for erasure. At any other time, an entry that has been saved never changes."""
    for part in _LEDGERS:
        for number, entry in enumerate(getattr(task, part), 1):
            body = {"body": to_json(entry).decode()}
            rows.change(connection, schema.contents, body, task_id=task.id, part=part, number=number)


def load(connection: Connection, task_id: str) -> Task | None:
    """Raises `Unreadable` if its record is damaged."""
    task = readable(connection, task_id)
    if task is None and rows.first(connection, schema.tasks, id=task_id):
        raise Unreadable(task_id)
    return task


def readable(connection: Connection, task_id: str) -> Task | None:
    with suppress(ValueError, TypeError):
        return _assembled(rows.find(connection, schema.contents, task_id=task_id))
    return None


def load_all(connection: Connection, task_ids: Sequence[str]) -> list[Task]:
    """One that cannot be read is left out, so that it holds up no other. It is reported as an incident."""
    return [task for it in task_ids if (task := readable(connection, it))]


def unfinished(connection: Connection) -> Sequence[str]:
    return [task_id for task_id, _ in unfinished_with_branches(connection)]


def unfinished_with_branches(connection: Connection) -> list[tuple[str, str]]:
    query = select(schema.tasks.c.id, schema.tasks.c.branch).where(IS_UNFINISHED)
    return [(it.id, it.branch) for it in connection.execute(query.order_by(schema.tasks.c.position))]


def open_enquiry(connection: Connection, branch: str, channel: str, contact: str) -> Task | None:
    """One that cannot be read gives up its place for good, so that the customer can still be heard."""
    if not (row := rows.first(connection, schema.tasks, enquiry_key=_enquiry_key(branch, channel, contact))):
        return None
    if not (task := readable(connection, row.id)):
        rows.change(connection, schema.tasks, {"enquiry_key": None}, id=row.id)
    return task


def approved_under(connection: Connection, approval_id: str) -> Task | None:
    row = rows.first(connection, schema.approvals, id=approval_id)
    return readable(connection, row.task_id) if row else None


def changed_since(connection: Connection, moment: datetime) -> Sequence[str]:
    return connection.scalars(select(schema.tasks.c.id).where(schema.tasks.c.updated_at >= moment)).all()


def newest(
    connection: Connection,
    branches: Collection[str],
    states: Collection[State],
    *,
    after: str,
    limit: int,
    hidden: Collection[Kind] = (),
) -> list[Task]:
    """Tasks older than the one whose id is `after`, or the newest if that is empty."""
    tasks = schema.tasks
    query = select(tasks.c.id).where(tasks.c.branch.in_(branches)).order_by(tasks.c.position.desc()).limit(limit)
    if states:
        query = query.where(tasks.c.state.in_(states))
    if hidden:
        query = query.join(schema.summaries).where(schema.summaries.c.kind.not_in(hidden))
    if after:
        query = query.where(tasks.c.position < connection.scalar(select(tasks.c.position).where(tasks.c.id == after)))
    found: list[Task] = []
    # A short page would pass for the last, so one with a task left out is filled up.
    for offset in count(step=limit):
        ids = connection.scalars(query.offset(offset)).all()
        found += load_all(connection, ids)
        if len(found) >= limit or len(ids) < limit:
            break
    return found[:limit]


def _assembled(parts: Sequence[rows.AnyRow]) -> Task:
    fields: dict[str, Any] = {}
    for _, part, _, body in parts:
        if part == HEAD:
            fields.update(from_json(body))
        else:
            fields.setdefault(part, []).append(from_json(body))
    return TASK_JSON.validate_python(fields)


def _enquiry_key(branch: str, channel: str, contact: str) -> str:
    return digest_of([branch, channel, contact])
