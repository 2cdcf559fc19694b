"""The few tasks that had an unknown send are found without reading the rest."""

from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_index("summaries_by_unknown_send", "summaries", ["send_unknown"])
