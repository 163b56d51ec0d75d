"""Orders, their sentences, and the assignments that spend their budgets."""

from datetime import datetime
from uuid import uuid4

from sqlalchemy import CheckConstraint, ForeignKey, Index, UniqueConstraint, false, select
from sqlalchemy.orm import Mapped, column_property, declared_attr, mapped_column

from app.db.tables.base import NEVER_REUSE_PKS, ProjectTable, Timestamps, now, one_of, only_where
from app.db.tables.crowd import Sentence, Translator, same_project


class Order(Timestamps, ProjectTable):
    __tablename__ = "orders"
    __table_args__ = (
        UniqueConstraint("project_pk", "id"),
        UniqueConstraint("project_pk", "pk"),
        one_of("status", "open", "paused", "finished", "cancelled"),
        CheckConstraint("spent >= 0 AND reserved >= 0", name="money"),
        CheckConstraint("spent + reserved <= budget", name="budget"),
        CheckConstraint("(status IN ('open', 'paused')) = (ended_at IS NULL)", name="ended_at"),
        CheckConstraint("ended_at IS NULL OR reserved = 0", name="nothing_left_reserved"),
        CheckConstraint("max_attempts > 0 AND lease_seconds > 0", name="limits"),
        NEVER_REUSE_PKS,
    )

    id: Mapped[str]
    status: Mapped[str] = mapped_column(default="open")
    budget: Mapped[int | None]
    spent: Mapped[int] = mapped_column(default=0)
    reserved: Mapped[int] = mapped_column(default=0)
    max_attempts: Mapped[int]
    lease_seconds: Mapped[int]
    min_probability: Mapped[float]
    accept_above: Mapped[float | None]
    trial_share: Mapped[float]
    random_share: Mapped[float]
    refuse_errors: Mapped[bool] = mapped_column(server_default=false())
    exclude_flags: Mapped[list[str]] = mapped_column(server_default="[]")
    spot_check_share: Mapped[float] = mapped_column(server_default="0")
    without_graders: Mapped[bool] = mapped_column(server_default=false())
    min_verdicts: Mapped[int] = mapped_column(server_default="1")
    weigh_by_reliability: Mapped[bool] = mapped_column(server_default=false())
    on_tie: Mapped[str] = mapped_column(server_default="ask_another")
    instructions: Mapped[str | None]
    max_skips: Mapped[int | None]
    run_length: Mapped[int] = mapped_column(server_default="1")
    spot_checks_owed: Mapped[float] = mapped_column(default=0, server_default="0")
    """The share of the ungraded acceptances so far, less the spot checks drawn from them."""
    leases_made: Mapped[int] = mapped_column(default=0)
    trials_made: Mapped[int] = mapped_column(default=0)
    edition: Mapped[str] = mapped_column(default=lambda: uuid4().hex)
    """Changes with any of its sentences, so that no process goes on using their old features."""
    revision: Mapped[int] = mapped_column(default=0, server_default="0")
    """Counts the changes to its sentences' states."""
    ended_at: Mapped[datetime | None]
    finished_while_paused: Mapped[bool] = mapped_column(default=False)
    """So that a regrade does not set an order spending that its requester had stopped."""


class OrderTable(ProjectTable):
    """Rows of one order. They outlive the translator whom they name, so that its totals stand after an erasure."""

    __abstract__ = True

    project_pk: Mapped[int] = mapped_column(sort_order=-1)
    order_pk: Mapped[int] = mapped_column(sort_order=-1)
    translator_pk: Mapped[int | None] = mapped_column(ForeignKey("translators.pk", ondelete="SET NULL"))


