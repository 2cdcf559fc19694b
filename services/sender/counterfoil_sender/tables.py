"""The sender's tables. A change here needs a revision in `migrations/`."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, LargeBinary, MetaData, Table, Text

from counterfoil_service.database import Instant

metadata = MetaData()

# Ids, digests and outcomes. An outbound message's text and recipient are never stored.

operations = Table(
    "operations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("digest", Text, nullable=False),
    Column("account", Text, nullable=False),
    Column("sealed", Boolean, nullable=False),
    Column("replay_until", Instant),
)

attempts = Table(
    "attempts",
    metadata,
    Column("operation_id", Text, ForeignKey("operations.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("outcome", Text, nullable=False),
    Column("started_at", Instant, nullable=False),
    Column("answer_by", Instant, nullable=False),
    Column("reason", Text, nullable=False),
)

receipts = Table(
    "receipts",
    metadata,
    Column("operation_id", Text, ForeignKey("operations.id"), primary_key=True),
    Column("provider", Text, nullable=False),
    Column("provider_id", Text, nullable=False),
    Column("accepted_at", Instant, nullable=False),
    Column("sandbox", Boolean, nullable=False),
    Column("delivery", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("duplicate_id", Text, nullable=False, server_default=""),
)

heard = Table(
    "heard",
    metadata,
    Column("provider_id", Text, primary_key=True),
    Column("heard_at", Instant, nullable=False),
)

updates = Table(
    "updates",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("operation_id", Text, ForeignKey("operations.id")),
)

epochs = Table(
    "epochs",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("epoch", BigInteger, nullable=False),
)

bookmarks = Table(
    "bookmarks",
    metadata,
    Column("name", Text, primary_key=True),
    Column("place", Text, nullable=False),
)

consents = Table(
    "consents",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("contact_digest", Text, nullable=False, index=True),
    Column("given", Boolean, nullable=False),
    Column("at", Instant, nullable=False),
    Column("staff_id", Text, nullable=False, server_default=""),
    Column("staff_name", Text, nullable=False, server_default=""),
)

# Personal content, which no other row depends on.

inbound_messages = Table(
    "inbound_messages",
    metadata,
    Column("update_id", Text, ForeignKey("updates.id", ondelete="CASCADE"), primary_key=True),
    Column("provider_id", Text, nullable=False),
    Column("branch", Text, nullable=False),
    Column("contact", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("references", Text, nullable=False),
    Column("automatic", Text, nullable=False),
    Column("arrived_at", Instant),
)

attachments = Table(
    "attachments",
    metadata,
    Column("update_id", Text, ForeignKey("updates.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("media_type", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),
    Column("left_out", Text, nullable=False),
)
