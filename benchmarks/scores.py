"""POST /v1/scores against sacrebleu, with bleuscore and fastchrf beside it, as ratios measured in one run.

python benchmarks/scores.py FOLDER --reference ref --reference Online-W

FOLDER holds translations.csv, with the columns translator, sentence and text. The translators that are not named
as references are the systems. Dragoman is timed over HTTP, and the others in this process.
"""

import csv
import os
import re
import secrets
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import bleuscore
import fastchrf
import httpx2
import typer
from sacrebleu.metrics import BLEU, CHRF, TER
from sacrebleu.metrics.base import Metric

Texts = list[str]
Scorer = Callable[[dict[str, Texts], list[Texts]], list[float] | None]


def main(folder: Path, reference: Annotated[list[str], typer.Option()], runs: int = 3) -> None:
    texts = read_translations(folder / "translations.csv", reference[0])
    print(f"{len(texts) - len(reference)} systems, {len(reference)} references, {len(texts[reference[0]])} segments")
    print(f"{'':46}best of {runs}, s  times as fast  largest difference")
    with dragoman() as client:
        races: list[tuple[type[Metric], Texts, dict[str, Scorer]]] = [
            (BLEU, ["bleu", "nist", "f_measure", "per"], {"bleuscore: BLEU alone": with_bleuscore}),
            (CHRF, ["chrf"], {"fastchrf: segment scores alone": with_fastchrf}),
            (TER, ["ter"], {}),
        ]
        for peer, metrics, others in races:
            scorers: dict[str, Scorer] = {
                f"sacrebleu: {peer.__name__}": partial(with_sacrebleu, peer),
                f"Dragoman: {', '.join(metrics)}": partial(with_dragoman, client, metrics),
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


def with_dragoman(
    client: httpx2.Client, metrics: Texts, systems: dict[str, Texts], references: list[Texts]
) -> list[float]:
    reply = client.post(
        "/v1/scores", json={"metrics": metrics, "systems": systems, "references": by_segment(references)}
    )
    return [results[metrics[0]]["score"] for results in reply.raise_for_status().json()["systems"].values()]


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


@contextmanager
def dragoman() -> Iterator[httpx2.Client]:
    key = secrets.token_urlsafe(32)
    with tempfile.TemporaryDirectory() as folder:
        settings = {"DATABASE_URL": f"sqlite:///{folder}/scores.db", "API_KEY": key, "LOG_LEVEL": "warning"}
        environment = os.environ | {f"DRAGOMAN_{name}": value for name, value in settings.items()}
        command = [Path(sys.executable).with_name("dragoman"), "serve", "--port", "0", "--no-worker"]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                url = next(found[0] for line in server.stdout or [] if (found := re.search(r"http://[^/]+", line)))
                headers = {"Authorization": f"Bearer {key}"}
                with httpx2.Client(base_url=url, headers=headers, timeout=300, trust_env=False) as client:
                    yield client
            finally:
                server.terminate()


if __name__ == "__main__":
    typer.run(main)
