"""Whom to ask to translate one sentence."""

from collections.abc import Iterator, Sequence

import numpy as np
from sqlalchemy import select

from app.crowd.ids import named_in_body
from app.crowd.words import NotAWord, SentenceWords
from app.db.scope import Scope
from app.db.tables import Click, Sentence, Translator
from app.errors import Conflict, Fault, Invalid, quoted
from app.models.catalog import MODELS
from app.models.gather import ClickRow, SentenceRow, gather_evidence
from app.models.subsets import question_for
from app.numeric.arrays import IntArray
from app.numeric.sorting import first_in_order
from app.ranking.overlap import overlap_notices
from app.ranking.schemas import (
    AboutSentence,
    CandidateClicks,
    Queue,
    QueueEntry,
    QueueRequest,
    UnknownWords,
    UnknownWordsRequest,
    WordChance,
)
from app.ranking.snapshot import Snapshot, current_snapshot
from app.ranking.versions import LoadedModel
from app.text.words import split_words, word_key

DEFAULT_LIMIT = 10
_MIN_CHANCE = 1e-12

Answers = dict[int, tuple[list[str], list[str] | None, bool]]
"""By row of the snapshot: the unknown words, the asked ones, and whether the abilities count that answer already."""


def rank(scope: Scope, request: QueueRequest) -> Queue:
    """Returns the best candidates for the request's sentence, with the clicks that are stored or sent for it
    counted."""
    snapshot = current_snapshot(scope)
    sentence = _sentence_in_question(scope, request)
    rows = _candidate_rows(snapshot, request.candidates)
    if request.exclude_flags:
        rows = np.setdiff1d(rows, snapshot.rows_of(snapshot.flagged(request.exclude_flags)))
    stored = _stored_answers(scope, snapshot, sentence)
    answers = stored | _sent_answers(scope, snapshot, sentence, request.clicks, stored)

    model, about = snapshot.loaded.model, [SentenceRow(sentence.text, request.domain or sentence.domain)]
    question = gather_evidence(snapshot.loaded.featurizer, len(rows), about, clicks=_click_rows(answers, rows))
    is_everyone = len(rows) == len(snapshot.pks)
    chances = model.predict(snapshot.abilities if is_everyone else snapshot.abilities_of(rows), question)[0]
    prices = snapshot.prices
    if snapshot.word_prices.any():
        prices = prices + snapshot.word_prices * len(split_words(sentence.text, scope.project.source_language))
    costs = prices[rows] / np.maximum(chances, _MIN_CHANCE) if request.sort == "cost" else -chances
    # Equal costs go to the better chance, and then to who came first.
    best = first_in_order([-chances, costs], request.limit or DEFAULT_LIMIT)
    explanations = model.explain(snapshot.abilities_of(rows[best]), question_for(question, best)) if len(best) else []
    queue = [
        QueueEntry(
            translator=snapshot.ids[row],
            probability=chance,
            price=prices[row],
            prior=not snapshot.known[row],
            interval=why.interval,
            reasons=list(why.reasons),
            flags=snapshot.flags_of(row),
            active=bool(snapshot.active[row]),
        )
        for row, chance, why in zip(rows[best].tolist(), chances[best].tolist(), explanations, strict=True)
    ]
    notices = list(_notices(scope, snapshot.loaded, queue))
    return Queue(model=snapshot.loaded.about, queue=queue, notices=notices)


def predict_unknown_words(scope: Scope, request: UnknownWordsRequest) -> UnknownWords:
    """Returns each word of the sentence with the chance that the translator does not know it."""
    snapshot = current_snapshot(scope)
    model = snapshot.loaded.model
    if not model.predicts_unknown_words:
        able = " or ".join(quoted(name) for name, kind in MODELS.items() if kind.untrained().predicts_unknown_words)
        raise Conflict(
            f"only the model {able} predicts words, and this project ranks with '{snapshot.loaded.about.name}'"
        )
    sentence = _sentence_in_question(scope, request)
    rows = snapshot.rows_of([named_in_body(scope, Translator, request.translator).pk])
    clicks = _click_rows(_stored_answers(scope, snapshot, sentence), rows)
    question = gather_evidence(snapshot.loaded.featurizer, 1, [SentenceRow(sentence.text)], clicks=clicks)
    chances = model.unknown_word_chances(snapshot.abilities_of(rows), question)[0]
    chance_of = dict(zip(question.vocabulary.words, chances.tolist(), strict=True))
    words = [
        WordChance(**word._asdict(), probability=chance_of[word_key(word.text)])
        for word in split_words(sentence.text, scope.project.source_language)
    ]
    return UnknownWords(model=snapshot.loaded.about, words=words)


