"""Scores and correlations of what the caller sends. Nothing is read from the database, or stored."""

import statistics

import numpy as np

from app.metrics.correlation import correlate, mean_over_systems
from app.metrics.ragged import positions_by_value
from app.metrics.systems import ReportOptions, score_systems
from app.metrics.tokenizers import TextOptions
from app.metrics.tokens import number_words
from app.numeric.arrays import FloatArray
from app.scoring.errors import unscorable_as_invalid
from app.scoring.schemas import ScoreRequest, Scores, Table, TableCorrelations


def score(request: ScoreRequest) -> Scores:
    """Each system's score by each metric that the request names. Raises Invalid for texts that cannot be scored."""
    options = TextOptions(request.target_language, request.tokenizer, request.lowercase)
    report = ReportOptions(
        request.segment_scores, request.confidence_intervals, request.baseline, request.paired_test, request.resampling
    )
    with unscorable_as_invalid():
        return Scores(systems=score_systems(request.metrics, request.systems, request.references, options, report))


def correlate_table(table: Table) -> TableCorrelations:
    """Correlations across the table's rows and, if it names systems, across and within those."""
    columns = {name: np.array(values, dtype=np.float64) for name, values in table.columns.items()}
    if not table.systems:
        return TableCorrelations(
            across_rows=correlate(columns), across_systems=[], mean_within_systems=[], by_system={}
        )
    numbered, names = number_words([table.systems])
    rows_of = positions_by_value(numbered.ids)
    by_system = {
        names[system]: correlate({name: values[rows] for name, values in columns.items()})
        for system, rows in rows_of.items()
    }
    means = {name: np.array([_mean(values[rows]) for rows in rows_of.values()]) for name, values in columns.items()}
    return TableCorrelations(
        across_rows=correlate(columns),
        across_systems=correlate(means),
        mean_within_systems=mean_over_systems(list(columns), list(by_system.values())),
        by_system=by_system,
    )


def _mean(values: FloatArray) -> float:
    """The mean of the known values, exact and then rounded, so that equal means tie in a rank correlation."""
    known = values[~np.isnan(values)].tolist()
    return float(f"{statistics.mean(known):.14g}") if known else np.nan
