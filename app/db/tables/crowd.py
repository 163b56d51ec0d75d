"""A project's people and sentences, and what the people did with them."""

from datetime import datetime
from typing import Any

from sqlalchemy import CheckConstraint, ForeignKey, ForeignKeyConstraint, Index, UniqueConstraint, false, select
from sqlalchemy.orm import Mapped, column_property, declared_attr, mapped_column

from app.db.tables.base import NEVER_REUSE_PKS, ProjectTable, Timestamps, now, only_where


class Translator(Timestamps, ProjectTable):
    __tablename__ = "translators"
    __table_args__ = (
        UniqueConstraint("project_pk", "id"),
        UniqueConstraint("project_pk", "pk"),
        Index(None, "project_pk", "revision"),
        CheckConstraint("price >= 0", name="price"),
        CheckConstraint("capacity >= 0", name="capacity"),
        NEVER_REUSE_PKS,
    )

    id: Mapped[str]
    price: Mapped[int]
    price_per_word: Mapped[int] = mapped_column(server_default="0")
    capacity: Mapped[int | None]
    active: Mapped[bool]
    revision: Mapped[int] = mapped_column(default=0)
    """The project's revision when this row, or the evidence on this person, last changed."""
    evidence_revision: Mapped[int] = mapped_column(default=0)
    """The same for the evidence alone: their clicks, word tests and grades."""
    revision_without_taps: Mapped[int] = mapped_column(default=0, server_default="0")
    """The same for all evidence but what they tapped on their page, which a claim need not wait for."""
    cleared_flags: Mapped[list[str]] = mapped_column(server_default="[]")


class Grader(Timestamps, ProjectTable):
    __tablename__ = "graders"
    __table_args__ = (
        UniqueConstraint("project_pk", "id"),
        Index(None, "project_pk", "pk"),
        CheckConstraint("price >= 0", name="price"),
        NEVER_REUSE_PKS,
    )

    id: Mapped[str]
    price: Mapped[int]
    price_per_word: Mapped[int] = mapped_column(server_default="0")
    active: Mapped[bool]
    trusted: Mapped[bool]
    cleared_flags: Mapped[list[str]]
    translator_pk: Mapped[int | None] = mapped_column(ForeignKey("translators.pk", ondelete="SET NULL"), index=True)
    """The same person as a translator."""
    checks_owed: Mapped[float] = mapped_column(default=0)
    """The project's `attention_share` of their tasks so far, less the attention checks among them."""

    translator: Mapped[str | None] = column_property(
        select(Translator.id).where(Translator.pk == translator_pk).scalar_subquery()
    )


class Sentence(Timestamps, ProjectTable):
    __tablename__ = "sentences"
    __table_args__ = (
        UniqueConstraint("project_pk", "id"),
        UniqueConstraint("project_pk", "pk"),
        Index(None, "project_pk", "domain", "pk"),
        CheckConstraint("text <> ''", name="text"),
        NEVER_REUSE_PKS,
    )

    id: Mapped[str]
    text: Mapped[str]
    references: Mapped[list[str]]
    domain: Mapped[str | None]
    context: Mapped[str | None]
    note: Mapped[str | None]
    constraints: Mapped[dict[str, Any] | None]
    """What its places in documents demand of a translation."""
    suggestion: Mapped[dict[str, Any] | None]
    dropped: Mapped[bool] = mapped_column(server_default=false())
    """Whether it has gone from the documents that had it, and is kept only for the work on it."""


class Term(ProjectTable):
    """An entry of the project's glossary. A source term with several allowed translations has a row for each."""

    __tablename__ = "terms"
    __table_args__ = (Index(None, "project_pk", "pk"), NEVER_REUSE_PKS)

    source: Mapped[str]
    target: Mapped[str]
    note: Mapped[str | None]


def same_project(table: str, column: str, ondelete: str = "CASCADE") -> ForeignKeyConstraint:
    """A reference that cannot cross from one project to another."""
    return ForeignKeyConstraint(["project_pk", column], [f"{table}.project_pk", f"{table}.pk"], ondelete=ondelete)


def of_a_grader() -> ForeignKeyConstraint:
    """A reference from the column `grader` to a grader's id, which follows when an erasure replaces that."""
    return ForeignKeyConstraint(
        ["project_pk", "grader"], ["graders.project_pk", "graders.id"], onupdate="CASCADE", ondelete="CASCADE"
    )


class TranslatorTable(ProjectTable):
    """Rows about one translator, which reach their project through that person."""

    __abstract__ = True

    project_pk: Mapped[int] = mapped_column(sort_order=-1)
    translator_pk: Mapped[int] = mapped_column(sort_order=-1)

    @declared_attr
    @classmethod
    def translator(cls) -> Mapped[str]:
        id_ = select(Translator.id).where(Translator.pk == cls.translator_pk).correlate_except(Translator)
        return column_property(id_.scalar_subquery())


