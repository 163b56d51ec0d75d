"""`dragoman score`: scores text files. It loads neither Typer nor Pydantic, so that a script can call it in a loop."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import cast, get_args

from app.cli.lists import listed
from app.errors import Invalid, quoted
from app.metrics.names import (
    DEFAULT_SAMPLES,
    DEFAULT_SEED,
    MAX_SAMPLES,
    MAX_SEED,
    MIN_SAMPLES,
    MetricName,
    PairedTest,
    TokenizerName,
)
from app.scoring.markup import Markup, write_tables

SUMMARY = "Score translations in text files, one segment a line. Needs no server and no database."

_METRICS = get_args(MetricName)
_METRIC_CHOICES = f"{', '.join(_METRICS)}, or all"


def run(arguments: list[str]) -> None:
    given = _parser().parse_intermixed_args(_without_separator(arguments))
    if given.format and (given.json or given.segment_scores):
        raise Invalid("--format prints a table of corpus scores, and cannot be used with --json or --segment-scores")
    print(_output(given, _metrics(listed(given.metric or ["bleu", "chrf", "ter"]))))


def _without_separator(arguments: list[str]) -> list[str]:
    """All after `--` are files. Python 3.11's `parse_intermixed_args` would still take `-a.txt` for an option."""
    end = arguments.index("--") if "--" in arguments else len(arguments)
    return [*arguments[:end], *(re.sub(r"^-(?=.)", "./-", name) for name in arguments[end + 1 :])]


def _parser() -> ArgumentParser:
    usage = "%(prog)s FILE... -r FILE [options]"
    parser = ArgumentParser(prog="dragoman score", usage=usage, description=SUMMARY, allow_abbrev=False)
    add = parser.add_argument
    add("hypotheses", nargs="+", type=_file, metavar="FILE", help="A file for each system; - is standard input.")
    add(
        "-r",
        "--reference",
        action="append",
        required=True,
        type=_file,
        metavar="FILE",
        help="May be repeated. A blank line means no reference in this file.",
    )
    add(
        "-m",
        "--metric",
        action="append",
        help=f"May be repeated, or joined by commas: {_METRIC_CHOICES}. Default: bleu,chrf,ter.",
    )
    add("-l", "--target-language", metavar="CODE", help="Such as pt-BR or deu_Latn. It chooses tokenizer and stemmer.")
    add("--tokenizer", choices=get_args(TokenizerName), help="In place of the language's own.")
    add("--lowercase", action="store_true", help="Fold case for every metric.")
    add("--segment-scores", action="store_true", help="Score each line too.")
    add("--confidence-intervals", action="store_true", help="Add 95%% bootstrap intervals.")
    add("--baseline", type=Path, metavar="FILE", help="The one of the files to test the others against.")
    add("--paired-test", choices=get_args(PairedTest), default="randomization", help="Default: %(default)s.")
    add(
        "--samples",
        type=_between(MIN_SAMPLES, MAX_SAMPLES),
        default=DEFAULT_SAMPLES,
        help="How often to resample. Default: %(default)s.",
    )
    add("--seed", type=_between(0, MAX_SEED), default=DEFAULT_SEED, help="Of the resampling. Default: %(default)s.")
    add("--encoding", help="Of files without a byte order mark. Default: utf-8.")
    add("--json", action="store_true", help="Print what POST /v1/scores would answer.")
    add("--format", choices=get_args(Markup), help="Print a table for a paper, with significance marks.")
    return parser


def _output(given: Namespace, metrics: list[MetricName]) -> str:
    from app.cli import score_output
    from app.metrics.significance import Resampling
    from app.metrics.systems import ReportOptions, score_systems
    from app.metrics.tokenizers import TextOptions
    from app.scoring.errors import unscorable_as_invalid
    from app.scoring.text_files import read_test_set

    options = TextOptions(_language(given.target_language), given.tokenizer, given.lowercase)
    systems, references = read_test_set(given.hypotheses, given.reference, given.encoding)
    as_listed = {path.resolve(): path for path in systems}
    baseline = given.baseline and _name(as_listed.get(given.baseline.resolve(), given.baseline))
    resampling = Resampling(given.samples, given.seed)
    report = ReportOptions(given.segment_scores, given.confidence_intervals, baseline, given.paired_test, resampling)
    named = {_name(path): texts for path, texts in systems.items()}
    with unscorable_as_invalid():
        scores = score_systems(metrics, named, references, options, report)
    if given.format:
        return write_tables([score_output.as_table(scores, report)], given.format).rstrip()
    return score_output.as_json(scores) if given.json else score_output.as_columns(scores)


def _file(name: str) -> Path:
    if name != "-" and (Path(name).is_dir() or not os.access(name, os.R_OK)):
        raise ArgumentTypeError(f"{name!r} is not a file that can be read")
    return Path(name)


def _between(lowest: int, highest: int) -> Callable[[str], int]:
    def integer(text: str) -> int:
        if not lowest <= int(text) <= highest:
            raise ArgumentTypeError(f"must be from {lowest:,} to {highest:,}")
        return int(text)

    return integer


def _metrics(names: list[str]) -> list[MetricName]:
    if names == ["all"]:
        return list(_METRICS)
    unknown = [name for name in names if name not in _METRICS]
    if unknown or not names:
        raise Invalid(f"--metric: {quoted(','.join(unknown))} is not one of {_METRIC_CHOICES}")
    return cast(list[MetricName], names)


def _language(spelling: str | None) -> str | None:
    if spelling is None:
        return None
    from app.languages import as_tag  # slow to import

    if not (tag := as_tag(spelling)):
        raise Invalid(f"--target-language: {quoted(spelling)} is not a language code such as ja, pt-BR or deu_Latn")
    return tag


def _name(path: Path) -> str:
    """The path as text that can be printed, whatever bytes it holds."""
    return os.fsencode(path).decode(errors="backslashreplace")
