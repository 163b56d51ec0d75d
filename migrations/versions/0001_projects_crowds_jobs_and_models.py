"""Projects, crowds, jobs and models"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TIME = sa.DateTime(timezone=True)
JSON = sa.JSON(none_as_null=True)


def upgrade() -> None:
    op.create_table(
        "idempotent_replies",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("request_digest", sa.Text(), nullable=False),
        sa.Column("status", INTEGER, nullable=False),
        sa.Column("sealed_body", sa.LargeBinary(), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_idempotent_replies")),
        sa.UniqueConstraint("digest", name=op.f("uq_idempotent_replies_digest")),
    )
    op.create_index(op.f("ix_idempotent_replies_created_at"), "idempotent_replies", ["created_at"], unique=False)
    op.create_table(
        "projects",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("source_language", sa.Text(), nullable=False),
        sa.Column("target_language", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("accept_at", INTEGER, nullable=False),
        sa.Column("vocabulary_precision", sa.Double(), nullable=True),
        sa.Column("translation_precision", sa.Double(), nullable=True),
        sa.Column("pinned_version", INTEGER, nullable=True),
        sa.Column("latest_version", INTEGER, nullable=False),
        sa.Column("revision", INTEGER, nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("updated_at", TIME, nullable=False),
        sa.CheckConstraint("accept_at BETWEEN 1 AND 5", name=op.f("ck_projects_accept_at")),
        sa.CheckConstraint(
            "vocabulary_precision > 0 AND translation_precision > 0", name=op.f("ck_projects_precisions")
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_projects")),
        sa.UniqueConstraint("id", name=op.f("uq_projects_id")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "api_keys",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("project_pk", INTEGER, nullable=True),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("revoked_at", TIME, nullable=True),
        sa.CheckConstraint("(role = 'admin') = (project_pk IS NULL)", name=op.f("ck_api_keys_project")),
        sa.CheckConstraint("role IN ('admin', 'write', 'read')", name=op.f("ck_api_keys_role")),
        sa.ForeignKeyConstraint(["project_pk"], ["projects.pk"], name=op.f("fk_api_keys_projects"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_api_keys")),
        sa.UniqueConstraint("digest", name=op.f("uq_api_keys_digest")),
        sa.UniqueConstraint("id", name=op.f("uq_api_keys_id")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_api_keys_project_pk"), "api_keys", ["project_pk"], unique=False)
    op.create_table(
        "jobs",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("options", JSON, nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("progress", sa.Double(), nullable=False),
        sa.Column("result", JSON, nullable=True),
        sa.Column("error", JSON, nullable=True),
        sa.Column("postponed_at", TIME, nullable=True),
        sa.Column("dispatched_at", TIME, nullable=True),
        sa.Column("claim", sa.Text(), nullable=True),
        sa.Column("heartbeat_at", TIME, nullable=True),
        sa.Column("lost_runs", INTEGER, nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("started_at", TIME, nullable=True),
        sa.Column("finished_at", TIME, nullable=True),
        sa.CheckConstraint("status IN ('queued', 'running', 'succeeded', 'failed')", name=op.f("ck_jobs_status")),
        sa.CheckConstraint("progress BETWEEN 0 AND 1", name=op.f("ck_jobs_progress")),
        sa.ForeignKeyConstraint(["project_pk"], ["projects.pk"], name=op.f("fk_jobs_projects"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_jobs")),
        sa.UniqueConstraint("id", name=op.f("uq_jobs_id")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_jobs_project_pk_pk"), "jobs", ["project_pk", "pk"], unique=False)
    op.create_index(op.f("ix_jobs_status_project_pk_kind"), "jobs", ["status", "project_pk", "kind"], unique=False)
    op.create_index(
        "uq_jobs_running",
        "jobs",
        ["project_pk", "kind"],
        unique=True,
        sqlite_where=sa.text("status = 'running'"),
        postgresql_where=sa.text("status = 'running'"),
    )
    op.create_table(
        "model_versions",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("version", INTEGER, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("revision", INTEGER, nullable=False),
        sa.Column("resource_pks", JSON, nullable=False),
        sa.Column("features", JSON, nullable=False),
        sa.Column("settings", JSON, nullable=False),
        sa.Column("data", JSON, nullable=False),
        sa.Column("objective", sa.Double(), nullable=False),
        sa.Column("iterations", INTEGER, nullable=False),
        sa.Column("converged", sa.Boolean(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=False),
        sa.Column("parameters", JSON, nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.ForeignKeyConstraint(
            ["project_pk"], ["projects.pk"], name=op.f("fk_model_versions_projects"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_model_versions")),
        sa.UniqueConstraint("project_pk", "version", name=op.f("uq_model_versions_project_pk_version")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "resources",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("size", INTEGER, nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.Column("language_model", sa.LargeBinary(), nullable=True),
        sa.Column("retired", sa.Boolean(), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.CheckConstraint("kind IN ('frequency', 'graded', 'corpus')", name=op.f("ck_resources_kind")),
        sa.ForeignKeyConstraint(
            ["project_pk"], ["projects.pk"], name=op.f("fk_resources_projects"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_resources")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_resources_project_pk_pk"), "resources", ["project_pk", "pk"], unique=False)
    op.create_index(
        "uq_resources_in_use",
        "resources",
        ["project_pk", "kind", "name"],
        unique=True,
        sqlite_where=sa.text("NOT retired"),
        postgresql_where=sa.text("NOT retired"),
    )
    op.create_table(
        "sentences",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("references", JSON, nullable=False),
        sa.Column("domain", sa.Text(), nullable=True),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("updated_at", TIME, nullable=False),
        sa.CheckConstraint("text <> ''", name=op.f("ck_sentences_text")),
        sa.ForeignKeyConstraint(
            ["project_pk"], ["projects.pk"], name=op.f("fk_sentences_projects"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_sentences")),
        sa.UniqueConstraint("project_pk", "id", name=op.f("uq_sentences_project_pk_id")),
        sa.UniqueConstraint("project_pk", "pk", name=op.f("uq_sentences_project_pk_pk")),
        sqlite_autoincrement=True,
    )
    op.create_index(
        op.f("ix_sentences_project_pk_domain_pk"), "sentences", ["project_pk", "domain", "pk"], unique=False
    )
    op.create_table(
        "translators",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("price", INTEGER, nullable=False),
        sa.Column("capacity", INTEGER, nullable=True),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.Column("revision", INTEGER, nullable=False),
        sa.Column("evidence_revision", INTEGER, nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("updated_at", TIME, nullable=False),
        sa.CheckConstraint("capacity >= 0", name=op.f("ck_translators_capacity")),
        sa.CheckConstraint("price >= 0", name=op.f("ck_translators_price")),
        sa.ForeignKeyConstraint(
            ["project_pk"], ["projects.pk"], name=op.f("fk_translators_projects"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_translators")),
        sa.UniqueConstraint("project_pk", "id", name=op.f("uq_translators_project_pk_id")),
        sa.UniqueConstraint("project_pk", "pk", name=op.f("uq_translators_project_pk_pk")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_translators_project_pk_revision"), "translators", ["project_pk", "revision"], unique=False)
    op.create_table(
        "clicks",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("sentence_pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("translator_pk", INTEGER, nullable=False),
        sa.Column("unknown", JSON, nullable=False),
        sa.Column("asked", JSON, nullable=True),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("updated_at", TIME, nullable=False),
        sa.ForeignKeyConstraint(
            ["project_pk", "sentence_pk"],
            ["sentences.project_pk", "sentences.pk"],
            name=op.f("fk_clicks_sentences"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["project_pk", "translator_pk"],
            ["translators.project_pk", "translators.pk"],
            name=op.f("fk_clicks_translators"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_clicks")),
        sa.UniqueConstraint("translator_pk", "sentence_pk", name=op.f("uq_clicks_translator_pk_sentence_pk")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_clicks_project_pk_pk"), "clicks", ["project_pk", "pk"], unique=False)
    op.create_index(op.f("ix_clicks_sentence_pk"), "clicks", ["sentence_pk"], unique=False)
    op.create_table(
        "fitted_abilities",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("model_version_pk", INTEGER, nullable=False),
        sa.Column("translator_pk", INTEGER, nullable=False),
        sa.Column("parameters", JSON, nullable=False),
        sa.ForeignKeyConstraint(
            ["model_version_pk"],
            ["model_versions.pk"],
            name=op.f("fk_fitted_abilities_model_versions"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["translator_pk"], ["translators.pk"], name=op.f("fk_fitted_abilities_translators"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_fitted_abilities")),
        sa.UniqueConstraint(
            "model_version_pk", "translator_pk", name=op.f("uq_fitted_abilities_model_version_pk_translator_pk")
        ),
    )
    op.create_index(op.f("ix_fitted_abilities_translator_pk"), "fitted_abilities", ["translator_pk"], unique=False)
    op.create_table(
        "grades",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("sentence_pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("translator_pk", INTEGER, nullable=False),
        sa.Column("grader", sa.Text(), nullable=False),
        sa.Column("acceptable", sa.Boolean(), nullable=True),
        sa.Column("score", INTEGER, nullable=True),
        sa.Column("fluency", INTEGER, nullable=True),
        sa.Column("adequacy", INTEGER, nullable=True),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("updated_at", TIME, nullable=False),
        sa.CheckConstraint(
            "acceptable IS NOT NULL OR coalesce(score, fluency, adequacy) IS NOT NULL", name=op.f("ck_grades_not_empty")
        ),
        sa.CheckConstraint("adequacy BETWEEN 1 AND 5", name=op.f("ck_grades_adequacy")),
        sa.CheckConstraint("fluency BETWEEN 1 AND 5", name=op.f("ck_grades_fluency")),
        sa.CheckConstraint("score BETWEEN 1 AND 5", name=op.f("ck_grades_score")),
        sa.ForeignKeyConstraint(
            ["project_pk", "sentence_pk"],
            ["sentences.project_pk", "sentences.pk"],
            name=op.f("fk_grades_sentences"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["project_pk", "translator_pk"],
            ["translators.project_pk", "translators.pk"],
            name=op.f("fk_grades_translators"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_grades")),
        sa.UniqueConstraint(
            "translator_pk", "sentence_pk", "grader", name=op.f("uq_grades_translator_pk_sentence_pk_grader")
        ),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_grades_project_pk_pk"), "grades", ["project_pk", "pk"], unique=False)
    op.create_index(op.f("ix_grades_sentence_pk"), "grades", ["sentence_pk"], unique=False)
    op.create_table(
        "translations",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("sentence_pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("translator_pk", INTEGER, nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("updated_at", TIME, nullable=False),
        sa.CheckConstraint("text <> ''", name=op.f("ck_translations_text")),
        sa.ForeignKeyConstraint(
            ["project_pk", "sentence_pk"],
            ["sentences.project_pk", "sentences.pk"],
            name=op.f("fk_translations_sentences"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["project_pk", "translator_pk"],
            ["translators.project_pk", "translators.pk"],
            name=op.f("fk_translations_translators"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_translations")),
        sa.UniqueConstraint("translator_pk", "sentence_pk", name=op.f("uq_translations_translator_pk_sentence_pk")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_translations_project_pk_pk"), "translations", ["project_pk", "pk"], unique=False)
    op.create_index(op.f("ix_translations_sentence_pk"), "translations", ["sentence_pk"], unique=False)
    op.create_table(
        "word_tests",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("translator_pk", INTEGER, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("words", JSON, nullable=False),
        sa.Column("made_up", JSON, nullable=False),
        sa.Column("unknown", JSON, nullable=True),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("answered_at", TIME, nullable=True),
        sa.CheckConstraint('("unknown" IS NULL) = (answered_at IS NULL)', name=op.f("ck_word_tests_answer")),
        sa.ForeignKeyConstraint(
            ["project_pk", "translator_pk"],
            ["translators.project_pk", "translators.pk"],
            name=op.f("fk_word_tests_translators"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_word_tests")),
        sa.UniqueConstraint("id", name=op.f("uq_word_tests_id")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_word_tests_project_pk_pk"), "word_tests", ["project_pk", "pk"], unique=False)
    op.create_index(op.f("ix_word_tests_translator_pk"), "word_tests", ["translator_pk"], unique=False)
    op.create_table(
        "links",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("signing_key", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("translator_pk", INTEGER, nullable=True),
        sa.Column("grader", sa.Text(), nullable=True),
        sa.Column("order_id", sa.Text(), nullable=True),
        sa.Column("task_limit", INTEGER, nullable=True),
        sa.Column("tasks_done", INTEGER, nullable=False),
        sa.Column("completion_url", sa.Text(), nullable=True),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("expires_at", TIME, nullable=False),
        sa.Column("revoked_at", TIME, nullable=True),
        sa.CheckConstraint("(role = 'grader') = (grader IS NOT NULL)", name=op.f("ck_links_grader")),
        sa.CheckConstraint("role <> 'translator' OR translator_pk IS NOT NULL", name=op.f("ck_links_translator")),
        sa.CheckConstraint("role IN ('translator', 'grader')", name=op.f("ck_links_role")),
        sa.ForeignKeyConstraint(
            ["project_pk", "translator_pk"],
            ["translators.project_pk", "translators.pk"],
            name=op.f("fk_links_translators"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(["project_pk"], ["projects.pk"], name=op.f("fk_links_projects"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_links")),
        sa.UniqueConstraint("id", name=op.f("uq_links_id")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_links_project_pk_pk"), "links", ["project_pk", "pk"], unique=False)
    op.create_index(op.f("ix_links_translator_pk"), "links", ["translator_pk"], unique=False)
