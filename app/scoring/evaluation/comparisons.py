"""Ranks and comparisons of translators, each two of them on the sentences that both did."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from app.metrics.pairwise import MAX_PEOPLE_ALL_PAIRED, PairwiseComparison, count_shared_items
from app.metrics.ragged import positions_by_value
from app.metrics.significance import Resampling
from app.numeric.arrays import IntArray
from app.scoring.evaluation.dataset import Dataset
from app.scoring.evaluation.measures import Measure, Measures, grouped_by_rows
from app.scoring.evaluation.schemas import Comparison, SharedScores


def rank_translators(dataset: Dataset, measures: Measures) -> Iterator[dict[int, int]]:
    """For each measure in turn, the rank of each translator who has one."""
    for rows, alike in grouped_by_rows(measures):
        yield from _rank_on_same_rows(dataset, rows, alike.values())


def _rank_on_same_rows(dataset: Dataset, rows: IntArray, measures: Iterable[Measure]) -> Iterator[dict[int, int]]:
    translators = dataset.translators[rows]
    pairwise = PairwiseComparison(translators, dataset.sentences[rows], sampled=True)
    people = np.unique(translators).tolist()
    for measure in measures:
        if len(people) < 2:
            yield dict.fromkeys(people, 1)
        else:
            first, second = pairwise.scores(measure.score, measure.statistics)
            yield pairwise.ranks(first - second if measure.higher_is_better else second - first)


def pairs_to_compare(
    dataset: Dataset, baseline: str | None, limit: int, progress: Callable[[float], None]
) -> tuple[IntArray, int]:
    """The `limit` pairs of translators who share most sentences, and how many pairs share any.

    A row holds the two translators and their number of shared sentences, most first. A baseline comes second.
    """
    best, total = np.zeros((0, 3), dtype=np.int64), 0
    if baseline is not None and baseline not in dataset.translator_ids:
        return best, total
    person = None if baseline is None else dataset.translator_ids.index(baseline)
    for done, pairs in count_shared_items(dataset.translators, dataset.sentences, person):
        total += len(pairs)
        # Parts come in order of their first translator, so a tie goes to the pairs that are there already.
        least = best[-1, 2] if 0 < limit == len(best) else 0
        best = np.vstack([best, pairs[pairs[:, 2] > least] if limit else best])
        best = best[np.lexsort((best[:, 1], best[:, 0], -best[:, 2]))[:limit]]
        progress(done)
    return best, total


def count_sampled_sentences(dataset: Dataset) -> int:
    """How many sentences have so many translations that ranks rest on a sample of their pairs."""
    return int((np.bincount(dataset.sentences) > MAX_PEOPLE_ALL_PAIRED).sum())


def compare_pairs(
    dataset: Dataset, measures: Measures, pairs: IntArray, resampling: Resampling
) -> Iterator[Comparison]:
    """For each row of `pairs_to_compare`, both translators' scores on their shared sentences, with p-values."""
    rows_of = positions_by_value(dataset.translators)
    for first, second, shared in pairs.tolist():
        _, in_first, in_second = np.intersect1d(
            dataset.sentences[rows_of[first]], dataset.sentences[rows_of[second]], return_indices=True
        )
        rows = np.array([rows_of[first][in_first], rows_of[second][in_second]])
        yield Comparison(
            first=dataset.translator_ids[first],
            second=dataset.translator_ids[second],
            sentences=shared,
            scores={
                name: scores for name, each in measures.items() if (scores := _paired_test(each, rows, resampling))
            },
        )


def _paired_test(measure: Measure, rows: IntArray, resampling: Resampling) -> SharedScores | None:
    """Scores and p-value on the sentences where both have this measure. `rows` has a line for each translator."""
    places = np.searchsorted(measure.rows, rows)
    measured = (np.searchsorted(measure.rows, rows, side="right") > places).all(axis=0)
    if not measured.any():
        return None
    statistics = measure.statistics[places[:, measured]]
    first, second = measure.score(statistics.sum(axis=1)) * measure.unit
    [p_value] = resampling.randomization_p_values(measure.score, statistics[1], statistics[:1])
    return SharedScores(sentences=int(measured.sum()), first=first, second=second, p_value=p_value)
