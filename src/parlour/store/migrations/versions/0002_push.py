"""Web Push: the server's key, the browsers' subscriptions, and whether an open page is being looked at."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "server_keys",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column("endpoint", sa.String, primary_key=True),
        sa.Column("visitor", sa.String, nullable=False, index=True),
        sa.Column("p256dh", sa.String, nullable=False),
        sa.Column("auth", sa.String, nullable=False),
        sa.Column("site", sa.String, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.add_column("presence", sa.Column("looking", sa.Boolean, nullable=False, server_default=sa.true()))
