"""Translators' chances on a set of sentences. An order's sentences are featurised once, not for every claim."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self
from uuid import uuid4

import numpy as np
from sqlalchemy import select, update

from app.crowd.words import count_words
from app.db.cache import cache_of
from app.db.scope import Scope
from app.db.tables import Order, OrderSentence
from app.models.base import Model, Predictor
from app.models.evidence import Evidence
from app.models.gather import with_clicks
from app.models.subsets import select_sentences
from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.numeric.intervals import Z_90
from app.ranking.clicks import load_clicks
from app.ranking.evidence import load_question
from app.ranking.snapshot import Snapshot
from app.text.features import Featurizer

UNCERTAIN_FROM = 0.6
"""The standard deviation of ability, in log-odds, that is left after about eight verdicts."""
_NEWCOMER_SD = 1.0
"""The least for someone whom the model has not seen, even if it gives no intervals."""


class FeaturisedSentences:
    """Stored sentences as a model takes them, in ascending order of `pk`."""

    def __init__(self, scope: Scope, featurizer: Featurizer, sentence_pks: Sequence[int]) -> None:
        self.featurizer, self.question = featurizer, load_question(scope, featurizer, sentence_pks)
        counted = np.array(sorted(count_words(scope, sentence_pks).items()), dtype=np.int64).reshape(-1, 2)
        self.pks, self.word_counts = counted.T.copy()
        self._last: tuple[Model, Predictor] | None = None

    def predictor(self, model: Model) -> Predictor:
        """Returns the model's predictor for all of them, which is kept until another model is asked for."""
        if not ((last := self._last) and last[0] is model):
            last = self._last = model, model.predictor_for(self.question)
        return last[1]


@dataclass(frozen=True)
class Predictions:
    """The active model on some sentences. Sentences and translators are given by their `pk`s, ascending."""

    scope: Scope
    snapshot: Snapshot
    sentences: FeaturisedSentences

    @classmethod
    def of_sentences(cls, scope: Scope, snapshot: Snapshot, sentence_pks: Sequence[int]) -> Self:
        """Returns the predictions for these sentences, which it featurises."""
        return cls(scope, snapshot, FeaturisedSentences(scope, snapshot.loaded.featurizer, sentence_pks))

    @classmethod
    def of_order(cls, scope: Scope, snapshot: Snapshot, order: Order) -> Self:
        """Returns the predictions for an order's sentences, whose features this process keeps until they change."""
        slot, featurizer = cache_of(scope.session).slot(("order", order.pk)), snapshot.loaded.featurizer
        with slot.lock:
            edition, sentences = slot.value or (None, None)
            if not sentences or edition != order.edition or sentences.featurizer is not featurizer:
                pks = scope.session.scalars(select(OrderSentence.sentence_pk).filter_by(order_pk=order.pk)).all()
                slot.value = order.edition, FeaturisedSentences(scope, featurizer, pks)
            return cls(scope, snapshot, slot.value[1])

    def words_in(self, sentence_pks: IntArray) -> IntArray:
        return self.sentences.word_counts[np.searchsorted(self.sentences.pks, sentence_pks)]

    def chances(self, sentence_pks: IntArray, translator_pks: IntArray, *, optimistic: bool = False) -> FloatArray:
        """Returns the chance of an acceptable translation, for each sentence (rows) and translator (columns).

        `optimistic` puts everyone's ability at the top of its 90% interval: an upper confidence bound.
        """
        model, abilities = self.snapshot.loaded.model, self.snapshot.abilities_of(self.snapshot.rows_of(translator_pks))
        if optimistic:
            abilities = model.raise_ability(abilities, Z_90 * self._ability_sd(translator_pks))
        everything, wanted = self.sentences, np.isin(self.sentences.pks, sentence_pks)
        if len(translator_pks) == 1:
            # For one person, it is quicker to predict them all than to pick some out first.
            question = self._with_clicks(everything.question, everything.pks, translator_pks)
            return everything.predictor(model)(abilities, question)[wanted]
        question = self._with_clicks(select_sentences(everything.question, wanted), sentence_pks, translator_pks)
        return model.predict(abilities, question)

    def uncertain(self, translator_pks: IntArray) -> BoolArray:
        """Returns which of these translators the model knows too little of, so that a trial is worth its price."""
        return self._ability_sd(translator_pks) >= UNCERTAIN_FROM

    def _with_clicks(self, question: Evidence, sentence_pks: IntArray, translator_pks: IntArray) -> Evidence:
        clicks = load_clicks(self.scope, translator_pks, sentence_pks, self.snapshot.has_counted)
        return with_clicks(question, len(translator_pks), clicks)

    def _ability_sd(self, translator_pks: IntArray) -> FloatArray:
        deviations = self.snapshot.loaded.model.ability_sd(self.snapshot.abilities)
        rows = self.snapshot.rows_of(translator_pks)
        return np.asarray(np.maximum(deviations[rows], _NEWCOMER_SD * ~self.snapshot.known[rows]))


def forget_features(scope: Scope, sentence_pks: Collection[int]) -> None:
    """Makes every process featurise anew the orders that hold these sentences."""
    orders = select(OrderSentence.order_pk).where(scope.among(OrderSentence.sentence_pk, sentence_pks))
    scope.session.execute(update(Order).where(Order.pk.in_(orders)).values(edition=uuid4().hex))
