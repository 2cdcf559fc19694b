"""Every opt-out and opt-in is kept, with the member of staff who recorded it, and no longer only the latest."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    old = sa.table(
        "consents", sa.column("contact_digest"), sa.column("given", sa.Boolean), sa.column("at", sa.DateTime)
    )
    latest = [dict(row) for row in op.get_bind().execute(sa.select(old)).mappings()]
    op.drop_table("consents")
    new = op.create_table(
        "consents",
        sa.Column("position", sa.Integer(), primary_key=True),
        sa.Column("contact_digest", sa.Text(), nullable=False, index=True),
        sa.Column("given", sa.Boolean(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("staff_id", sa.Text(), nullable=False, server_default=""),
        sa.Column("staff_name", sa.Text(), nullable=False, server_default=""),
    )
    op.bulk_insert(new, latest)
