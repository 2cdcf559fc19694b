"""Finds the tasks to erase, and clears every table that holds something of them. docs/personal-data.md lists those."""

import json
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from pathlib import Path

from sqlalchemy import ColumnElement, Connection, MetaData, or_, select

from counterfoil_orchestrator.domain.erasure import BLANK
from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.domain.queues import Queue
from counterfoil_orchestrator.domain.states import PREPARING
from counterfoil_orchestrator.domain.task import ERASED, Task
from counterfoil_orchestrator.store import schema, tasks
from counterfoil_orchestrator.store.schema import answers, attachments, contents, requests, summaries, timeline
from counterfoil_service import rows
from counterfoil_shop.contacts import spellings


def tasks_of(connection: Connection, contact: str) -> list[Task]:
    """In every branch, including one that has left `shop.toml`."""
    return [it for it in _matching(connection, _mentions(contact)) if it.contact in spellings(contact)]


def every_task_of(connection: Connection, contact: str) -> list[Task]:
    """Raises `Unreadable` for a task that may be theirs, which `tasks_of` passes over in silence."""
    loaded = (tasks.load(connection, it) for it in _ids(connection, _mentions(contact)))
    return [it for it in loaded if it and it.contact in spellings(contact)]


def reports_quoting(connection: Connection, quoted: Collection[Task]) -> list[Task]:
    """A report names the task of each question that it quotes. One that is being drafted may be about to."""
    found: dict[str, Task] = {}
    for task in (it for it in quoted if any(draft.reply.unanswered for draft in it.drafts)):
        its_parts = select(contents).where(contents.c.task_id == summaries.c.task_id).correlate(summaries)
        quotes_it = its_parts.where(contents.c.body.contains(task.id)).exists() | schema.tasks.c.state.in_(PREPARING)
        reports = _matching(connection, summaries.c.kind == Kind.REPORT, summaries.c.branch == task.branch, quotes_it)
        found |= {it.id: it for it in reports if it not in quoted}
    return list(found.values())


def done_between(connection: Connection, start: datetime | None, end: datetime) -> Sequence[str]:
    """The tasks that left the inbox and last changed in that time, and are not erased yet. Oldest first."""
    it = summaries.c
    is_erased = select(timeline).where(timeline.c.task_id == it.task_id, timeline.c.event == ERASED).exists()
    query = select(it.task_id).where(it.queue == Queue.DONE, it.updated_at < end, ~is_erased).order_by(it.updated_at)
    return connection.scalars(query.where(it.updated_at >= start) if start else query).all()


def save(connection: Connection, before: Task, after: Task) -> None:
    """`after` is `before`, erased."""
    tasks.save(connection, before, after)
    tasks.overwrite_contents(connection, after)
    # The rest of the summary stays as it is, and so do the dashboard's figures and the task's place in the inbox.
    rows.change(connection, summaries, {"words": after.id, "unanswered": []}, task_id=after.id)
    rows.change(connection, answers, {"question_id": ""}, task_id=after.id)
    for row in rows.find(connection, requests, task_id=after.id):
        result = {"result": _erased_result(row.result, after)}
        rows.change(connection, requests, result, caller_id=row.caller_id, request_id=row.request_id)
    if files := attachment_ids([before]):
        # A message that was forwarded, or held for a follow-up, is in two tasks. Its files go with the last.
        files -= attachment_ids(tasks_of(connection, before.contact))
        connection.execute(attachments.delete().where(attachments.c.id.in_(files)))


def carry_back(connection: Connection, upgraded: Path, task_ids: Sequence[str]) -> None:
    """Gives a store of an earlier format these tasks as they are in `upgraded`, a copy in which they were erased."""
    connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
    connection.exec_driver_sql("ATTACH ? AS upgraded", (str(upgraded),))
    old, new = MetaData(), MetaData(schema="upgraded")
    old.reflect(connection)
    new.reflect(connection, resolve_fks=False)
    for table in old.sorted_tables:
        source, key = new.tables.get(f"upgraded.{table.name}"), "id" if table.name == "tasks" else "task_id"
        if source is not None and key in table.c:
            shared = [it for it in source.c if it.name in table.c]
            connection.execute(table.delete().where(table.c[key].in_(task_ids)))
            theirs = select(*shared).where(source.c[key].in_(task_ids))
            connection.execute(table.insert().from_select([it.name for it in shared], theirs))
    connection.exec_driver_sql("DELETE FROM main.attachments WHERE id NOT IN (SELECT id FROM upgraded.attachments)")


def attachment_ids(of: Iterable[Task]) -> set[str]:
    return {file.id for task in of for it in task.inputs for file in it.attachments if not file.left_out}


def _erased_result(result: str, task: Task) -> str:
    """A request about a task remembers a confirmed question, the whole task, or nothing."""
    fields = json.loads(result)
    if "question" in fields:
        return json.dumps(fields | {"question": BLANK})
    return tasks.TASK_JSON.dump_json(task).decode() if fields else result


def _mentions(contact: str) -> ColumnElement[bool]:
    return or_(*(summaries.c.words.contains(it.casefold(), autoescape=True) for it in spellings(contact)))


def _matching(connection: Connection, *conditions: ColumnElement[bool]) -> list[Task]:
    return tasks.load_all(connection, _ids(connection, *conditions))


def _ids(connection: Connection, *conditions: ColumnElement[bool]) -> Sequence[str]:
    query = select(schema.tasks.c.id).join(summaries).where(*conditions).order_by(schema.tasks.c.position)
    return connection.scalars(query).all()
