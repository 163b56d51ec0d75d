"""The checks, applied to a project's translations.

A translation's row keeps which checks it fails, and its measures. What the project makes of those checks, its glossary,
and whether the text was given twice may change, so those are worked out when it is read.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache
from gettext import NullTranslations
from typing import Any, NamedTuple, Self

from sqlalchemy import ColumnElement, false, or_, select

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
from app.db.scope import Scope
from app.db.tables import Project, Sentence, Translation, Translator
from app.text.messages import ENGLISH, translated

Given = tuple[int, str]
"""A translator's `pk`, and a text of theirs."""
_SOURCES_KEPT = 64
"""Few: with thousands, the garbage collector's walks through them cost more than they save."""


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
        self._terms = lru_cache(_SOURCES_KEPT)(lambda text: self.glossary.find(text) if self.glossary else [])

    @cached_property
    def glossary(self) -> TermIndex | None:
        """The terms to check for, if there are any."""
        return None if self._project.checks.get(GLOSSARY) == "off" else term_index(self._scope)

    def inspect(self, source: Source, text: str) -> Inspection:
        pair = self._pair(source, text)
        return Inspection(" ".join(run_checks(pair)), measure(pair))

    def findings(self, source: Source, text: str, *, repeated: bool = False, passed: bool = False) -> list[Finding]:
        """`passed` says that the text is known to fail none of the checks that `inspect` runs."""
        details = {} if passed else run_checks(self._pair(source, text))
        if missing := find_missing_terms(self._terms(source.text), text, self._target):
            details[GLOSSARY] = missing
        if repeated:
            details[REPEATED] = REPEAT_DETAIL
        reported = severities(details, self._project.checks)
        return [
            Finding(check=check, severity=severity, detail=translated(details[check], self._catalog))
            for check, severity in reported.items()
        ]

    def _pair(self, source: Source, text: str) -> Pair:
        return Pair(self._source(source.text), Passage(text, self._target), source.constraints)


def check_text(scope: Scope, request: CheckRequest, catalog: NullTranslations = ENGLISH) -> Findings:
    """Returns the findings on a text that need not be stored."""
    source = (
        Source(request.source) if request.source else Source.of(named_in_body(scope, Sentence, request.sentence or ""))
    )
    repeated = False
    if request.translator:
        given = named_in_body(scope, Translator, request.translator).pk, request.text
        repeated = sources_differ([source.text, *_sources_given(scope, [given])[given]])
    return Findings(findings=Inspector(scope, catalog).findings(source, request.text, repeated=repeated))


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
    query = select(Translation.translator_pk, Translation.text, Sentence.text).join(
        Sentence, Sentence.pk == Translation.sentence_pk
    )
    for author, text, source in scope.session.execute(
        query.where(scope.among(Translation.translator_pk, authors), scope.among(Translation.text, texts))
    ):
        if (author, text) in wanted:
            sources[author, text].append(source)
    return sources
