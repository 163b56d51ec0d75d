"""Which translations to grade next.

A queue is used from the top, so a grade is worth most where it could move someone into the leaders or out of them.
"""

import numpy as np

from app.models.auto.grades import NOISE
from app.models.auto.model import AutoModel
from app.models.base import Abilities
from app.numeric.arrays import IntArray

_LEADERS = 0.1
"""The share of the crowd that usually heads a queue."""
_BAR_DEVIATION = 0.4
"""The ability that it takes to lead varies with who else is free."""


def suggest_grades(
    model: AutoModel, abilities: Abilities, translator: IntArray, sentence: IntArray, limit: int
) -> IntArray:
    """The positions of the best `limit` of these ungraded pairs, best first. `abilities` is the whole crowd's.

    A grade is worth the variance that it takes from its author's ability, times the density of that ability at the
    leaders' bar: to first order, the expected gain from knowing it (the knowledge gradient). Each further grade of one
    person takes less.
    """
    if not len(translator):
        return np.zeros(0, dtype=np.int64)
    mean, variance = abilities["translation_ability"], abilities["translation_ability_sd"] ** 2
    width = variance + _BAR_DEVIATION**2
    contention = np.exp(-((mean - np.quantile(mean, 1 - _LEADERS)) ** 2) / (2 * width)) / np.sqrt(width)

    # Among a person's translations, first those whose sentence other contenders share: its difficulty cancels out.
    shared = np.bincount(sentence, contention[translator])[sentence]
    order = np.lexsort((sentence, -shared, translator))
    person = translator[order]
    earlier = np.arange(len(order)) - np.searchsorted(person, person)

    # A verdict at even odds keeps 2/π of the information in the quality behind it.
    information = 2 / np.pi / (NOISE**2 + model.sentences.regression.variance)
    precision = 1 / variance[person] + earlier * information
    worth = contention[person] * (1 / precision - 1 / (precision + information))
    return order[np.argsort(-worth, kind="stable")[:limit]]
