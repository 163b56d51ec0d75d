"""Scores and correlations of what the caller sends. Nothing is read from the database, or stored."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from app.arrays import FloatArray, IntArray
from app.errors import Fault, Invalid
from app.metrics.correlation import correlate, mean_over_systems
from app.metrics.limits import UnscorableError
from app.metrics.metric import ratio
from app.metrics.options import Options
from app.metrics.runs import positions_by_value
from app.metrics.systems import Extras, score_systems
from app.metrics.tokens import number_words
from app.scoring.schemas import ScoreRequest, Scores, Table, TableCorrelations


@contextmanager
def refusing_unscorable() -> Iterator[None]:
    try:
        yield
    except UnscorableError as error:
        raise Invalid.of([Fault(field=error.field, detail=str(error))]) from None


def score(request: ScoreRequest) -> Scores:
    options = Options(request.target_language, request.tokenizer, request.lowercase)
    extras = Extras(
        request.segment_scores, request.confidence_intervals, request.baseline, request.paired_test, request.resampling
    )
    with refusing_unscorable():
        return Scores(systems=score_systems(request.metrics, request.systems, request.references, options, extras))


def correlate_table(table: Table) -> TableCorrelations:
    columns = {name: np.array(values, dtype=np.float64) for name, values in table.columns.items()}
    if not table.systems:
        return TableCorrelations(
            across_rows=correlate(columns), across_systems=[], mean_within_systems=[], by_system={}
        )
    numbered, names = number_words([table.systems])
    by_system = {
        names[system]: correlate({name: values[rows] for name, values in columns.items()})
        for system, rows in positions_by_value(numbered.ids).items()
    }
    return TableCorrelations(
        across_rows=correlate(columns),
        across_systems=correlate({name: _means(values, numbered.ids) for name, values in columns.items()}),
        mean_within_systems=mean_over_systems(list(columns), list(by_system.values())),
        by_system=by_system,
    )


def _means(values: FloatArray, systems: IntArray) -> FloatArray:
    counts = np.bincount(systems, ~np.isnan(values))
    # Dividing first keeps the sum of very large values finite.
    return np.where(counts > 0, np.bincount(systems, ratio(np.nan_to_num(values), counts[systems])), np.nan)
