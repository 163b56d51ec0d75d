"""Which translations to grade next.

A queue is used from the top, so a grade is worth most where it could move someone into the leaders or out of them.
"""

import numpy as np

from app.models.auto.normal import Normal
from app.models.auto.quality import NOISE_SD
from app.numeric.arrays import IntArray

_LEADERS = 0.1
"""The share of the crowd that usually heads a queue."""
_THRESHOLD_SD = 0.4
"""The ability that it takes to lead varies with who else is free."""


def by_knowledge_gradient(
    ability: Normal, translator: IntArray, sentence: IntArray, sentence_variance: float
) -> IntArray:
    """Returns the positions of these ungraded pairs, from the one whose grade is worth most. `ability` is the crowd's.

    A grade is worth the variance that it takes from its author's ability, times the density of that ability at the
    leaders' threshold: to first order, the expected gain from knowing it. Each further grade of one person takes less.
    """
    if not len(translator):
        return np.zeros(0, dtype=np.int64)
    mean, variance = ability
    width = variance + _THRESHOLD_SD**2
    density = np.exp(-((mean - np.quantile(mean, 1 - _LEADERS)) ** 2) / (2 * width)) / np.sqrt(width)

    # Among a person's translations, first those whose sentence other contenders share: its difficulty cancels out.
    shared = np.bincount(sentence, density[translator])[sentence]
    order = np.lexsort((sentence, -shared, translator))
    person = translator[order]
    earlier = np.arange(len(order)) - np.searchsorted(person, person)

    # A verdict at even odds keeps 2/π of the information in the quality behind it.
    information = 2 / np.pi / (NOISE_SD**2 + sentence_variance)
    precision = 1 / variance[person] + earlier * information
    worth = density[person] * (1 / precision - 1 / (precision + information))
    return order[np.argsort(-worth, kind="stable")]
