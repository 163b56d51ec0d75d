"""From a project's rows to the arrays that models take."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein
from sqlalchemy import ColumnElement, Select, case, func, select, union

from app.checks.catalog import CHECKS
from app.crowd.findings import Inspection, Inspector, repeated_among, sources_of
from app.crowd.verdicts import BY_THE_GRADER, OF_THE_TRANSLATION, accepts
from app.db.scope import Scope
from app.db.tables import (
    Click,
    Grade,
    Grader,
    GradingTask,
    MachineTranslation,
    PairTable,
    Sentence,
    Translation,
    Translator,
    TranslatorTable,
    WordTest,
)
from app.models.evidence import Evidence, GraderRecord
from app.models.gather import ClickRow, GradeRow, SentenceRow, TranslationRow, WordTestRow, gather_evidence
from app.numeric.arrays import IntArray
from app.ranking.clicks import as_click_rows, select_clicks
from app.text.features import Featurizer
from app.text.words import word_key

_ROWS_AT_A_TIME = 10_000
_GRADE_ORDER = (Grade.translator_pk, Grade.sentence_pk, Grade.pk)


class Work(NamedTuple):
    """Evidence on some sentences, with the `pk`s of its translators and sentences, and the time of each grade."""

    evidence: Evidence
    translator_pks: list[int]
    sentence_pks: list[int]
    grade_times: list[datetime]


def crowd_pks(scope: Scope) -> Sequence[int]:
    """Returns the `pk` of each of the project's translators, ascending."""
    return scope.session.scalars(select(Translator.pk).where(scope.owns(Translator)).order_by(Translator.pk)).all()


def load_evidence(
    scope: Scope,
    featurizer: Featurizer,
    translator_pks: Sequence[int],
    *,
    word_tests: bool = True,
    translations: bool = True,
) -> Evidence:
    """Returns all that is known of these translators, who are numbered in the order given. Sentences that none of them
    has worked on are left out."""
    translator = _numbered(translator_pks)

    def theirs(table: type[TranslatorTable]) -> ColumnElement[bool]:
        return scope.among(table.translator_pk, translator_pks)

    work: list[type[PairTable]] = [Click, Grade, Translation] if translations else [Click, Grade]
    worked_on = union(*(select(table.sentence_pk).where(theirs(table)) for table in work))
    sentence, sentences = _sentences(scope, Sentence.pk.in_(worked_on), with_engines=translations)

    tests = select(WordTest).where(theirs(WordTest), WordTest.answered_at.is_not(None)).order_by(WordTest.pk)
    evidence = gather_evidence(
        featurizer,
        len(translator),
        sentences,
        clicks=_clicks(scope, theirs(Click), translator, sentence),
        word_tests=[
            _word_test(translator[test.translator_pk], test)
            for test in (scope.session.scalars(tests) if word_tests else ())
        ],
        grades=_grades(scope, theirs(Grade), translator, sentence),
        translations=_translations(scope, theirs(Translation), translator, sentence) if translations else [],
    )
    cleared = _cleared_flags(scope, translator) if translations else {}
    return replace(evidence, cleared=cleared, post_editing=scope.project.post_editing)


def load_work_on(scope: Scope, featurizer: Featurizer, sentence_pks: Collection[int]) -> Work:
    """Returns all the translations and grades of these sentences, with their authors' clicks on them."""
    scope.session.flush()

    def on_them(table: type[PairTable]) -> ColumnElement[bool]:
        return scope.among(table.sentence_pk, sentence_pks)

    authors = union(*(select(table.translator_pk).where(on_them(table)) for table in (Translation, Grade)))
    translator = _numbered(sorted(scope.session.scalars(authors)))
    sentence, sentences = _sentences(scope, scope.among(Sentence.pk, sentence_pks), with_engines=True)
    evidence = gather_evidence(
        featurizer,
        len(translator),
        sentences,
        clicks=_clicks(scope, on_them(Click), translator, sentence),
        grades=_grades(scope, on_them(Grade), translator, sentence),
        translations=_translations(scope, on_them(Translation), translator, sentence),
    )
    times = scope.session.scalars(select(Grade.updated_at).where(on_them(Grade)).order_by(*_GRADE_ORDER))
    return Work(evidence, list(translator), list(sentence), list(times))


def load_question(scope: Scope, featurizer: Featurizer, sentence_pks: Sequence[int]) -> Evidence:
    """Returns these stored sentences, in ascending order of `pk`, as a question that has no translators yet."""
    return gather_evidence(featurizer, 0, _sentences(scope, scope.among(Sentence.pk, sentence_pks))[1])


def load_graders(scope: Scope) -> dict[int, GraderRecord]:
    """Returns, by `pk`, what is known of each grader besides their grades."""
    outcomes = {
        "good_accepted": (True, True),
        "good_rejected": (True, False),
        "bad_accepted": (False, False),
        "bad_rejected": (False, True),
    }
    task = GradingTask.grader, GradingTask.expected, GradingTask.passed
    answered = select(*task, func.count()).where(scope.owns(GradingTask), GradingTask.passed.is_not(None))
    counts = {tuple(key): count for *key, count in scope.session.execute(answered.group_by(*task))}
    return {
        grader.pk: GraderRecord(
            grader.trusted,
            "unreliable" in grader.cleared_flags,
            **{name: counts.get((grader.id, *outcome), 0) for name, outcome in outcomes.items()},
        )
        for grader in scope.all(Grader)
    }


