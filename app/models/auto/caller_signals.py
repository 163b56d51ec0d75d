"""The numbers that callers send with a translation, such as COMET or the seconds taken.

Nothing is known of their scales, directions or worth. Each is replaced by its normal score, and its weight has a
spike-and-slab prior: probably 0, and otherwise of any size. A useless one thus gets next to no weight.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from scipy.special import expit, logit, ndtri

from app.models.auto.normal import Message, Normal
from app.numeric.arrays import FloatArray

MAX_SIGNALS = 32
SLAB_VARIANCE = 1.0
_USEFUL_SHARE = 0.25
_KNOTS = 21
_MIN_VARIANCE = 1e-6

Signals = Mapping[str, float]


@dataclass(frozen=True)
class SignalScaling:
    """For each signal by name, two rows: some quantiles of its values, and their normal scores."""

    curves: dict[str, FloatArray]

    @classmethod
    def fit(cls, of_all: Sequence[Signals], of_graded: Sequence[Signals]) -> Self:
        """Returns the scaling of the signals that most graded translations have."""
        counts = Counter(name for signals in of_graded for name in signals)
        names = sorted(counts, key=lambda name: (-counts[name], name))[:MAX_SIGNALS]
        return cls({name: _curve(np.sort([each[name] for each in of_all if name in each])) for name in names})

    def apply(self, rows: Sequence[Signals]) -> FloatArray:
        """Returns a column of normal scores for each signal. A missing value is average."""
        scores = np.zeros((len(rows), len(self.curves)))
        for column, (name, (knots, knot_scores)) in enumerate(self.curves.items()):
            values = np.array([each.get(name, np.nan) for each in rows])
            scores[:, column] = np.nan_to_num(np.interp(values, knots, knot_scores))
        return scores

    def to_parameters(self) -> dict[str, Any]:
        return {name: curve.tolist() for name, curve in self.curves.items()}

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        return cls({name: np.array(curve) for name, curve in parameters.items()})


def relevant_variances(posterior: Normal, prior_variance: FloatArray) -> FloatArray:
    """Returns the normal prior variances under which these weights have their means under the spike and slab."""
    precision = np.maximum(1 / posterior.variance - 1 / prior_variance, 0)
    data = Message(precision, posterior.mean / posterior.variance)
    useful = expit(logit(_USEFUL_SHARE) + Normal(np.zeros(1), np.full(1, SLAB_VARIANCE)).log_evidence(data))
    return np.asarray(
        np.maximum(useful * SLAB_VARIANCE / (1 + (1 - useful) * SLAB_VARIANCE * precision), _MIN_VARIANCE)
    )


def _curve(ordered: FloatArray) -> FloatArray:
    knots = np.unique(np.quantile(ordered, np.linspace(0.01, 0.99, _KNOTS), method="nearest"))
    mid_ranks = (np.searchsorted(ordered, knots, "left") + np.searchsorted(ordered, knots, "right")) / 2
    scores = ndtri(mid_ranks / len(ordered))
    return np.array([knots, scores - np.interp(ordered, knots, scores).mean()])
