"""From a project's rows to the arrays that models take."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, Select, select, union

from app.crowd.verdicts import verdicts
from app.db.scope import Scope
from app.db.tables import Click, Grade, PairTable, Sentence, Translation, Translator, TranslatorTable, WordTest
from app.models.evidence import Evidence
from app.models.gather import ClickRow, SentenceRow, TranslationRow, VerdictRow, WordTestRow, gather_evidence
from app.text.features import Featurizer
from app.text.words import word_key

_ROWS_AT_A_TIME = 10_000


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
    sentence, sentences = _sentences(scope, Sentence.pk.in_(worked_on))

    decided = verdicts(scope, theirs(Grade)).order_by(Grade.translator_pk, Grade.sentence_pk)
    texts = select(Translation.translator_pk, Translation.sentence_pk, Translation.text).where(theirs(Translation))
    tests = select(WordTest).where(theirs(WordTest), WordTest.answered_at.is_not(None)).order_by(WordTest.pk)
    return gather_evidence(
        featurizer,
        len(translator),
        sentences,
        clicks=_clicks(scope, theirs(Click), translator, sentence),
        word_tests=[
            _word_test(translator[test.translator_pk], test)
            for test in (scope.session.scalars(tests) if word_tests else ())
        ],
        verdicts=[VerdictRow(translator[k], sentence[s], *verdict) for k, s, *verdict in _stream(scope, decided)],
        translations=[
            TranslationRow(translator[k], sentence[s], text)
            for k, s, text in (
                _stream(scope, texts.order_by(Translation.translator_pk, Translation.sentence_pk))
                if translations
                else ()
            )
        ],
    )


def load_question(scope: Scope, featurizer: Featurizer, sentence_pks: Sequence[int]) -> Evidence:
    """Returns these stored sentences, in ascending order of `pk`, as a question that has no translators yet."""
    return gather_evidence(featurizer, 0, _sentences(scope, scope.among(Sentence.pk, sentence_pks))[1])


def load_clicks(scope: Scope, translator_pks: Sequence[int], sentence_pks: Sequence[int]) -> list[ClickRow]:
    """Returns these translators' clicks on these sentences, with both numbered in the order given."""
    which = scope.among(Click.translator_pk, translator_pks)
    # One person's clicks are fewer than a list of an order's sentences would be long.
    if len(translator_pks) > 1:
        which &= scope.among(Click.sentence_pk, sentence_pks)
    scope.session.flush()
    return list(_clicks(scope, which, _numbered(translator_pks), _numbered(sentence_pks)))


def observed_translators(evidence: Evidence) -> list[int]:
    """Returns the numbers of the translators of whom the evidence says anything."""
    kinds = (evidence.clicks, evidence.word_tests, evidence.verdicts, evidence.translations)
    return list(map(int, np.unique(np.concatenate([kind.translator for kind in kinds]))))


def _numbered(pks: Iterable[int]) -> dict[int, int]:
    return {pk: number for number, pk in enumerate(pks)}


def _sentences(scope: Scope, which: ColumnElement[bool]) -> tuple[dict[int, int], list[SentenceRow]]:
    query = select(Sentence.pk, Sentence.text, Sentence.domain, Sentence.references).where(which).order_by(Sentence.pk)
    rows = scope.session.execute(query).all()
    return _numbered(row.pk for row in rows), [SentenceRow(*row[1:]) for row in rows]


def _clicks(
    scope: Scope, which: ColumnElement[bool], translator: Mapping[int, int], sentence: Mapping[int, int]
) -> Iterator[ClickRow]:
    key = cache(word_key)
    query = select(Click.translator_pk, Click.sentence_pk, Click.unknown, Click.asked).where(which)
    for k, s, unknown, asked in _stream(scope, query.order_by(Click.translator_pk, Click.sentence_pk)):
        if s in sentence:
            yield ClickRow(translator[k], sentence[s], list(map(key, unknown)), asked and list(map(key, asked)))


def _word_test(translator: int, test: WordTest) -> WordTestRow:
    made_up, unknown = set(test.made_up), set(test.unknown or ())
    real = [word for word in test.words if word not in made_up]
    missed = [word_key(word) for word in real if word in unknown]
    return WordTestRow(translator, list(map(word_key, real)), missed, len(made_up), len(made_up - unknown))


def _stream(scope: Scope, query: Select[*tuple[Any, ...]]) -> Iterable[Sequence[Any]]:
    return scope.session.connection().execute(query.execution_options(yield_per=_ROWS_AT_A_TIME))
