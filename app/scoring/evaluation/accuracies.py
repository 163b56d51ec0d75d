"""The pairwise accuracy of each metric against each kind of grade, on the translations that have both."""

from collections.abc import Callable, Iterator

import numpy as np

from app.metrics.accuracy import accuracy, tie_threshold, weights_by_item
from app.metrics.pairwise import PairwiseComparison
from app.numeric.arrays import FloatArray, IntArray
from app.scoring.evaluation.dataset import Dataset
from app.scoring.evaluation.measures import DECIMALS, Measure, Measures, grouped_by_rows
from app.scoring.evaluation.schemas import Accuracy, PairwiseAccuracy, SegmentAccuracy


def pairwise_accuracy(
    dataset: Dataset, metrics: Measures, grades: Measures, progress: Callable[[float], None]
) -> PairwiseAccuracy:
    """Both levels of accuracy, for every metric and kind of grade that have a pair of translations in common."""
    result = PairwiseAccuracy()
    for across_translators, across_segments in _accuracies(dataset, metrics, grades):
        result.across_translators.append(across_translators)
        result.across_segments.append(across_segments)
        progress(len(result.across_segments) / (len(metrics) * len(grades)))
    return result


def _accuracies(dataset: Dataset, metrics: Measures, grades: Measures) -> Iterator[tuple[Accuracy, SegmentAccuracy]]:
    for graded, kinds in grouped_by_rows(grades):
        pairs = PairwiseComparison(dataset.translators[graded], dataset.sentences[graded], sampled=True)
        for scored, alike in grouped_by_rows(metrics):
            has_both = np.isin(graded, scored)
            rows, compared = graded[has_both], pairs.among(has_both)
            if not len(compared.pairs):
                continue
            weights = weights_by_item(dataset.sentences[rows][compared.first_rows])
            by_people = {name: _margins(measure, rows, compared) for name, measure in kinds.items()}
            for metric, measure in alike.items():
                translators, segments = _margins(measure, rows, compared)
                for human, (true_translators, true_segments) in by_people.items():
                    threshold = tie_threshold(segments, true_segments, weights)
                    across_translators = Accuracy(
                        metric=metric,
                        human=human,
                        pairs=len(translators),
                        accuracy=accuracy(translators, true_translators),
                    )
                    across_segments = SegmentAccuracy(
                        metric=metric,
                        human=human,
                        pairs=len(segments),
                        accuracy=accuracy(segments, true_segments, weights),
                        calibrated_accuracy=accuracy(segments * (np.abs(segments) > threshold), true_segments, weights),
                        tie_threshold=threshold * measure.unit,
                    )
                    yield across_translators, across_segments


def _margins(measure: Measure, rows: IntArray, compared: PairwiseComparison) -> tuple[FloatArray, FloatArray]:
    """By how much the first is better than the second: in each pair of translators, and of translations."""
    statistics = measure.statistics[np.searchsorted(measure.rows, rows)]
    first, second = compared.scores(measure.score, statistics)
    segments, direction = measure.segment_score(statistics), 1 if measure.higher_is_better else -1
    return (
        direction * (first - second).round(DECIMALS),
        direction * (segments[compared.first_rows] - segments[compared.second_rows]).round(DECIMALS),
    )
