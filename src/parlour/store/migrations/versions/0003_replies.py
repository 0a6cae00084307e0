"""The replies to recent requests, by which a repeated one acts once."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "replies",
        sa.Column("number", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("request", sa.String, nullable=False, unique=True),
        sa.Column("claimed_at", sa.Double, nullable=False, index=True),
        sa.Column("reply", sa.LargeBinary),
    )
