"""Each task joins the conversation of its branch and contact. A complaint that is still open marks its own task."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

from counterfoil_orchestrator.domain.conversation import conversation_key

revision = "0011"
down_revision = "0010"

_ENDED = ("sent", "closed", "cancelled")
_BATCH = 1000

_tasks = sa.table("tasks", sa.column("id"), sa.column("conversation"), sa.column("complaint_since", sa.DateTime()))
_contents = sa.table("contents", sa.column("task_id"), sa.column("part"), sa.column("body"))
_IS_HEAD = _contents.c.part == "task"


def upgrade() -> None:
    op.add_column("tasks", sa.Column("conversation", sa.String()))
    op.add_column("tasks", sa.Column("complaint_since", sa.DateTime()))
    op.add_column("summaries", sa.Column("is_counted", sa.Boolean(), nullable=False, server_default=sa.true()))

    # A task that was forwarded is counted at the branch that it went to.
    summaries = sa.table("summaries", sa.column("task_id"), sa.column("is_counted"))
    timeline = sa.table("timeline", sa.column("task_id"), sa.column("event"))
    forwarded = sa.select(timeline.c.task_id).where(timeline.c.event == "forward")
    op.execute(summaries.update().where(summaries.c.task_id.in_(forwarded)).values(is_counted=sa.false()))

    store, joined, complaints = op.get_bind(), [], []
    heads = sa.select(_contents.c.task_id, _contents.c.body).where(_IS_HEAD).execution_options(yield_per=_BATCH)
    for task_id, body in store.execute(heads):
        with suppress(ValueError, KeyError, TypeError):  # a damaged task must not keep the store from opening
            task = json.loads(body)
            if task["contact"] and task.get("origin") != "report":
                joined.append({"task": task_id, "conversation": conversation_key(task["branch"], task["contact"])})
                if task["state"] not in _ENDED and _is_a_complaint(task):
                    complaints.append((task_id, task, datetime.fromisoformat(task["waiting_since"])))
    if joined:
        store.execute(_tasks.update().where(_tasks.c.id == sa.bindparam("task")), joined)
    for task_id, task, since in complaints:
        body = json.dumps(task | {"complaint_since": task["waiting_since"]})
        store.execute(_contents.update().where(_contents.c.task_id == task_id, _IS_HEAD), {"body": body})
        in_utc = since.astimezone(UTC).replace(tzinfo=None)
        store.execute(_tasks.update().where(_tasks.c.id == task_id), {"complaint_since": in_utc})

    op.create_index("tasks_by_conversation", "tasks", ["conversation", "position"])
    op.create_index("ix_tasks_complaint_since", "tasks", ["complaint_since"])


def _is_a_complaint(task: dict[str, Any]) -> bool:
    """One that a clerk has got ready to approve keeps that state, which a mark would contradict."""
    needs = task["reading"]["needs"] if task["reading"] else ()
    return task["state"] != "draft_ready" and any(need["route"] == "complaint" for need in needs)
