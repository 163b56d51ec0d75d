"""Workers that say that they are alive, jobs that are cancelled, and the revisions that make a claim quick"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "workers",
        sa.Column("pk", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("alive_until", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_workers"),
        sa.UniqueConstraint("id", name="uq_workers_id"),
    )
    op.add_column("jobs", sa.Column("cancelled", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.drop_column("jobs", "dispatched_at")
    integer = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.add_column("translators", sa.Column("revision_without_taps", integer, nullable=False, server_default="0"))
    op.execute("UPDATE translators SET revision_without_taps = evidence_revision")
    for table in ("orders", "order_sentences"):
        op.add_column(table, sa.Column("revision", integer, nullable=False, server_default="0"))
    op.create_index("ix_order_sentences_order_pk_revision", "order_sentences", ["order_pk", "revision"])
