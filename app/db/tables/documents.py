"""Uploaded files, and the texts in them."""

from typing import Any

from sqlalchemy import CheckConstraint, Index, LargeBinary, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.db.tables.base import NEVER_REUSE_PKS, ProjectTable, Timestamps
from app.db.tables.crowd import same_project


class Document(Timestamps, ProjectTable):
    """The latest version of a file, as it was uploaded."""

    __tablename__ = "documents"
    __table_args__ = (UniqueConstraint("project_pk", "id"), UniqueConstraint("project_pk", "pk"), NEVER_REUSE_PKS)

    id: Mapped[str]
    version: Mapped[int]
    format: Mapped[str]
    encoding: Mapped[str | None]
    content: Mapped[bytes] = mapped_column(LargeBinary, deferred=True)
    notices: Mapped[list[str]]


class DocumentUnit(ProjectTable):
    """One text of a document, in reading order by `pk`. It is a sentence, unless the file brought its translation."""

    __tablename__ = "document_units"
    __table_args__ = (
        same_project("documents", "document_pk"),
        same_project("sentences", "sentence_pk"),
        Index(None, "document_pk", "pk"),
        Index(None, "sentence_pk", "pk"),
        CheckConstraint("(sentence_pk IS NULL) <> (kept IS NULL)", name="sentence_or_kept"),
        NEVER_REUSE_PKS,
    )

    project_pk: Mapped[int] = mapped_column(sort_order=-1)
    document_pk: Mapped[int]
    key: Mapped[str]
    """A hash of its source and context, which is the id of its sentence."""
    source: Mapped[str]
    word_count: Mapped[int]
    is_repeat: Mapped[bool]
    """Whether an earlier unit of the document has the same key and the same `kept`."""
    constraints: Mapped[dict[str, Any] | None]
    sentence_pk: Mapped[int | None]
    kept: Mapped[str | None]
