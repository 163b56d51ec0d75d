"""POST /v1/scores against sacrebleu, with bleuscore and fastchrf beside it, as ratios measured in one run.

python -m benchmarks.scores FOLDER --reference ref --reference Online-W

FOLDER holds translations.csv, with the columns translator, sentence and text. The translators that are not named
as references are the systems. Dragoman is timed over HTTP, and the others in this process.
"""

import csv
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import bleuscore
import fastchrf
import typer
from sacrebleu.metrics import BLEU, CHRF, TER
from sacrebleu.metrics.base import Metric

from benchmarks.serving import throwaway
from tests.support.api import Api

Texts = list[str]
Scorer = Callable[[dict[str, Texts], list[Texts]], list[float] | None]


def main(folder: Path, reference: Annotated[list[str], typer.Option()], runs: int = 3) -> None:
    texts = read_translations(folder / "translations.csv", reference[0])
    print(f"{len(texts) - len(reference)} systems, {len(reference)} references, {len(texts[reference[0]])} segments")
    print(f"{'':46}best of {runs}, s  times as fast  largest difference")
    with throwaway() as processes:
        api = processes.serve("--no-worker").api
        races: list[tuple[type[Metric], Texts, dict[str, Scorer]]] = [
            (BLEU, ["bleu", "nist", "f_measure", "per"], {"bleuscore: BLEU alone": with_bleuscore}),
            (CHRF, ["chrf"], {"fastchrf: segment scores alone": with_fastchrf}),
            (TER, ["ter"], {}),
        ]
        for peer, metrics, others in races:
            scorers: dict[str, Scorer] = {
                f"sacrebleu: {peer.__name__}": partial(with_sacrebleu, peer),
                f"Dragoman: {', '.join(metrics)}": partial(with_dragoman, api, metrics),
            }
            race(scorers | others, texts, reference, runs)


def race(scorers: dict[str, Scorer], texts: dict[str, Texts], reference_names: Texts, runs: int) -> None:
    seconds, scores = defaultdict(list), {}
    for run in range(runs):
        # A new last word on every line keeps all caches out of the timing.
        systems = {name: [f"{line} run{run}" for line in lines] for name, lines in texts.items()}
        references = [systems.pop(name) for name in reference_names]
        for name, scorer in scorers.items():
            started = time.perf_counter()
            scores[name] = scorer(systems, references)
            seconds[name].append(time.perf_counter() - started)
    standard = next(iter(scorers))
    for name, values in scores.items():
        gaps = [abs(value - expected) for value, expected in zip(values or [], scores[standard] or [], strict=False)]
        best, gap = min(seconds[name]), f"{max(gaps):.1e}" if gaps else ""
        print(f"{name:46}{best:12.3f}{min(seconds[standard]) / best:15.1f}{gap:>20}", flush=True)


def with_dragoman(api: Api, metrics: Texts, systems: dict[str, Texts], references: list[Texts]) -> list[float]:
    reply = api.post("/scores", {"metrics": metrics, "systems": systems, "references": by_segment(references)})
    return [results[metrics[0]]["score"] for results in reply["systems"].values()]


def with_sacrebleu(peer: type[Metric], systems: dict[str, Texts], references: list[Texts]) -> list[float]:
    metric = peer(references=references)
    return [metric.corpus_score(lines, None).score for lines in systems.values()]


def with_bleuscore(systems: dict[str, Texts], references: list[Texts]) -> list[float]:
    offered = by_segment(references)
    return [100 * bleuscore.compute(offered, lines, ref_len_method="closest")["bleu"] for lines in systems.values()]


def with_fastchrf(systems: dict[str, Texts], references: list[Texts]) -> None:
    """It has no corpus score to compare."""
    fastchrf.pairwise_chrf(by_segment(list(systems.values())), by_segment(references))


def by_segment(streams: list[Texts]) -> list[Texts]:
    return [list(texts) for texts in zip(*streams, strict=True)]


def read_translations(path: Path, order_of: str) -> dict[str, Texts]:
    by_translator: dict[str, dict[str, str]] = defaultdict(dict)
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            by_translator[row["translator"]][row["sentence"]] = row["text"]
    return {name: [texts[sentence] for sentence in by_translator[order_of]] for name, texts in by_translator.items()}


if __name__ == "__main__":
    typer.run(main)
