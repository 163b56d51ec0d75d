"""The checks, applied to a project's translations.

A translation's row keeps which checks it fails, and its measures. What the project makes of those checks, its glossary,
and whether the text was given twice may change, so those are worked out when it is read.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache
from gettext import NullTranslations
from typing import Any, NamedTuple, Self

from sqlalchemy import ColumnElement, Select, false, or_, select

from app.checks.catalog import CHECKS, GLOSSARY, REPEATED, Severity, run_checks, severities
from app.checks.constraints import UNCONSTRAINED, Constraints
from app.checks.glossary import find_missing_terms
from app.checks.languages import language
from app.checks.measures import measure
from app.checks.pair import Pair, Passage
from app.checks.repeats import REPEAT_DETAIL, sources_differ
from app.checks.term_index import TermIndex
from app.crowd.check_schemas import CheckRequest, Finding, Findings
from app.crowd.ids import named_in_body
from app.crowd.terms import term_index
from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import Project, Sentence, Translation, Translator
from app.text.messages import ENGLISH, translated

Given = tuple[int, str]
"""A translator's `pk`, and a text of theirs."""
_SOURCES_KEPT = 64
"""Few: with thousands, the garbage collector's walks through them cost more than they save."""
_WITH_SOURCES = select(Translation.translator_pk, Translation.text, Sentence.text.label("source")).join(
    Sentence, Sentence.pk == Translation.sentence_pk
)


class Source(NamedTuple):
    """What a translation is checked against."""

    text: str
    constraints: Constraints = UNCONSTRAINED

    @classmethod
    def stored(cls, text: str, constraints: dict[str, Any] | None) -> Self:
        return cls(text, Constraints(**constraints)) if constraints else cls(text)

    @classmethod
    def of(cls, sentence: Sentence | None) -> Self:
        """A sentence that has been deleted has no text."""
        return cls.stored(sentence.text, sentence.constraints) if sentence else cls("")


class Inspection(NamedTuple):
    """The columns of a translation that follow from its text and its source."""

    failed_checks: str
    measures: dict[str, Any]

    def severities(self, project: Project, *, repeated: bool = False) -> dict[str, Severity]:
        """Returns the checks that the project reports, errors first. `glossary` is none of them, since the model
        must not depend on it."""
        return severities([*self.failed_checks.split(), *[REPEATED] * repeated], project.checks)


class Inspector:
    """Checks one project's translations. Those of one sentence are quickest one after the other."""

    def __init__(self, scope: Scope, catalog: NullTranslations = ENGLISH) -> None:
        project = scope.project
        self._project, self._target, self._catalog = project, language(project.target_language), catalog
        self._source = lru_cache(_SOURCES_KEPT)(lambda text: Passage(text, language(project.source_language)))
        self._scope = scope
        self._last: tuple[tuple[Source, str], tuple[Pair, dict[str, str]]] | None = None
        self._terms = lru_cache(_SOURCES_KEPT)(lambda text: self.glossary.find(text) if self.glossary else [])

    @cached_property
    def glossary(self) -> TermIndex | None:
        """The terms to check for, if there are any."""
        return None if self._project.checks.get(GLOSSARY) == "off" else term_index(self._scope)

    def inspect(self, source: Source, text: str) -> Inspection:
        pair, details = self._checked(source, text)
        return Inspection(" ".join(details), measure(pair))

    def findings(self, source: Source, text: str, *, repeated: bool = False, passed: bool = False) -> list[Finding]:
        """`passed` says that the text is known to fail none of the checks that `inspect` runs."""
        details = {} if passed else dict(self._checked(source, text)[1])
        if missing := find_missing_terms(self._terms(source.text), text, self._target):
            details[GLOSSARY] = missing
        if repeated:
            details[REPEATED] = REPEAT_DETAIL
        reported = severities(details, self._project.checks)
        return [
            Finding(check=check, severity=severity, detail=translated(details[check], self._catalog))
            for check, severity in reported.items()
        ]

    def _checked(self, source: Source, text: str) -> tuple[Pair, dict[str, str]]:
        """The last is kept, since a page has its text checked and then stored."""
        if not self._last or self._last[0] != (source, text):
            pair = Pair(self._source(source.text), Passage(text, self._target), source.constraints)
            self._last = (source, text), (pair, run_checks(pair))
        return self._last[1]