class OfSentence:
    """The columns of a row about one sentence."""

    sentence_pk: Mapped[int] = mapped_column(sort_order=-1)

    @declared_attr
    @classmethod
    def sentence(cls) -> Mapped[str]:
        id_ = select(Sentence.id).where(Sentence.pk == cls.sentence_pk).correlate_except(Sentence)
        return column_property(id_.scalar_subquery())


class PairTable(Timestamps, TranslatorTable, OfSentence):
    """Rows about one translator and one sentence."""

    __abstract__ = True


def _pair_constraints(*rest_of_key: str) -> tuple[ForeignKeyConstraint | UniqueConstraint | Index, ...]:
    return (
        same_project("translators", "translator_pk"),
        same_project("sentences", "sentence_pk"),
        UniqueConstraint("translator_pk", "sentence_pk", *rest_of_key),
        Index(None, "sentence_pk"),
        Index(None, "project_pk", "pk"),
    )


class Click(PairTable):
    """The words of a sentence that a translator does not know. No row means that they were not asked."""

    __tablename__ = "clicks"
    __table_args__ = (*_pair_constraints(), NEVER_REUSE_PKS)

    unknown: Mapped[list[str]]
    asked: Mapped[list[str] | None]


class Translation(PairTable):
    __tablename__ = "translations"
    __table_args__ = (
        *_pair_constraints(),
        CheckConstraint("text <> ''", name="text"),
        only_where("failed_checks IS NULL", "ix_translations_unchecked", "project_pk", unique=False),
        NEVER_REUSE_PKS,
    )

    text: Mapped[str]
    signals: Mapped[dict[str, Any]] = mapped_column(server_default="{}")
    failed_checks: Mapped[str | None]
    """Their ids with spaces between, whatever the project makes of them. Null until the text has been checked."""
    measures: Mapped[dict[str, Any] | None]


class Draft(PairTable):
    """What a translator has typed on their page and not yet sent."""

    __tablename__ = "drafts"
    __table_args__ = _pair_constraints()

    text: Mapped[str]


class MachineTranslation(Timestamps, ProjectTable, OfSentence):
    """What an engine made of a sentence."""

    __tablename__ = "machine_translations"
    __table_args__ = (
        same_project("sentences", "sentence_pk"),
        UniqueConstraint("sentence_pk", "engine"),
        Index(None, "project_pk", "pk"),
        CheckConstraint("text <> ''", name="text"),
        NEVER_REUSE_PKS,
    )

    project_pk: Mapped[int] = mapped_column(sort_order=-1)
    engine: Mapped[str]
    text: Mapped[str]


class Grade(PairTable):
    __tablename__ = "grades"
    __table_args__ = (
        *_pair_constraints("grader"),
        of_a_grader(),
        Index(None, "project_pk", "grader", "pk"),
        *(CheckConstraint(f"{scale} BETWEEN 1 AND 5", name=scale) for scale in ("score", "fluency", "adequacy")),
        CheckConstraint("rating BETWEEN 0 AND 100", name="rating"),
        CheckConstraint(
            "acceptable IS NOT NULL OR coalesce(score, fluency, adequacy, rating) IS NOT NULL", name="not_empty"
        ),
        NEVER_REUSE_PKS,
    )

    grader: Mapped[str]
    acceptable: Mapped[bool | None]
    score: Mapped[int | None]
    fluency: Mapped[int | None]
    adequacy: Mapped[int | None]
    rating: Mapped[float | None]
    errors: Mapped[list[dict[str, Any]] | None]
    """Null where the grader did not look for spans, and empty where they found none."""
    comment: Mapped[str | None]
    correction: Mapped[str | None]
    corrected_at: Mapped[datetime | None]
    overrules: Mapped[bool] = mapped_column(server_default=false())


class WordTest(TranslatorTable):
    __tablename__ = "word_tests"
    __table_args__ = (
        same_project("translators", "translator_pk"),
        Index(None, "translator_pk"),
        Index(None, "project_pk", "pk"),
        CheckConstraint('("unknown" IS NULL) = (answered_at IS NULL)', name="answer"),
        NEVER_REUSE_PKS,
    )

    id: Mapped[str] = mapped_column(unique=True)
    words: Mapped[list[str]]
    made_up: Mapped[list[str]]
    unknown: Mapped[list[str] | None]
    created_at: Mapped[datetime] = mapped_column(default=now)
    answered_at: Mapped[datetime | None]