def _sentence_in_question(scope: Scope, request: AboutSentence) -> Sentence:
    """Returns the stored sentence, or one made from the request's text, which is never stored."""
    return named_in_body(scope, Sentence, request.sentence) if request.sentence else Sentence(text=request.text)


def _candidate_rows(snapshot: Snapshot, candidates: Sequence[str] | None) -> IntArray:
    """Returns their rows in ascending order, so that the order in which candidates are named cannot break a tie."""
    if candidates is None:
        return np.flatnonzero(snapshot.active)
    Invalid.raise_any(
        Fault(field=f"candidates[{position}]", detail=f"there is no translator {quoted(id_)}")
        for position, id_ in enumerate(candidates)
        if id_ not in snapshot.row_by_id
    )
    return np.unique(np.array([snapshot.row_by_id[id_] for id_ in candidates], dtype=np.int64))


def _stored_answers(scope: Scope, snapshot: Snapshot, sentence: Sentence) -> Answers:
    if sentence.pk is None:
        return {}
    query = select(Click.translator_pk, Click.unknown, Click.asked, Click.updated_at).where(
        Click.sentence_pk == sentence.pk
    )
    clicks = scope.session.execute(query).all()
    rows = snapshot.rows_of([click.translator_pk for click in clicks]).tolist()
    return {
        row: (click.unknown, click.asked, snapshot.has_counted(click.translator_pk, click.updated_at))
        for row, click in zip(rows, clicks, strict=True)
    }


def _sent_answers(
    scope: Scope, snapshot: Snapshot, sentence: Sentence, clicks: Sequence[CandidateClicks] | None, stored: Answers
) -> Answers:
    if not clicks:
        return {}
    words = SentenceWords(sentence.text, scope.project.source_language)
    answers: Answers = {}

    def collect() -> Iterator[Fault]:
        for position, click in enumerate(clicks):
            row, place = snapshot.row_by_id.get(click.translator), f"clicks[{position}]"
            if row is None:
                yield Fault(field=f"{place}.translator", detail=f"there is no translator {quoted(click.translator)}")
            elif row in answers:
                yield Fault(field=f"{place}.translator", detail="an earlier entry has the same translator")
            else:
                try:
                    answers[row] = *words.match_answer(click.unknown, click.asked), row in stored and stored[row][2]
                except NotAWord as error:
                    yield Fault(field=f"{place}.{error.field}", detail=str(error))

    Invalid.raise_any(collect())
    return answers


def _click_rows(answers: Answers, rows: IntArray) -> list[ClickRow]:
    """The answers of those among `rows`, numbered by their place there."""
    places = np.flatnonzero(np.isin(rows, list(answers))).tolist() if answers else []
    chosen = ((place, *answers[rows[place]]) for place in places)
    return [
        ClickRow(place, 0, list(map(word_key, unknown)), asked and list(map(word_key, asked)), counted)
        for place, unknown, asked, counted in chosen
    ]


def _notices(scope: Scope, loaded: LoadedModel, queue: Sequence[QueueEntry]) -> Iterator[str]:
    model = loaded.about
    if model.version == 0:
        basis = "only" if all(entry.prior for entry in queue) else "and on each person's own data"
        yield f"No model has been trained yet: this queue rests on the prior {basis}."
    if not model.calibrated:
        yield "The probabilities are not yet calibrated by any grade: trust their order more than their size."
    yield from overlap_notices(loaded)
    if scope.project.pinned_version:
        yield f"Version {model.version} is pinned, so later trainings, and new data on the people it saw, are not used."
    elif model.name != scope.project.model:
        yield f"The project is set to '{scope.project.model}', which will rank once it has been trained."
