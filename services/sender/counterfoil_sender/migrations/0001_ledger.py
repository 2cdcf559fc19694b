"""Create the ledger, the updates, the feeds' bookmarks and the opt-outs."""

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Integer, LargeBinary, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "operations",
        Column("id", Text, primary_key=True),
        Column("digest", Text, nullable=False),
        Column("account", Text, nullable=False),
        Column("sealed", Boolean, nullable=False),
        Column("replay_until", DateTime),
    )
    op.create_table(
        "attempts",
        Column("operation_id", Text, ForeignKey("operations.id"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("outcome", Text, nullable=False),
        Column("started_at", DateTime, nullable=False),
        Column("answer_by", DateTime, nullable=False),
        Column("reason", Text, nullable=False),
    )
    op.create_table(
        "receipts",
        Column("operation_id", Text, ForeignKey("operations.id"), primary_key=True),
        Column("provider", Text, nullable=False),
        Column("provider_id", Text, nullable=False),
        Column("accepted_at", DateTime, nullable=False),
        Column("sandbox", Boolean, nullable=False),
        Column("delivery", Text, nullable=False),
        Column("reason", Text, nullable=False),
    )
    op.create_table(
        "heard",
        Column("provider_id", Text, primary_key=True),
        Column("heard_at", DateTime, nullable=False),
    )
    op.create_table(
        "updates",
        Column("position", Integer, primary_key=True),
        Column("id", Text, nullable=False, unique=True),
        Column("operation_id", Text, ForeignKey("operations.id")),
    )
    op.create_table(
        "inbound_messages",
        Column("update_id", Text, ForeignKey("updates.id", ondelete="CASCADE"), primary_key=True),
        Column("provider_id", Text, nullable=False),
        Column("branch", Text, nullable=False),
        Column("contact", Text, nullable=False),
        Column("subject", Text, nullable=False),
        Column("text", Text, nullable=False),
        Column("references", Text, nullable=False),
        Column("automatic", Text, nullable=False),
    )
    op.create_table(
        "attachments",
        Column("update_id", Text, ForeignKey("updates.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("name", Text, nullable=False),
        Column("media_type", Text, nullable=False),
        Column("size", Integer, nullable=False),
        Column("content", LargeBinary, nullable=False),
        Column("left_out", Text, nullable=False),
    )
    op.create_table(
        "bookmarks",
        Column("name", Text, primary_key=True),
        Column("place", Text, nullable=False),
    )
    op.create_table(
        "consents",
        Column("contact", Text, primary_key=True),
        Column("given", Boolean, nullable=False),
        Column("at", DateTime, nullable=False),
    )
