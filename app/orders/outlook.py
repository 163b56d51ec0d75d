"""Everyone's chances on a set of sentences. An order's sentences are featurised once, not for every claim."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Self

import numpy as np
from scipy.sparse import csr_array
from sqlalchemy import select

from app.db.cache import cache_of
from app.db.scope import Scope
from app.db.tables import Click, Order, OrderSentence
from app.models.evidence import Clicks, Evidence, WordSets
from app.models.subsets import select_sentences
from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.ranking.evidence import load_question
from app.ranking.standings import Standings, current_standings
from app.text.features import Featurizer
from app.text.words import word_key

UNCERTAIN_FROM = 0.6
"""The standard deviation of ability, in log-odds, that is left after about eight verdicts."""
_HOPE = 1.645
"""Standard deviations to the top of a 90% interval."""


@dataclass(frozen=True)
class Featurised:
    pks: IntArray
    """Ascending."""
    question: Evidence
    featurizer: Featurizer

    @classmethod
    def load(cls, scope: Scope, featurizer: Featurizer, sentence_pks: Sequence[int]) -> Self:
        pks = sorted(sentence_pks)
        return cls(np.array(pks, dtype=np.int64), load_question(scope, featurizer, [], pks), featurizer)

    def word_sets(self, lists: Sequence[Sequence[str]]) -> WordSets:
        rows = [sorted({self._word_numbers[word_key(word)] for word in words}) for words in lists]
        words, ends = np.fromiter(chain(*rows), dtype=np.int32), np.cumsum([0, *map(len, rows)], dtype=np.int32)
        shape = len(rows), len(self._word_numbers)
        return csr_array((np.ones(len(words), dtype=np.bool_), words, ends), shape=shape)

    @cached_property
    def _word_numbers(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.question.vocabulary.words)}


@dataclass(frozen=True)
class Outlook:
    """Sentences and translators are given by their `pk`s, ascending."""

    scope: Scope
    standings: Standings
    sentences: Featurised

    @classmethod
    def of_order(cls, scope: Scope, order: Order) -> Self:
        standings = current_standings(scope)
        featurizer, slot = standings.loaded.featurizer, cache_of(scope.session).slot(("order", order.pk))
        with slot.lock:
            edition, sentences = slot.value or (None, None)
            if sentences is None or edition != order.edition or sentences.featurizer is not featurizer:
                pks = scope.session.scalars(select(OrderSentence.sentence_pk).filter_by(order_pk=order.pk)).all()
                sentences = Featurised.load(scope, featurizer, pks)
                slot.value = order.edition, sentences
        return cls(scope, standings, sentences)

    def chances(self, sentence_pks: IntArray, translator_pks: IntArray, *, hopeful: bool = False) -> FloatArray:
        """A row for each sentence. `hopeful` takes everyone to be as able as they plausibly could be."""
        abilities = self.standings.abilities_of(self.standings.rows_of(translator_pks.tolist()))
        if hopeful:
            abilities["translation_ability"] = abilities["translation_ability"] + _HOPE * self._doubt(translator_pks)
        question = select_sentences(self.sentences.question, np.isin(self.sentences.pks, sentence_pks))
        clicks = self._clicks(question, sentence_pks, translator_pks)
        question = replace(question, translator_count=len(translator_pks), clicks=clicks)
        return self.standings.loaded.model.predict(abilities, question)

    def uncertain(self, translator_pks: IntArray) -> BoolArray:
        return self._doubt(translator_pks) >= UNCERTAIN_FROM

    def _doubt(self, translator_pks: IntArray) -> FloatArray:
        """The VKTQP models have no intervals: they are taken to be sure of anyone whom they have seen."""
        unseen = (~self.standings.known).astype(np.float64)
        doubt = self.standings.abilities.get("translation_ability_sd", unseen)
        return np.maximum(doubt, unseen)[self.standings.rows_of(translator_pks.tolist())]

    def _clicks(self, question: Evidence, sentence_pks: IntArray, translator_pks: IntArray) -> Clicks:
        # One person's clicks are fewer than a list of the order's sentences would be long.
        which = self.scope.among(Click.translator_pk, translator_pks.tolist())
        if len(translator_pks) > 1:
            which &= self.scope.among(Click.sentence_pk, sentence_pks.tolist())
        query = select(Click.translator_pk, Click.sentence_pk, Click.unknown, Click.asked).where(which)
        wanted = set(sentence_pks.tolist())
        rows = [row for row in self.scope.session.execute(query) if row.sentence_pk in wanted]
        sentence = np.searchsorted(sentence_pks, [row.sentence_pk for row in rows])
        whole = np.array([row.asked is None for row in rows], dtype=np.bool_)
        asked = self.sentences.word_sets([row.asked or () for row in rows])
        asked = csr_array(asked + question.sentences.words[sentence].multiply(whole[:, None]))
        asked.eliminate_zeros()
        unknown = self.sentences.word_sets([row.unknown for row in rows])
        return Clicks(np.searchsorted(translator_pks, [row.translator_pk for row in rows]), sentence, asked, unknown)
