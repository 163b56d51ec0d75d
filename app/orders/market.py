"""Some sentences and the people who could take them, as the arrays that `assign` and quotes work on."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.orders.matching import expected_costs
from app.orders.openings import People, past_pairs
from app.orders.predictions import Predictions

MOST_PAIRS = 3_000_000
"""Bounds the time and memory of one request. Past it, only the most promising translators are considered."""
_SAMPLE = 100


@dataclass(frozen=True)
class Market:
    sentence_pks: IntArray
    people: People
    chances: FloatArray
    untried: BoolArray
    lapsed: BoolArray

    @classmethod
    def of(cls, predictions: Predictions, sentence_pks: IntArray, people: People) -> Self:
        tried, lapsed = past_pairs(predictions.scope, sentence_pks, people.pks)
        return cls(sentence_pks, people, predictions.chances(sentence_pks, people.pks), ~tried, lapsed)

    def allowed(self, min_probability: float) -> BoolArray:
        """Someone who let a lease lapse gets that sentence again only if no one else can."""
        able = self.untried & (self.chances >= min_probability)
        fresh = able & ~self.lapsed
        return np.where(fresh.any(axis=1, keepdims=True), fresh, able)


def most_promising(predictions: Predictions, sentence_pks: IntArray, people: People, min_probability: float) -> People:
    count = MOST_PAIRS // len(sentence_pks)
    if len(people.pks) <= count:
        return people
    chances = predictions.chances(sample_of(sentence_pks), people.pks)
    costs = expected_costs(chances.mean(axis=0), people.prices)
    return people.only(np.sort(np.lexsort((costs, chances.max(axis=0) < min_probability))[:count]))


def random_people(sentence_pks: IntArray, people: People, rng: np.random.Generator) -> People:
    """All of them, or as large a random sample as the limit on pairs allows."""
    return people.only(np.sort(rng.permutation(len(people.pks))[: MOST_PAIRS // len(sentence_pks)]))


def sample_of(sentence_pks: IntArray) -> IntArray:
    return sentence_pks[:: -(-len(sentence_pks) // _SAMPLE)]
