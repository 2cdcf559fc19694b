"""The tables as they stand after the last migration.

A task is kept twice over. `contents` holds each part whole, personal data included, and is the only place that a
task is loaded from; it can be erased. The ledgers beside it hold ids, digests and outcomes, and only ever grow.
`summaries` is derived from a task, and has its words for searching, so it is erased with it, as are its `attachments`.
"""

from pathlib import Path

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    true,
)

from counterfoil_service.database import Instant

FILE_NAME = "store.sqlite"
MIGRATIONS = Path(__file__).with_name("migrations")

metadata = MetaData()


def _task_id() -> Column[str]:
    return Column("task_id", String, ForeignKey("tasks.id"), primary_key=True)


tasks = Table(
    "tasks",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("id", String, nullable=False, unique=True),
    Column("branch", String, nullable=False),
    Column("state", String, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("created_at", Instant, nullable=False),
    Column("updated_at", Instant, nullable=False),
    # Stands for the branch, channel and contact while the task takes messages, so each has one open enquiry.
    Column("enquiry_key", String, unique=True),
    # Stands for the branch and contact until the task is erased.
    Column("conversation", String),
    Column("complaint_since", Instant, index=True),
    Index("tasks_by_conversation", "conversation", "position"),
    Index("tasks_by_branch", "branch", "position"),
    Index("tasks_by_state", "state", "position"),
)

contents = Table(
    "contents",
    metadata,
    _task_id(),
    Column("part", String, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("body", Text, nullable=False),
)

attachments = Table(
    "attachments",
    metadata,
    Column("id", String, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

inputs = Table(
    "inputs",
    metadata,
    _task_id(),
    Column("version", Integer, primary_key=True),
    Column("received_at", Instant, nullable=False),
)

drafts = Table(
    "drafts",
    metadata,
    _task_id(),
    Column("version", Integer, primary_key=True),
    Column("digest", String, nullable=False),
    Column("facts_digest", String, nullable=False),
    Column("author_id", String, nullable=False),
    Column("created_at", Instant, nullable=False),
)

approvals = Table(
    "approvals",
    metadata,
    Column("id", String, primary_key=True),
    Column("task_id", String, ForeignKey("tasks.id"), nullable=False),
    Column("draft_version", Integer, nullable=False),
    Column("digest", String, nullable=False),
    Column("approver_id", String, ForeignKey("staff.id"), nullable=False),
    Column("approved_at", Instant, nullable=False),
    Index("one_approval_per_draft", "task_id", "draft_version", unique=True),
)

attempts = Table(
    "attempts",
    metadata,
    Column("approval_id", String, ForeignKey("approvals.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("granted_at", Instant, nullable=False),
)

reports = Table(
    "reports",
    metadata,
    _task_id(),
    Column("number", Integer, primary_key=True),
    Column("approval_id", String, ForeignKey("approvals.id"), nullable=False),
    Column("outcome", String, nullable=False),
    Column("at", Instant, nullable=False),
)

timeline = Table(
    "timeline",
    metadata,
    _task_id(),
    Column("revision", Integer, primary_key=True),
    Column("event", String, nullable=False),
    Column("actor_id", String, nullable=False),
    Column("state", String, nullable=False),
    Column("at", Instant, nullable=False),
)

answers = Table(
    "answers",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("task_id", String, ForeignKey("tasks.id"), nullable=False),
    Column("branch", String, nullable=False),
    Column("question_id", String, nullable=False, index=True),
    Column("yes", Boolean, nullable=False),
)

question_decisions = Table(
    "question_decisions",
    metadata,
    Column("answer_position", Integer, ForeignKey("answers.position"), primary_key=True),
    Column("accepted", Boolean, nullable=False),
    Column("actor_id", String, nullable=False),
    Column("at", Instant, nullable=False),
)

outbox = Table(
    "outbox",
    metadata,
    _task_id(),
    Column("revision", Integer, nullable=False),
    Column("due_at", Instant, nullable=False, index=True),
    Column("leased_until", Instant),
)

alerts = Table(
    "alerts",
    metadata,
    _task_id(),
    Column("revision", Integer, primary_key=True),
    Column("outcome", String, nullable=False, index=True),
    Column("attempts", Integer, nullable=False),
    Column("at", Instant, nullable=False),
    Column("reason", String, nullable=False),
)

occasions = Table(
    "occasions",
    metadata,
    Column("branch", String, primary_key=True),
    Column("after_days", Integer, primary_key=True),
    Column("since", Instant, nullable=False),
)

schedules = Table(
    "schedules",
    metadata,
    Column("branch", String, primary_key=True),
    Column("route", String, primary_key=True),
    Column("looked_at", Instant, nullable=False),
)

shelf = Table(
    "shelf",
    metadata,
    Column("branch", String, primary_key=True),
    Column("number", String, primary_key=True),
    Column("item_names", String, nullable=False),
    Column("ready_since", Instant, nullable=False),
    Column("is_old", Boolean, nullable=False),
    Column("place", String, nullable=False),
    Column("left_at", Instant),
)

tellings = Table(
    "tellings",
    metadata,
    Column("branch", String, primary_key=True),
    Column("number", String, primary_key=True),
    Column("after_days", Integer, primary_key=True),
    Column("task_id", String, ForeignKey("tasks.id"), nullable=False, index=True),
)

opt_out_holds = Table(
    "opt_out_holds",
    metadata,
    _task_id(),
    Column("input_version", Integer, primary_key=True),
    Column("contact_digest", String, nullable=False, index=True),
    Column("state", String, nullable=False, index=True),
    Column("decided_by", String),
    Column("decided_at", Instant),
)

requests = Table(
    "requests",
    metadata,
    Column("caller_id", String, primary_key=True),
    Column("request_id", String, primary_key=True),
    Column("fingerprint", String, nullable=False),
    Column("task_id", String, ForeignKey("tasks.id"), index=True),
    Column("result", Text, nullable=False),
    Column("at", Instant, nullable=False),
)

staff = Table(
    "staff",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("name_key", String, nullable=False, unique=True),
    Column("role", String, nullable=False),
    Column("branches", JSON, nullable=False),
    Column("active", Boolean, nullable=False),
    Column("token_hash", String, nullable=False, unique=True),
    Column("password_hash", String),
    Column("pin_hash", String),
)

pauses = Table(
    "pauses",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("paused", Boolean, nullable=False),
    Column("actor_id", String, nullable=False),
    Column("at", Instant, nullable=False),
)

restores = Table(
    "restores",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("epoch", BigInteger, nullable=False),
    Column("at", Instant, nullable=False),
    Column("resumed_at", Instant),
)

# When each branch's ready orders were first looked at since the last restore.
first_looks = Table(
    "first_looks",
    metadata,
    Column("branch", String, primary_key=True),
    Column("at", Instant, nullable=False),
)

incidents = Table(
    "incidents",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("id", String, nullable=False, unique=True),
    Column("kind", String, nullable=False),
    Column("branch", String, nullable=False),
    Column("task_id", String, nullable=False),
    Column("detail", String, nullable=False),
    Column("at", Instant, nullable=False),
    Column("ended_at", Instant),
    Column("dismissed_by", String),
    Column("alert_attempts", Integer, nullable=False),
    Column("alert_due_at", Instant),
)

standing_approvals = Table(
    "standing_approvals",
    metadata,
    Column("id", String, primary_key=True),
    Column("route", String, nullable=False),
    Column("branch", String, nullable=False),
    Column("until", Date, nullable=False),
    Column("daily_limit", Integer, nullable=False),
    Column("owner_id", String, ForeignKey("staff.id"), nullable=False),
    Column("granted_at", Instant, nullable=False),
    Column("revoked_by", String, ForeignKey("staff.id")),
    Column("revoked_at", Instant),
)

standing_uses = Table(
    "standing_uses",
    metadata,
    Column("approval_id", String, ForeignKey("approvals.id"), primary_key=True),
    Column("standing_approval_id", String, ForeignKey("standing_approvals.id"), primary_key=True),
    Column("day", Date, nullable=False, index=True),
)

releases = Table(
    "releases",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("id", String, nullable=False, unique=True),
    Column("parts", JSON, nullable=False),
    Column("first_run_at", Instant, nullable=False),
)

summaries = Table(
    "summaries",
    metadata,
    _task_id(),
    Column("branch", String, nullable=False),
    Column("created_at", Instant, nullable=False, index=True),
    Column("updated_at", Instant, nullable=False),
    Column("kind", String, nullable=False),
    Column("queue", String, nullable=False),
    Column("waits_on_staff", Boolean, nullable=False),
    Column("words", Text, nullable=False),
    # `Standing`
    Column("waiting_since", Instant, nullable=False),
    Column("urgency", String, nullable=False),
    Column("collection_at", Instant),
    Column("quoted", Float, nullable=False),
    Column("priorities", JSON),
    # `Outcome`
    Column("is_counted", Boolean, nullable=False, server_default=true()),
    Column("covered", Boolean, nullable=False),
    Column("approval_seconds", Float),
    Column("unedited", Boolean, nullable=False),
    Column("handoff_reasons", JSON, nullable=False),
    Column("lookup_failed", Boolean, nullable=False),
    Column("validation_failed", Boolean, nullable=False),
    Column("send_unknown", Boolean, nullable=False),
    Column("unanswered", JSON, nullable=False),
    Index("summaries_by_queue", "queue", "updated_at"),
    Index("summaries_by_branch", "branch", "queue", "updated_at"),
    Index("summaries_by_start", "branch", "created_at"),
    Index("summaries_by_unknown_send", "send_unknown"),
)

claims = Table(
    "claims",
    metadata,
    _task_id(),
    Column("staff_id", String, ForeignKey("staff.id"), nullable=False),
    Column("until", Instant, nullable=False),
)

viewings = Table(
    "viewings",
    metadata,
    _task_id(),
    Column("staff_id", String, ForeignKey("staff.id"), primary_key=True),
    Column("seen_at", Instant, nullable=False),
    Column("is_open", Boolean, nullable=False),
    Column("seconds", Float),
)

weights = Table(
    "weights",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("weights", JSON, nullable=False),
    Column("actor_id", String, nullable=False),
    Column("at", Instant, nullable=False),
)

passes = Table(
    "passes",
    metadata,
    Column("hash", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("staff_id", String, ForeignKey("staff.id"), nullable=False),
    Column("expires_at", Instant, nullable=False),
)

wrong_tries = Table(
    "wrong_tries",
    metadata,
    Column("name_hash", String, primary_key=True),
    Column("tries", Integer, nullable=False),
    Column("last_at", Instant, nullable=False),
)

model_calls = Table(
    "model_calls",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("task_id", String, ForeignKey("tasks.id"), nullable=False, index=True),
    Column("branch", String, nullable=False),
    Column("operation", String, nullable=False),
    Column("prompt_version", String, nullable=False),
    Column("model", String, nullable=False),
    Column("at", Instant, nullable=False, index=True),
    Column("outcome", String, nullable=False),
    Column("reason", String, nullable=False),
    Column("input_tokens", Integer, nullable=False),
    Column("output_tokens", Integer, nullable=False),
    # Whole numbers, which every database adds exactly.
    Column("cost_billionths", BigInteger, nullable=False),
    Column("elapsed_ms", Float, nullable=False),
    Column("estimated", Boolean, nullable=False),
    Column("budget", String, nullable=False),
)
