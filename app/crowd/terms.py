"""The glossary's terms, where they occur in a sentence."""

from sqlalchemy import select

from app.checks.languages import language
from app.checks.term_index import Entry, Occurrence, TermIndex
from app.db.cache import cache_of, note_change
from app.db.scope import Scope
from app.db.tables import Term
from app.runtime.fields import Output


class TermUse(Output):
    source: str
    targets: list[str]
    """Any one of them will do."""
    note: str | None
    start: int
    """In code points of the sentence."""
    end: int


def terms_in(scope: Scope, text: str) -> list[TermUse]:
    """Returns the terms that occur in a source text, in its order and without overlaps."""
    index = term_index(scope)
    return list(map(_term_use, index.find(text))) if index else []


def term_index(scope: Scope) -> TermIndex | None:
    """Returns the glossary at the revision in the project's row, or None if it is empty. Each process keeps it."""
    if not (revision := scope.project.glossary_revision):
        return None
    slot = cache_of(scope.session).slot(("glossary", scope.project.pk))
    with slot.lock:
        index: TermIndex | None = slot.value if slot.revision == revision else _load(scope)
        slot.keep(scope.session, revision, index)
        return index


def note_glossary_change(scope: Scope) -> None:
    """Makes every process read the terms again."""
    note_change(scope.session, ("glossary", scope.project.pk))
    scope.project.glossary_revision += 1


def _load(scope: Scope) -> TermIndex | None:
    query = select(Term.source, Term.target, Term.note).where(scope.owns(Term)).order_by(Term.pk)
    entries = list(map(Entry._make, scope.session.execute(query)))
    return TermIndex(entries, language(scope.project.source_language)) if entries else None


def _term_use(found: Occurrence) -> TermUse:
    notes = "\n".join(dict.fromkeys(entry.note for entry in found.entries if entry.note))
    return TermUse(source=found.term, targets=found.targets, note=notes or None, start=found.start, end=found.end)
