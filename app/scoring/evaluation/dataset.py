"""A project's translations and grades, read into arrays."""

from dataclasses import dataclass, field
from itertools import chain
from typing import Any, get_args

import numpy as np
from sqlalchemy import Select, select

from app.crowd.verdicts import PairPks
from app.db.scope import Scope
from app.db.tables import Grade, PairTable, Sentence, Translation, Translator
from app.errors import Fault, Invalid, quoted
from app.metrics.mqm import mqm_score
from app.metrics.tokens import number_words
from app.numeric.arrays import FloatArray, IntArray
from app.ranking.translations import assess
from app.scoring.evaluation.schemas import Criterion, EvaluationRequest, MeasureName, signal_measure

CRITERIA: tuple[Criterion, ...] = get_args(Criterion)
_SIGNALS_NAMED = 10


@dataclass(frozen=True)
class Grades:
    """One entry for each grade: the dataset's row that was graded, the grader's number, and the values given."""

    rows: IntArray
    graders: IntArray
    values: dict[Criterion, FloatArray]
    """NaN where the grader did not say."""


@dataclass(frozen=True)
class Dataset:
    """What an evaluation works on: a row for each translation that can be scored, or has a grade or a signal.

    Those that can be scored come first, and have their text in `hypotheses`. `translators`, `sentences` and `domains`
    give each row's position in `translator_ids`, `references` and `domain_names`.
    """

    translators: IntArray
    sentences: IntArray
    domains: IntArray
    hypotheses: list[str]
    grades: Grades
    translator_ids: list[str]
    domain_names: list[str | None]
    references: list[list[str]]
    without_reference: int
    """How many translations cannot be scored, since their sentence has no reference."""
    signals: dict[MeasureName, FloatArray] = field(default_factory=dict)
    """The signals that were asked for, and `probability`: a value for each row, or NaN."""


def read_dataset(scope: Scope, request: EvaluationRequest) -> Dataset:
    """The translations and grades of the translators and domains that the request selects."""
    people = select(Translator.pk, Translator.id).where(scope.owns(Translator)).order_by(Translator.pk)
    if request.translators:
        people = people.where(scope.among(Translator.id, request.translators))
    sentences = select(Sentence.pk, Sentence.references, Sentence.domain).where(scope.owns(Sentence))
    if request.domains:
        sentences = sentences.where(scope.among(Sentence.domain, request.domains))

    def chosen(table: type[PairTable], *columns: Any) -> list[Any]:
        query = select(table.translator_pk, table.sentence_pk, *columns).where(scope.owns(table)).order_by(table.pk)
        query = query.where(table.translator_pk.in_(_pks(people)), table.sentence_pk.in_(_pks(sentences)))
        return list(scope.session.execute(query))

    ids = dict(scope.session.execute(people).all())
    known = {pk: (references, domain) for pk, references, domain in scope.session.execute(sentences)}
    translations = chosen(Translation, Translation.text)
    grades = chosen(Grade, Grade.grader, Grade.errors, *(getattr(Grade, each) for each in CRITERIA if each != "mqm"))

    texts = {(person, sentence): text for person, sentence, text in translations if known[sentence][0]}
    signals = _named_signals(chosen(Translation, Translation.signals), request.signals) if request.signals else {}
    if request.probability:
        assessed = assess(scope, [translation[:2] for translation in translations])
        signals["probability"] = {pair: assessment.probability for pair, (assessment, _) in assessed.items()}
    measured = chain(texts, (grade[:2] for grade in grades), *signals.values())
    rows = {pair: row for row, pair in enumerate(dict.fromkeys(measured))}
    pairs = np.array(list(rows), dtype=np.int64).reshape(-1, 2)
    translator_pks, translator_numbers = np.unique(pairs[:, 0], return_inverse=True)
    sentence_pks, sentence_numbers = np.unique(pairs[:, 1], return_inverse=True)
    domains, domain_names = number_words([[known[pk][1] or "" for pk in sentence_pks.tolist()]])
    return Dataset(
        translators=translator_numbers,
        sentences=sentence_numbers,
        domains=domains.ids[sentence_numbers],
        hypotheses=list(texts.values()),
        grades=Grades(
            rows=np.array([rows[grade[:2]] for grade in grades], dtype=np.int64),
            graders=number_words([[grade.grader for grade in grades]])[0].ids,
            values={each: _values(grades, each) for each in CRITERIA},
        ),
        translator_ids=[ids[pk] for pk in translator_pks.tolist()],
        domain_names=[name or None for name in domain_names],
        references=[known[pk][0] for pk in sentence_pks.tolist()],
        without_reference=len(translations) - len(texts),
        signals={name: np.array([values.get(pair, np.nan) for pair in rows]) for name, values in signals.items()},
    )


def _named_signals(translations: list[Any], names: list[str]) -> dict[MeasureName, dict[PairPks, float]]:
    """Each signal's value for the translations that have it. Raises Invalid for one that none has."""
    stored = {name for *_, signals in translations for name in signals}
    hint = f"they have {', '.join(map(quoted, sorted(stored)[:_SIGNALS_NAMED])) or 'no signals'}"
    Invalid.raise_any(
        Fault(field=f"signals[{position}]", detail=f"no translation to evaluate has the signal {quoted(name)}; {hint}")
        for position, name in enumerate(names)
        if name not in stored
    )
    return {
        signal_measure(name): {(person, sentence): has[name] for person, sentence, has in translations if name in has}
        for name in names
    }


def _values(grades: list[Any], criterion: Criterion) -> FloatArray:
    given = [_mqm(grade.errors) if criterion == "mqm" else getattr(grade, criterion) for grade in grades]
    return np.array(given, dtype=np.float64)


def _mqm(spans: list[dict[str, Any]] | None) -> float | None:
    return None if spans is None else mqm_score((span["severity"], span.get("category")) for span in spans)


def _pks(query: Select[*tuple[Any, ...]]) -> Select[int]:
    return query.with_only_columns(query.selected_columns.pk).order_by(None)
