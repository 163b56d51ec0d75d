"""Ranks and comparisons of translators, each two of them on the sentences that both did."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

import numpy as np

from app.metrics.pairwise import PairwiseComparison
from app.metrics.ragged import positions_by_value
from app.metrics.significance import Resampling
from app.numeric.arrays import IntArray
from app.scoring.evaluation.material import Material
from app.scoring.evaluation.measures import Measure
from app.scoring.evaluation.schemas import Comparison, MeasureName, SharedScores


def rank_translators(material: Material, measures: Iterable[Measure]) -> Iterator[dict[int, int]]:
    """For each measure in turn. Most have the same rows, and so the same pairwise."""
    for _, alike in groupby(measures, key=lambda measure: measure.rows.tobytes()):
        yield from _rank_on_same_rows(material, list(alike))


def _rank_on_same_rows(material: Material, measures: Sequence[Measure]) -> Iterator[dict[int, int]]:
    rows = measures[0].rows
    translators = material.translators[rows]
    pairwise, people = PairwiseComparison(translators, material.sentences[rows]), np.unique(translators).tolist()
    for measure in measures:
        if len(people) < 2:
            yield dict.fromkeys(people, 1)
        else:
            first, second = pairwise.scores(measure.score, measure.statistics)
            yield pairwise.ranks(first - second if measure.higher_is_better else second - first)


def pairs_to_compare(material: Material, baseline: str | None) -> IntArray:
    """Rows of two translators and the number of sentences that they share, most first. A baseline comes second."""
    pairwise = PairwiseComparison(material.translators, material.sentences)
    pairs = np.column_stack([pairwise.first, pairwise.second, pairwise.shared])
    if baseline is not None:
        both_ways = np.vstack([pairs, pairs[:, [1, 0, 2]]])
        pairs = both_ways[np.array([id_ == baseline for id_ in material.translator_ids])[both_ways[:, 1]]]
    return pairs[np.argsort(-pairs[:, 2], kind="stable")]


def compare(
    material: Material, measures: Mapping[MeasureName, Measure], pairs: IntArray, resampling: Resampling
) -> Iterator[Comparison]:
    rows_of = positions_by_value(material.translators)
    for first, second, shared in pairs.tolist():
        _, in_first, in_second = np.intersect1d(
            material.sentences[rows_of[first]], material.sentences[rows_of[second]], return_indices=True
        )
        rows = np.array([rows_of[first][in_first], rows_of[second][in_second]])
        yield Comparison(
            first=material.translator_ids[first],
            second=material.translator_ids[second],
            sentences=shared,
            scores={name: scores for name, each in measures.items() if (scores := _test(each, rows, resampling))},
        )


def _test(measure: Measure, rows: IntArray, resampling: Resampling) -> SharedScores | None:
    places = np.searchsorted(measure.rows, rows)
    measured = (np.searchsorted(measure.rows, rows, side="right") > places).all(axis=0)
    if not measured.any():
        return None
    statistics = measure.statistics[places[:, measured]]
    first, second = measure.score(statistics.sum(axis=1))
    [p_value] = resampling.randomization_p_values(measure.score, statistics[1], statistics[:1])
    return SharedScores(sentences=int(measured.sum()), first=first, second=second, p_value=p_value)
