"""Webhooks' secrets that overlap, and receivers that are gone or ask for a pause"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("webhooks", sa.Column("old_secrets", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("webhooks", sa.Column("gone_at", sa.DateTime(timezone=True), nullable=True))
    op.add_column("webhooks", sa.Column("is_paused", sa.Boolean(), nullable=False, server_default=sa.false()))
