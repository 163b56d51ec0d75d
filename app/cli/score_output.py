"""What `dragoman score` prints: plain columns, JSON, or a table for a paper."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict

from app.metrics.catalog import METRICS, heading
from app.metrics.names import MetricName
from app.metrics.systems import ReportOptions, Score
from app.scoring.markup import SIGNIFICANCE_LEVELS, Cell, Figure, ResultTable, stars

Scores = Mapping[str, Mapping[MetricName, Score]]


def as_json(scores: Scores) -> str:
    """The reply of `POST /v1/scores`."""
    systems = {system: {name: asdict(each) for name, each in results.items()} for system, results in scores.items()}
    return json.dumps({"systems": systems}, indent=2, ensure_ascii=False)


def as_table(scores: Scores, report: ReportOptions) -> ResultTable:
    """A row for each system and a column for each metric, with the best score in bold."""
    best = {
        name: (max if METRICS[name].higher_is_better else min)(results[name].score for results in scores.values())
        for name in next(iter(scores.values()))
    }

    def figure(name: MetricName, result: Score) -> Figure:
        interval = result.confidence_interval
        text = f"{result.score:.2f}" + (f" ({interval.low:.2f} to {interval.high:.2f})" if interval else "")
        mark = "" if result.p_value is None else stars(result.p_value)
        return Figure(text, mark, is_bold=len(scores) > 1 and result.score == best[name])

    caption = "Corpus scores, with 95% bootstrap intervals." if report.confidence_intervals else "Corpus scores."
    if report.baseline:
        test = "paired bootstrap resampling" if report.paired_test == "bootstrap" else "approximate randomization"
        caption += f" Stars mark a difference from {report.baseline}, by {test}: {SIGNIFICANCE_LEVELS}."
    rows: list[list[Cell]] = [
        [system, *(figure(*each) for each in results.items())] for system, results in scores.items()
    ]
    return ResultTable(caption, ["System", *map(heading, best)], rows, signatures=_signatures(scores))


def as_columns(scores: Scores) -> str:
    return "\n\n".join(_blocks(scores))


def _blocks(scores: Scores) -> Iterator[str]:
    """The blocks of the plain output: corpus scores, segment scores if there are any, and signatures."""
    rows = []
    for system, results in scores.items():
        for metric, result in results.items():
            row = {"system": system, "metric": metric, "score": f"{result.score:.4f}"}
            if interval := result.confidence_interval:
                row["95% interval"] = f"{interval.low:.4f} to {interval.high:.4f}"
            if result.p_value is not None:
                row |= {"difference": f"{result.difference:+.4f}", "p": f"{result.p_value:.4f}"}
            rows.append(row)
    yield _aligned(rows, text_columns=2)

    segments: dict[tuple[str, int], dict[str, str]] = {}
    for system, results in scores.items():
        for metric, result in results.items():
            for line, value in enumerate(result.segment_scores or [], 1):
                segments.setdefault((system, line), {"system": system, "line": str(line)})[metric] = f"{value:.4f}"
    if segments:
        yield _aligned(list(segments.values()), text_columns=1)

    yield "\n".join(_signatures(scores))


def _signatures(scores: Scores) -> list[str]:
    first = next(iter(scores.values())).values()
    return list(dict.fromkeys(text for each in first for text in (each.signature, each.segment_signature) if text))


def _aligned(rows: list[dict[str, str]], text_columns: int) -> str:
    """Plain columns that are never cut or wrapped to the terminal's width, so that they can be piped."""
    headings = {heading: heading for row in rows for heading in row}
    widths = {heading: max(len(row.get(heading, "")) for row in (headings, *rows)) for heading in headings}
    return "\n".join(
        "  ".join(
            format(row.get(heading, ""), f"{'<' if column < text_columns else '>'}{width}")
            for column, (heading, width) in enumerate(widths.items())
        ).rstrip()
        for row in (headings, *rows)
    )
