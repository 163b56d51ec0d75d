"""Documents, their units, and runs of sentences in orders"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    for name in ("constraints", "suggestion"):
        op.add_column("sentences", sa.Column(name, sa.JSON(none_as_null=True)))
    op.add_column("orders", sa.Column("run_length", INTEGER, nullable=False, server_default="1"))
    op.add_column("order_sentences", sa.Column("run", INTEGER))
    op.add_column("order_sentences", sa.Column("obsolete", sa.Boolean(), nullable=False, server_default=sa.false()))
    _create_documents()
    _create_units()


def _create_documents() -> None:
    op.create_table(
        "documents",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("version", INTEGER, nullable=False),
        sa.Column("format", sa.Text(), nullable=False),
        sa.Column("encoding", sa.Text()),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.Column("notices", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("updated_at", TIME, nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_documents"),
        sa.ForeignKeyConstraint(["project_pk"], ["projects.pk"], name="fk_documents_projects", ondelete="CASCADE"),
        sa.UniqueConstraint("project_pk", "id", name="uq_documents_project_pk_id"),
        sa.UniqueConstraint("project_pk", "pk", name="uq_documents_project_pk_pk"),
        sqlite_autoincrement=True,
    )


def _create_units() -> None:
    op.create_table(
        "document_units",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("document_pk", INTEGER, nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("word_count", INTEGER, nullable=False),
        sa.Column("is_repeat", sa.Boolean(), nullable=False),
        sa.Column("constraints", sa.JSON(none_as_null=True)),
        sa.Column("sentence_pk", INTEGER),
        sa.Column("kept", sa.Text()),
        sa.PrimaryKeyConstraint("pk", name="pk_document_units"),
        _same_project("documents", "document_pk"),
        _same_project("sentences", "sentence_pk"),
        sa.CheckConstraint("(sentence_pk IS NULL) <> (kept IS NULL)", name=op.f("ck_document_units_sentence_or_kept")),
        sqlite_autoincrement=True,
    )
    for column in ("document_pk", "sentence_pk"):
        op.create_index(f"ix_document_units_{column}_pk", "document_units", [column, "pk"])


def _same_project(table: str, column: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["project_pk", column],
        [f"{table}.project_pk", f"{table}.pk"],
        name=f"fk_document_units_{table}",
        ondelete="CASCADE",
    )
