"""`dragoman score`: scores text files, and prints tables or JSON."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from app.cli.options import listed
from app.metrics.names import DEFAULT_SAMPLES, DEFAULT_SEED, MetricName, PairedTest, TokenizerName

if TYPE_CHECKING:
    from app.scoring.schemas import Scores

_METRIC_HELP = f"May be repeated, or joined by commas: {', '.join(get_args(MetricName))}, or all."


def score(
    hypotheses: Annotated[
        list[Path],
        typer.Argument(
            help="A file for each system; - is standard input.", exists=True, dir_okay=False, allow_dash=True
        ),
    ],
    reference: Annotated[
        list[Path],
        typer.Option(
            "--reference",
            "-r",
            help="May be repeated. A blank line means no reference in this file.",
            exists=True,
            dir_okay=False,
        ),
    ],
    metric: Annotated[
        list[str] | None, typer.Option("--metric", "-m", help=_METRIC_HELP, show_default="bleu,chrf,ter")
    ] = None,
    target_language: Annotated[
        str | None, typer.Option("--target-language", "-l", help="A BCP 47 tag; it chooses tokenizer and stemmer.")
    ] = None,
    tokenizer: Annotated[TokenizerName | None, typer.Option(help="In place of the language's own.")] = None,
    lowercase: Annotated[bool, typer.Option("--lowercase", help="Fold case for every metric.")] = False,
    segment_scores: Annotated[bool, typer.Option("--segment-scores", help="Score each line too.")] = False,
    confidence_intervals: Annotated[
        bool, typer.Option("--confidence-intervals", help="Add 95% bootstrap intervals.")
    ] = False,
    baseline: Annotated[Path | None, typer.Option(help="The one of the files to test the others against.")] = None,
    paired_test: Annotated[PairedTest, typer.Option(help="How to test against the baseline.")] = "randomization",
    samples: Annotated[int, typer.Option(help="How often to resample.")] = DEFAULT_SAMPLES,
    seed: Annotated[int, typer.Option(help="Decides the resampling.")] = DEFAULT_SEED,
    encoding: Annotated[
        str | None, typer.Option(help="Of files without a byte order mark.", show_default="utf-8")
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Print what POST /v1/scores would answer.")] = False,
) -> None:
    """Score translations in text files, one segment a line. Needs no server and no database."""
    from app.scoring import service, text_files
    from app.scoring.schemas import ScoreRequest

    systems, references = text_files.read_test_set(hypotheses, reference, encoding)
    metrics = listed(metric or ["bleu", "chrf", "ter"])
    as_listed = {path.resolve(): path for path in hypotheses}
    scores = service.score(
        ScoreRequest.checked(
            metrics=list(get_args(MetricName)) if metrics == ["all"] else metrics,
            systems=systems,
            references=references,
            target_language=target_language,
            tokenizer=tokenizer,
            lowercase=lowercase,
            segment_scores=segment_scores,
            confidence_intervals=confidence_intervals,
            baseline=baseline and str(as_listed.get(baseline.resolve(), baseline)),
            paired_test=paired_test,
            samples=samples,
            seed=seed,
        )
    )
    print(scores.model_dump_json(indent=2) if json else "\n\n".join(_tables(scores)))


def _tables(scores: "Scores") -> Iterator[str]:
    """The blocks of the plain output: corpus scores, segment scores if there are any, and signatures."""
    rows = []
    for system, results in scores.systems.items():
        for metric, result in results.items():
            row = {"system": system, "metric": metric, "score": f"{result.score:.4f}"}
            if interval := result.confidence_interval:
                row["95% interval"] = f"{interval.low:.4f} to {interval.high:.4f}"
            if result.p_value is not None:
                row |= {"difference": f"{result.difference:+.4f}", "p": f"{result.p_value:.4f}"}
            rows.append(row)
    yield _aligned(rows, text_columns=2)

    segments: dict[tuple[str, int], dict[str, str]] = {}
    for system, results in scores.systems.items():
        for metric, result in results.items():
            for line, value in enumerate(result.segment_scores or [], 1):
                segments.setdefault((system, line), {"system": system, "line": str(line)})[metric] = f"{value:.4f}"
    if segments:
        yield _aligned(list(segments.values()), text_columns=1)

    first = next(iter(scores.systems.values())).values()
    yield "\n".join(dict.fromkeys(text for each in first for text in (each.signature, each.segment_signature) if text))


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
