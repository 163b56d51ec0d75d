"""Orders and events"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TIME = sa.DateTime(timezone=True)
JSON = sa.JSON(none_as_null=True)


def upgrade() -> None:
    op.create_table(
        "orders",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("budget", INTEGER, nullable=True),
        sa.Column("spent", INTEGER, nullable=False),
        sa.Column("reserved", INTEGER, nullable=False),
        sa.Column("max_attempts", INTEGER, nullable=False),
        sa.Column("lease_seconds", INTEGER, nullable=False),
        sa.Column("min_probability", sa.Double(), nullable=False),
        sa.Column("accept_above", sa.Double(), nullable=True),
        sa.Column("trial_share", sa.Double(), nullable=False),
        sa.Column("random_share", sa.Double(), nullable=False),
        sa.Column("leases_made", INTEGER, nullable=False),
        sa.Column("trials_made", INTEGER, nullable=False),
        sa.Column("edition", sa.Text(), nullable=False),
        sa.Column("ended_at", TIME, nullable=True),
        sa.Column("finished_while_paused", sa.Boolean(), nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("updated_at", TIME, nullable=False),
        sa.CheckConstraint("(status IN ('open', 'paused')) = (ended_at IS NULL)", name=op.f("ck_orders_ended_at")),
        sa.CheckConstraint("status IN ('open', 'paused', 'finished', 'cancelled')", name=op.f("ck_orders_status")),
        sa.CheckConstraint("ended_at IS NULL OR reserved = 0", name=op.f("ck_orders_nothing_left_reserved")),
        sa.CheckConstraint("max_attempts > 0 AND lease_seconds > 0", name=op.f("ck_orders_limits")),
        sa.CheckConstraint("spent + reserved <= budget", name=op.f("ck_orders_budget")),
        sa.CheckConstraint("spent >= 0 AND reserved >= 0", name=op.f("ck_orders_money")),
        sa.ForeignKeyConstraint(["project_pk"], ["projects.pk"], name=op.f("fk_orders_projects"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_orders")),
        sa.UniqueConstraint("project_pk", "id", name=op.f("uq_orders_project_pk_id")),
        sa.UniqueConstraint("project_pk", "pk", name=op.f("uq_orders_project_pk_pk")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "webhooks",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("events", JSON, nullable=True),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.Column("busy_until", TIME, nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("updated_at", TIME, nullable=False),
        sa.ForeignKeyConstraint(["project_pk"], ["projects.pk"], name=op.f("fk_webhooks_projects"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_webhooks")),
        sa.UniqueConstraint("id", name=op.f("uq_webhooks_id")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_webhooks_project_pk_pk"), "webhooks", ["project_pk", "pk"], unique=False)
    op.create_table(
        "assignments",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("order_pk", INTEGER, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("sentence_pk", INTEGER, nullable=True),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("judged", sa.Text(), nullable=True),
        sa.Column("price", INTEGER, nullable=False),
        sa.Column("basis", sa.Text(), nullable=False),
        sa.Column("probability", sa.Double(), nullable=False),
        sa.Column("model_name", sa.Text(), nullable=False),
        sa.Column("model_version", INTEGER, nullable=False),
        sa.Column("created_at", TIME, nullable=False),
        sa.Column("expires_at", TIME, nullable=False),
        sa.Column("ended_at", TIME, nullable=True),
        sa.Column("translator_pk", INTEGER, nullable=True),
        sa.CheckConstraint(
            "(status = 'submitted') = (judged IS NOT NULL)", name=op.f("ck_assignments_only_work_is_judged")
        ),
        sa.CheckConstraint("basis IN ('best', 'trial', 'random')", name=op.f("ck_assignments_basis")),
        sa.CheckConstraint(
            "judged IN ('accepted', 'ungraded', 'pending', 'rejected', 'deleted')", name=op.f("ck_assignments_judged")
        ),
        sa.CheckConstraint(
            "status <> 'leased' OR translator_pk + sentence_pk IS NOT NULL",
            name=op.f("ck_assignments_lease_has_a_pair"),
        ),
        sa.CheckConstraint(
            "status IN ('leased', 'submitted', 'expired', 'declined', 'withdrawn')", name=op.f("ck_assignments_status")
        ),
        sa.CheckConstraint("price >= 0", name=op.f("ck_assignments_price")),
        sa.CheckConstraint("probability BETWEEN 0 AND 1", name=op.f("ck_assignments_probability")),
        sa.ForeignKeyConstraint(
            ["project_pk", "order_pk"],
            ["orders.project_pk", "orders.pk"],
            name=op.f("fk_assignments_orders"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["sentence_pk"], ["sentences.pk"], name=op.f("fk_assignments_sentences"), ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["translator_pk"], ["translators.pk"], name=op.f("fk_assignments_translators"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_assignments")),
        sa.UniqueConstraint("id", name=op.f("uq_assignments_id")),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_assignments_leases",
        "assignments",
        ["expires_at"],
        unique=False,
        sqlite_where=sa.text("status = 'leased'"),
        postgresql_where=sa.text("status = 'leased'"),
    )
    op.create_index(op.f("ix_assignments_order_pk_pk"), "assignments", ["order_pk", "pk"], unique=False)
    op.create_index(
        op.f("ix_assignments_project_pk_judged_pk"), "assignments", ["project_pk", "judged", "pk"], unique=False
    )
    op.create_index(op.f("ix_assignments_project_pk_pk"), "assignments", ["project_pk", "pk"], unique=False)
    op.create_index(
        op.f("ix_assignments_project_pk_status_expires_at"),
        "assignments",
        ["project_pk", "status", "expires_at"],
        unique=False,
    )
    op.create_index(op.f("ix_assignments_sentence_pk"), "assignments", ["sentence_pk"], unique=False)
    op.create_index(
        op.f("ix_assignments_translator_pk_status"), "assignments", ["translator_pk", "status"], unique=False
    )
    op.create_index(
        "uq_assignments_leased_once",
        "assignments",
        ["sentence_pk"],
        unique=True,
        sqlite_where=sa.text("status = 'leased'"),
        postgresql_where=sa.text("status = 'leased'"),
    )
    op.create_index(
        "uq_assignments_paid_once",
        "assignments",
        ["translator_pk", "sentence_pk"],
        unique=True,
        sqlite_where=sa.text("status IN ('leased', 'submitted')"),
        postgresql_where=sa.text("status IN ('leased', 'submitted')"),
    )
    op.create_table(
        "events",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("data", JSON, nullable=False),
        sa.Column("translator_pk", INTEGER, nullable=True),
        sa.Column("created_at", TIME, nullable=False),
        sa.ForeignKeyConstraint(["project_pk"], ["projects.pk"], name=op.f("fk_events_projects"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["translator_pk"], ["translators.pk"], name=op.f("fk_events_translators"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_events")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_events_created_at"), "events", ["created_at"], unique=False)
    op.create_index(op.f("ix_events_project_pk_pk"), "events", ["project_pk", "pk"], unique=False)
    op.create_index(op.f("ix_events_project_pk_type_pk"), "events", ["project_pk", "type", "pk"], unique=False)
    op.create_index(op.f("ix_events_translator_pk"), "events", ["translator_pk"], unique=False)
    op.create_table(
        "order_sentences",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("project_pk", INTEGER, nullable=False),
        sa.Column("order_pk", INTEGER, nullable=False),
        sa.Column("sentence_pk", INTEGER, nullable=False),
        sa.Column("held", sa.Boolean(), nullable=False),
        sa.Column("random", sa.Boolean(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("attention", sa.Text(), nullable=True),
        sa.Column("judged", sa.Text(), nullable=True),
        sa.Column("score", sa.Double(), nullable=True),
        sa.Column("translator_pk", INTEGER, nullable=True),
        sa.CheckConstraint(
            "(state = 'attention') = (attention IS NOT NULL)", name=op.f("ck_order_sentences_attention_has_a_cause")
        ),
        sa.CheckConstraint(
            "attention IN ('attempt_limit', 'nobody_left', 'in_another_order')",
            name=op.f("ck_order_sentences_attention"),
        ),
        sa.CheckConstraint(
            "judged IN ('accepted', 'ungraded', 'pending', 'rejected')", name=op.f("ck_order_sentences_judged")
        ),
        sa.CheckConstraint(
            "state IN ('open', 'leased', 'grading', 'accepted', 'attention', 'cancelled')",
            name=op.f("ck_order_sentences_state"),
        ),
        sa.ForeignKeyConstraint(
            ["project_pk", "order_pk"],
            ["orders.project_pk", "orders.pk"],
            name=op.f("fk_order_sentences_orders"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["project_pk", "sentence_pk"],
            ["sentences.project_pk", "sentences.pk"],
            name=op.f("fk_order_sentences_sentences"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["translator_pk"], ["translators.pk"], name=op.f("fk_order_sentences_translators"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_order_sentences")),
        sa.UniqueConstraint("sentence_pk", "order_pk", name=op.f("uq_order_sentences_sentence_pk_order_pk")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_order_sentences_order_pk_pk"), "order_sentences", ["order_pk", "pk"], unique=False)
    op.create_index(
        op.f("ix_order_sentences_order_pk_state_sentence_pk_random"),
        "order_sentences",
        ["order_pk", "state", "sentence_pk", "random"],
        unique=False,
    )
    op.create_index(op.f("ix_order_sentences_translator_pk"), "order_sentences", ["translator_pk"], unique=False)
    op.create_index(
        "uq_order_sentences_held",
        "order_sentences",
        ["sentence_pk"],
        unique=True,
        sqlite_where=sa.text("held"),
        postgresql_where=sa.text("held"),
    )
    op.create_table(
        "deliveries",
        sa.Column("pk", INTEGER, nullable=False),
        sa.Column("webhook_pk", INTEGER, nullable=False),
        sa.Column("event_pk", INTEGER, nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("failures", INTEGER, nullable=False),
        sa.Column("next_attempt_at", TIME, nullable=True),
        sa.Column("attempts", JSON, nullable=False),
        sa.CheckConstraint("status IN ('pending', 'delivered', 'failed')", name=op.f("ck_deliveries_status")),
        sa.ForeignKeyConstraint(["event_pk"], ["events.pk"], name=op.f("fk_deliveries_events"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["webhook_pk"], ["webhooks.pk"], name=op.f("fk_deliveries_webhooks"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("pk", name=op.f("pk_deliveries")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_deliveries_event_pk"), "deliveries", ["event_pk"], unique=False)
    op.create_index(
        op.f("ix_deliveries_webhook_pk_next_attempt_at_pk"),
        "deliveries",
        ["webhook_pk", "next_attempt_at", "pk"],
        unique=False,
    )
    op.create_index(op.f("ix_deliveries_webhook_pk_pk"), "deliveries", ["webhook_pk", "pk"], unique=False)
