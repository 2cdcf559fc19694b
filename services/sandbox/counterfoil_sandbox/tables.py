"""The sandbox's tables. A change here needs a revision in `migrations/`."""

from sqlalchemy import JSON, Column, Integer, MetaData, Table, Text

from counterfoil_service.database import Instant

metadata = MetaData()

messages = Table(
    "messages",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("reference", Text, nullable=False, index=True),
    Column("account", Text, nullable=False),
    Column("recipient", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("taken_at", Instant, nullable=False),
    Column("delivery", Text, nullable=False),
)

faults = Table(
    "faults",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("name", Text, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("due_at", Instant, nullable=False),
    Column("content", JSON, nullable=False),
)
