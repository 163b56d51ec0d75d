"""Grades that overrule the others"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("grades", sa.Column("overrules", sa.Boolean(), nullable=False, server_default=sa.false()))
