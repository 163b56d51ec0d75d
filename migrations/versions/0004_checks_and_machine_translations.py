"""Checks, signals, machine translations, and the terms of orders that use them"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
UNCHECKED = sa.text("failed_checks IS NULL")


def upgrade() -> None:
    def add(table: str, name: str, type_: sa.types.TypeEngine, default: object = None) -> None:
        op.add_column(table, sa.Column(name, type_, nullable=default is None, server_default=default))

    add("projects", "checks", sa.JSON(), "{}")
    add("projects", "post_editing", sa.Boolean(), sa.false())
    add("translators", "cleared_flags", sa.JSON(), "[]")
    add("translations", "signals", sa.JSON(), "{}")
    # The worker checks the translations that are there.
    add("translations", "failed_checks", sa.Text())
    add("translations", "measures", sa.JSON())
    add("orders", "refuse_errors", sa.Boolean(), sa.false())
    add("orders", "exclude_flags", sa.JSON(), "[]")
    add("orders", "spot_check_share", sa.Double(), "0")
    add("orders", "without_graders", sa.Boolean(), sa.false())
    add("orders", "spot_checks_owed", sa.Double(), "0")
    add("assignments", "text_probability", sa.Double())
    add("assignments", "spot_check", sa.Boolean(), sa.false())
    op.create_index(
        "ix_translations_unchecked", "translations", ["project_pk"], sqlite_where=UNCHECKED, postgresql_where=UNCHECKED
    )

    op.create_table(
        "machine_translations",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("sentence_pk", INTEGER, nullable=False),
        sa.Column("engine", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_machine_translations"),
        sa.ForeignKeyConstraint(
            ["project_pk", "sentence_pk"],
            ["sentences.project_pk", "sentences.pk"],
            name="fk_machine_translations_sentences",
            ondelete="CASCADE",
        ),
        sa.UniqueConstraint("sentence_pk", "engine", name="uq_machine_translations_sentence_pk_engine"),
        sa.CheckConstraint("text <> ''", name=op.f("ck_machine_translations_text")),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_machine_translations_project_pk_pk", "machine_translations", ["project_pk", "pk"])
