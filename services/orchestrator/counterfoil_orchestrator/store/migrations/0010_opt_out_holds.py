"""Messages that may be opt-outs. Those in unfinished tasks have never been read for one, and now will be."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from counterfoil.digest import digest_of

revision = "0010"
down_revision = "0009"

_UNFINISHED_INPUTS = """
    SELECT inputs.task_id, inputs.version, contents.body FROM inputs
    JOIN tasks ON tasks.id = inputs.task_id AND tasks.state NOT IN ('sent', 'closed', 'cancelled')
    JOIN contents ON contents.task_id = inputs.task_id AND contents.part = 'task'
"""


def upgrade() -> None:
    holds = op.create_table(
        "opt_out_holds",
        sa.Column("task_id", sa.String(), sa.ForeignKey("tasks.id"), primary_key=True),
        sa.Column("input_version", sa.Integer(), primary_key=True),
        sa.Column("contact_digest", sa.String(), nullable=False, index=True),
        sa.Column("state", sa.String(), nullable=False, index=True),
        sa.Column("decided_by", sa.String()),
        sa.Column("decided_at", sa.DateTime()),
    )
    for task_id, version, head in op.get_bind().execute(sa.text(_UNFINISHED_INPUTS)).all():
        with suppress(ValueError, KeyError, TypeError):  # a damaged task must not keep the store from opening
            if contact := json.loads(head)["contact"]:
                row = {"task_id": task_id, "input_version": version, "contact_digest": digest_of(contact)}
                op.bulk_insert(holds, [row | {"state": "unread"}])
