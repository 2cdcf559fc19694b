"""Create the messages, the faults and the events."""

from alembic import op
from sqlalchemy import JSON, Column, DateTime, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "messages",
        Column("position", Integer, primary_key=True),
        Column("id", Text, nullable=False, unique=True),
        Column("reference", Text, nullable=False, index=True),
        Column("account", Text, nullable=False),
        Column("recipient", Text, nullable=False),
        Column("subject", Text, nullable=False),
        Column("text", Text, nullable=False),
        Column("taken_at", DateTime, nullable=False),
        Column("delivery", Text, nullable=False),
    )
    op.create_table(
        "faults",
        Column("position", Integer, primary_key=True),
        Column("name", Text, nullable=False),
    )
    op.create_table(
        "events",
        Column("position", Integer, primary_key=True),
        Column("id", Text, nullable=False, unique=True),
        Column("due_at", DateTime, nullable=False),
        Column("content", JSON, nullable=False),
    )