def check_text(scope: Scope, request: CheckRequest) -> Findings:
    """Returns the findings on a text that need not be stored."""
    source = (
        Source(request.source) if request.source else Source.of(named_in_body(scope, Sentence, request.sentence or ""))
    )
    author = named_in_body(scope, Translator, request.translator) if request.translator else None
    repeated = bool(author and is_repeat(scope, author.pk, source, request.text))
    return Findings(findings=Inspector(scope).findings(source, request.text, repeated=repeated))


def is_repeat(scope: Scope, translator_pk: int, source: Source, text: str) -> bool:
    """Whether the translator has given the same text for a different sentence."""
    return sources_differ([source.text, *(row.source for row in _sources_given_by(scope, translator_pk, text))])


def findings_on(scope: Scope, rows: Sequence[Translation]) -> list[list[Finding]]:
    """Returns the findings on each of these translations. Only those that failed a check are checked again, to word
    what is wrong."""
    repeated = repeated_among(scope, {(row.translator_pk, row.text) for row in rows})
    inspector = Inspector(scope)
    in_doubt = {
        row.pk: row
        for row in rows
        if inspector.glossary or row.failed_checks != "" or (row.translator_pk, row.text) in repeated
    }
    sources = sources_of(scope, {row.sentence_pk for row in in_doubt.values()})

    def findings(row: Translation) -> list[Finding]:
        is_repeated = (row.translator_pk, row.text) in repeated
        return inspector.findings(
            sources[row.sentence_pk], row.text, repeated=is_repeated, passed=row.failed_checks == ""
        )

    return [findings(row) if row.pk in in_doubt else [] for row in rows]


def repeated_among(scope: Scope, given: Collection[Given]) -> set[Given]:
    """Returns those of the texts that their authors gave for different sentences."""
    return {each for each, sources in _sources_given(scope, given).items() if sources_differ(sources)}


def sources_of(scope: Scope, sentence_pks: Collection[int]) -> dict[int, Source]:
    """Returns each of these sentences, by its `pk`."""
    if len(sentence_pks) == 1:
        # A page's request has loaded its sentence already.
        return {pk: Source.of(scope.session.get(Sentence, pk)) for pk in sentence_pks}
    query = select(Sentence.pk, Sentence.text, Sentence.constraints).where(scope.among(Sentence.pk, sentence_pks))
    return {pk: Source.stored(text, constraints) for pk, text, constraints in scope.session.execute(query)}


def has_error(project: Project) -> ColumnElement[bool]:
    """The SQL condition that a translation fails a check which is an error in this project. It is NULL for one
    that has yet to be checked."""
    errors = [id_ for id_, check in CHECKS.items() if check.severity == "error" and id_ not in project.checks]
    spaced = " " + Translation.failed_checks + " "
    return or_(false(), *(spaced.contains(f" {id_} ") for id_ in errors))


def _sources_given(scope: Scope, given: Iterable[Given]) -> defaultdict[Given, list[str]]:
    """Returns the sources for which each author gave each text."""
    wanted, sources = set(given), defaultdict[Given, list[str]](list)
    authors, texts = ({each[part] for each in wanted} for part in (0, 1))
    for author, text, source in scope.session.execute(
        _WITH_SOURCES.where(scope.among(Translation.translator_pk, authors), scope.among(Translation.text, texts))
    ):
        if (author, text) in wanted:
            sources[author, text].append(source)
    return sources


@prepared
def _sources_given_by(scope: Scope, translator_pk: int, text: str) -> Select[int, str, str]:
    return _WITH_SOURCES.where(Translation.translator_pk == translator_pk, Translation.text == text)
