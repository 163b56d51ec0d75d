"""Confidence intervals and paired tests, by resampling the statistics of segments.

The random draws are sacrebleu's, so the same seed gives the same figures. One thing differs: a sample that ties with
the observed difference counts against significance, so that two identical systems get p = 1.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from app.metrics.base import Scorer
from app.metrics.names import DEFAULT_SAMPLES, DEFAULT_SEED
from app.numeric.arrays import FloatArray
from app.numeric.intervals import Interval

_ROUNDING_ERROR = 1e-9
_BATCH_NUMBERS = 2_000_000


@dataclass(frozen=True)
class Resampling:
    """How many samples to draw, and with which seed. The methods' `systems` are statistics by system and segment."""

    samples: int = DEFAULT_SAMPLES
    seed: int = DEFAULT_SEED

    def bootstrap_scores(self, score: Scorer, systems: FloatArray) -> FloatArray:
        """By system and sample, the score of segments drawn with replacement. All systems get the same draws."""
        size, random = len(systems[0]), np.random.default_rng(self.seed)
        scores = []
        for samples in self._batches(systems):
            cells = random.integers(size, size=(samples, size)) + size * np.arange(samples)[:, None]
            times_drawn = np.bincount(cells.ravel(), minlength=cells.size).reshape(cells.shape).astype(np.float64)
            scores.append(score(times_drawn @ systems))
        return np.concatenate(scores, axis=1)

    def randomization_p_values(self, score: Scorer, baseline: FloatArray, systems: FloatArray) -> FloatArray:
        """Each system's two-sided p-value against the baseline, by approximate randomization.

        In each of R samples, the two swap each segment with probability 1/2 (Riezler and Maxwell 2005):

            p = (1 + number of samples with |difference| ≥ |observed difference|) / (1 + R)
        """
        random, baseline_sum = np.random.default_rng(self.seed), baseline.sum(axis=0)
        sums, gaps = systems.sum(axis=1), systems - baseline
        differences = []
        for samples in self._batches(systems):
            swapped = random.integers(2, size=(samples, len(baseline)), dtype=np.bool_).astype(np.float64)
            moved = swapped @ gaps
            differences.append(np.abs(score(sums[:, None] - moved) - score(baseline_sum + moved)))
        return _p_values(np.concatenate(differences, axis=1), score(sums) - score(baseline_sum))

    def _batches(self, systems: FloatArray) -> Iterator[int]:
        """The number of samples to draw in each step, so that memory stays bounded."""
        system_count, segment_count, width = systems.shape
        size = max(segment_count, system_count * width)
        # numpy makes 32 coin tosses of one draw, so only batches of a multiple of 32 leave the sequence unchanged.
        step = 32 * max(_BATCH_NUMBERS // (32 * size), 1)
        return (min(step, self.samples - done) for done in range(0, self.samples, step))


def confidence_interval(sample_scores: FloatArray) -> Interval:
    """The 95% percentile interval: from the 2.5th to the 97.5th percentile of one system's bootstrap scores."""
    ordered, tail = np.sort(sample_scores), len(sample_scores) // 40
    return Interval(float(ordered[tail]), float(ordered[-1 - tail]))


def bootstrap_p_values(sample_differences: FloatArray, observed: FloatArray) -> FloatArray:
    """Each system's p-value by paired bootstrap resampling (Koehn 2004), in sacrebleu's form.

    With d the system's difference from the baseline in each of R samples:

        p = (1 + number of samples with |d| − mean |d| ≥ |observed difference|) / (1 + R)
    """
    sizes = np.abs(sample_differences)
    return _p_values(sizes - sizes.mean(axis=1, keepdims=True), observed)


def _p_values(by_chance: FloatArray, observed: FloatArray) -> FloatArray:
    as_large = np.count_nonzero(by_chance >= np.abs(observed)[:, None] - _ROUNDING_ERROR, axis=1)
    return np.where(np.abs(observed) > _ROUNDING_ERROR, (as_large + 1) / (by_chance.shape[1] + 1), 1.0)