def observed_translators(evidence: Evidence) -> list[int]:
    """Returns the numbers of the translators of whom the evidence says anything."""
    kinds = (evidence.clicks, evidence.word_tests, evidence.grades, evidence.translations)
    return list(map(int, np.unique(np.concatenate([kind.translator for kind in kinds]))))


def _numbered(pks: Iterable[int]) -> dict[int, int]:
    return {pk: number for number, pk in enumerate(pks)}


def _sentences(
    scope: Scope, which: ColumnElement[bool], *, with_engines: bool = False
) -> tuple[dict[int, int], list[SentenceRow]]:
    query = select(Sentence.pk, Sentence.text, Sentence.domain, Sentence.references).where(which).order_by(Sentence.pk)
    rows, by_engines = scope.session.execute(query).all(), defaultdict(list)
    if with_engines:
        engines = select(Sentence.pk, MachineTranslation.text).join(MachineTranslation).where(which)
        for pk, text in _stream(scope, engines.order_by(MachineTranslation.pk)):
            by_engines[pk].append(text)
    return _numbered(row.pk for row in rows), [
        SentenceRow(text, domain, references, by_engines.get(pk, ())) for pk, text, domain, references in rows
    ]


def _clicks(
    scope: Scope, which: ColumnElement[bool], translator: Mapping[int, int], sentence: Mapping[int, int]
) -> Iterator[ClickRow]:
    # Reading a million times would slow a training, which has no use for them.
    yield from as_click_rows(_stream(scope, select_clicks(which, with_times=False)), translator, sentence)


def _grades(
    scope: Scope, which: ColumnElement[bool], translator: Mapping[int, int], sentence: Mapping[int, int]
) -> list[GradeRow]:
    original = select(Translation.text).where(OF_THE_TRANSLATION).correlate(Grade).scalar_subquery()
    query = select(
        *(Grade.translator_pk, Grade.sentence_pk, accepts(scope), Grade.score, Grader.pk),
        *(Grade.rating, Grade.fluency, Grade.adequacy),
        *(Grade.correction, case((Grade.correction.is_not(None), original))),
    ).join_from(Grade, Grader, BY_THE_GRADER)
    return [
        GradeRow(
            translator[k],
            sentence[s],
            accepted,
            score,
            grader,
            _mark(*marks),
            Levenshtein.normalized_distance(text, correction) if text else 0.0,
        )
        for k, s, accepted, score, grader, *marks, correction, text in _stream(
            scope, query.where(which).order_by(*_GRADE_ORDER)
        )
    ]


def _mark(rating: float | None, fluency: int | None, adequacy: int | None) -> float | None:
    given = [25.0 * (step - 1) for step in (fluency, adequacy) if step] + ([] if rating is None else [rating])
    return sum(given) / len(given) if given else None


def _translations(
    scope: Scope,
    which: ColumnElement[bool],
    translator: Mapping[int, int],
    sentence: Mapping[int, int],
) -> list[TranslationRow]:
    columns = Translation.text, Translation.signals, Translation.failed_checks, Translation.measures
    pair = Translation.translator_pk, Translation.sentence_pk
    rows = list(_stream(scope, select(*pair, *columns).where(which).order_by(*pair)))
    repeated, inspector = repeated_among(scope, {(k, text) for k, _, text, *_ in rows}), Inspector(scope)
    unchecked = {s for _, s, _, _, failed_checks, _ in rows if failed_checks is None}
    sources, translations = sources_of(scope, unchecked) if unchecked else {}, []
    for k, s, text, signals, failed_checks, measures in rows:
        inspection = (
            inspector.inspect(sources[s], text) if failed_checks is None else Inspection(failed_checks, measures)
        )
        reported = inspection.severities(scope.project, repeated=(k, text) in repeated)
        softened = {check for check in reported if check in CHECKS and CHECKS[check].severity != reported[check]}
        warnings = dict.fromkeys(("softened" if check in softened else check for check in reported), 1.0)
        has_error = "error" in reported.values()
        translations.append(
            TranslationRow(translator[k], sentence[s], text, has_error, inspection.measures | warnings, signals)
        )
    return translations


def _cleared_flags(scope: Scope, translator: Mapping[int, int]) -> dict[str, IntArray]:
    cleared = defaultdict(list)
    for pk, flags in scope.session.execute(
        select(Translator.pk, Translator.cleared_flags).where(scope.owns(Translator))
    ):
        for flag in flags if pk in translator else ():
            cleared[flag].append(translator[pk])
    return {flag: np.array(numbers, dtype=np.int64) for flag, numbers in cleared.items()}


def _word_test(translator: int, test: WordTest) -> WordTestRow:
    made_up, unknown = set(test.made_up), set(test.unknown or ())
    real = [word for word in test.words if word not in made_up]
    missed = [word_key(word) for word in real if word in unknown]
    return WordTestRow(translator, list(map(word_key, real)), missed, len(made_up), len(made_up - unknown))


def _stream(scope: Scope, query: Select[*tuple[Any, ...]]) -> Iterable[Sequence[Any]]:
    return scope.session.connection().execute(query.execution_options(yield_per=_ROWS_AT_A_TIME))