class OrderSentence(OrderTable):
    """Where one sentence of an order stands. `translator_pk`, `judged`, `score` and `correction` tell of its best
    translation."""

    __tablename__ = "order_sentences"
    __table_args__ = (
        same_project("orders", "order_pk"),
        same_project("sentences", "sentence_pk"),
        UniqueConstraint("sentence_pk", "order_pk"),
        only_where("held", "uq_order_sentences_held", "sentence_pk"),
        Index(None, "order_pk", "pk"),
        Index(None, "order_pk", "state", "sentence_pk", "random"),
        Index(None, "order_pk", "revision"),
        Index(None, "translator_pk"),
        only_where("awaited_pk IS NOT NULL", "ix_order_sentences_awaited", "project_pk", "pk", unique=False),
        one_of("state", "open", "leased", "grading", "accepted", "attention", "cancelled"),
        one_of("judged", "accepted", "ungraded", "pending", "rejected"),
        one_of("attention", "attempt_limit", "nobody_left", "in_another_order"),
        CheckConstraint("(state = 'attention') = (attention IS NOT NULL)", name="attention_has_a_cause"),
        NEVER_REUSE_PKS,
    )

    sentence_pk: Mapped[int]
    word_count: Mapped[int] = mapped_column(server_default="0")
    run: Mapped[int | None]
    """Neighbouring sentences share a number, in an order that gives out runs."""
    obsolete: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether it has gone from the documents that had it."""
    held: Mapped[bool] = mapped_column(default=True)
    """While its order is unfinished."""
    random: Mapped[bool]
    state: Mapped[str] = mapped_column(default="open")
    revision: Mapped[int] = mapped_column(server_default="0")
    """The order's revision when its state last changed."""
    attention: Mapped[str | None]
    judged: Mapped[str | None]
    score: Mapped[float | None]
    correction: Mapped[str | None]
    awaited_pk: Mapped[int | None]
    """While it is `grading`: the translator whose work it waits on."""
    verdicts_wanted: Mapped[int] = mapped_column(server_default="0")
    """How many more graders to ask about that work."""


class Assignment(OrderTable):
    """A lease, and what became of it. Its price is reserved while it is `leased`, and spent once `submitted`."""

    __tablename__ = "assignments"
    __table_args__ = (
        same_project("orders", "order_pk"),
        only_where("status = 'leased'", "uq_assignments_leased_once", "sentence_pk"),
        only_where("status IN ('leased', 'submitted')", "uq_assignments_paid_once", "translator_pk", "sentence_pk"),
        Index(None, "project_pk", "pk"),
        Index(None, "project_pk", "status", "expires_at"),
        only_where("status = 'leased'", "ix_assignments_leases", "expires_at", unique=False),
        Index(None, "project_pk", "judged", "pk"),
        Index(None, "order_pk", "pk"),
        Index(None, "translator_pk", "status"),
        Index(None, "sentence_pk"),
        one_of("status", "leased", "submitted", "expired", "declined", "withdrawn"),
        one_of("judged", "accepted", "ungraded", "pending", "rejected", "deleted"),
        one_of("basis", "best", "trial", "random"),
        CheckConstraint("(status = 'submitted') = (judged IS NOT NULL)", name="only_work_is_judged"),
        CheckConstraint("status <> 'leased' OR translator_pk + sentence_pk IS NOT NULL", name="lease_has_a_pair"),
        CheckConstraint("price >= 0", name="price"),
        CheckConstraint("probability BETWEEN 0 AND 1", name="probability"),
        NEVER_REUSE_PKS,
    )

    id: Mapped[str] = mapped_column(unique=True)
    sentence_pk: Mapped[int | None] = mapped_column(ForeignKey("sentences.pk", ondelete="SET NULL"))
    status: Mapped[str] = mapped_column(default="leased")
    judged: Mapped[str | None]
    price: Mapped[int]
    paid_out: Mapped[int] = mapped_column(default=0, server_default="0")
    """How much of the price the requester has recorded as paid."""
    basis: Mapped[str]
    probability: Mapped[float]
    text_probability: Mapped[float | None]
    """That of the submitted text, when the order last considered accepting it ungraded."""
    spot_check: Mapped[bool] = mapped_column(default=False, server_default=false())
    tied: Mapped[bool] = mapped_column(default=False, server_default=false())
    model_name: Mapped[str]
    model_version: Mapped[int]
    created_at: Mapped[datetime] = mapped_column(default=now)
    expires_at: Mapped[datetime]
    ended_at: Mapped[datetime | None]

    @declared_attr
    @classmethod
    def order(cls) -> Mapped[str]:
        id_ = select(Order.id).where(Order.pk == cls.order_pk).correlate_except(Order)
        return column_property(id_.scalar_subquery(), expire_on_flush=False)

    @declared_attr
    @classmethod
    def translator(cls) -> Mapped[str | None]:
        id_ = select(Translator.id).where(Translator.pk == cls.translator_pk).correlate_except(Translator)
        return column_property(id_.scalar_subquery(), expire_on_flush=False)

    @declared_attr
    @classmethod
    def sentence(cls) -> Mapped[str | None]:
        id_ = select(Sentence.id).where(Sentence.pk == cls.sentence_pk).correlate_except(Sentence)
        return column_property(id_.scalar_subquery(), expire_on_flush=False)
