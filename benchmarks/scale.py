"""How experiments, evaluations and the memory for languages grow, on simulated data. Times are of the processor.

python -m benchmarks.scale experiment     a project of 200,000 translations, against one of a tenth
python -m benchmarks.scale evaluation     3,000 people on one sentence, against a third of them
python -m benchmarks.scale languages      one process that serves 40 languages, and then a dozen in turn
"""

import gc
import resource
import time
import tracemalloc
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import typer
import wordfreq
from threadpoolctl import threadpool_limits

from app.checks.languages import language
from app.checks.word_forms import reduced, tokens
from app.models.evidence import Evidence
from app.models.experiment.options import ExperimentOptions
from app.models.experiment.run import run_experiment
from app.models.gather import TranslationRow, gather_evidence
from app.models.simulation import SimulatedCrowd
from app.numeric.arrays import IntArray
from app.scoring.evaluation.dataset import CRITERIA, Dataset, Grades
from app.scoring.evaluation.report import evaluate
from app.scoring.evaluation.schemas import EvaluationRequest
from app.text.features import Featurizer
from app.text.word_test import make_word_test, why_no_word_test

TRANSLATIONS_OF_A_PERSON, TRANSLATIONS_OF_A_SENTENCE = 100, 5

app = typer.Typer(help=__doc__)


class Stopwatch:
    """A `progress` callback that notes when it is called."""

    def __init__(self) -> None:
        self._times = [time.process_time()]

    def __call__(self, done: float) -> None:
        self._times.append(time.process_time())

    def stop(self) -> tuple[float, float]:
        """The time in all, and the longest without a call."""
        self(1)
        return self._times[-1] - self._times[0], max(later - earlier for earlier, later in pairwise(self._times))


def simulated_texts(truths: list[str], author: IntArray, sentence: IntArray, crowd: SimulatedCrowd) -> list[str]:
    """The true texts, with more of their words replaced the less able the author is."""
    rng, fillers = np.random.default_rng(0), " ".join(crowd.sentences(200)).split()
    texts = []
    for ability, number in zip(crowd.ability[author].tolist(), sentence.tolist(), strict=True):
        words = truths[number].split()
        for place in np.flatnonzero(rng.random(len(words)) < 0.4 - 0.1 * ability):
            words[place] = fillers[rng.integers(len(fillers))]
        texts.append(" ".join(words))
    return texts


def simulated_project(translations: int) -> Evidence:
    """Each translation has a text and a click report, and half have a grade."""
    crowd, sentences = (
        SimulatedCrowd(translations // TRANSLATIONS_OF_A_PERSON),
        translations // TRANSLATIONS_OF_A_SENTENCE,
    )
    evidence = crowd.evidence(sentences, TRANSLATIONS_OF_A_PERSON, grades=translations // 2)
    author, sentence = evidence.clicks.translator, evidence.clicks.sentence
    texts = simulated_texts(crowd.sentences(sentences), author, sentence, crowd)
    rows = list(map(TranslationRow, author.tolist(), sentence.tolist(), texts))
    return replace(evidence, translations=gather_evidence(Featurizer("und"), 0, [], translations=rows).translations)


def simulated_dataset(people: int, sentences: int) -> Dataset:
    """Everyone translates every sentence, and nothing is graded."""
    crowd, none = SimulatedCrowd(people), np.zeros(0, dtype=np.int64)
    truths, (sentence, author) = crowd.sentences(sentences), np.divmod(np.arange(people * sentences), people)
    return Dataset(
        translators=author,
        sentences=sentence,
        domains=np.zeros_like(author),
        hypotheses=simulated_texts(truths, author, sentence, crowd),
        grades=Grades(none, none, {criterion: np.zeros(0) for criterion in CRITERIA}),
        translator_ids=[f"t{number}" for number in range(people)],
        domain_names=[None],
        references=[[truth] for truth in truths],
        without_reference=0,
    )


@app.command()
def experiment(translations: int = 200_000, model: list[str] | None = None, folds: int = 5) -> None:
    """By default `auto` and two baselines, with 112 grades and with all."""
    models = tuple(model or ("click-rate", "grade-average", "auto"))
    options, seconds = ExperimentOptions(models, (112, "all"), folds), []
    for size in (translations // 10, translations):
        evidence, watch = simulated_project(size), Stopwatch()
        run_experiment(evidence, options, watch)
        total, longest = watch.stop()
        seconds.append(total)
        print(f"{size:,} simulated translations: {total:.1f} s, at most {longest:.1f} s between reports of progress")
    print(f"Ten times the data takes {seconds[1] / seconds[0]:.1f} times as long")


@app.command()
def evaluation(people: int = 3_000, sentences: int = 1) -> None:
    """With every metric. Memory is traced in a second pass, since tracing slows it."""
    request, figures = EvaluationRequest(), []
    evaluate(simulated_dataset(5, 1), request, "en", lambda _: None)
    for size in (people // 3, people):
        dataset, watch = simulated_dataset(size, sentences), Stopwatch()
        evaluate(dataset, request, "en", watch)
        total, longest = watch.stop()
        tracemalloc.start()
        evaluate(dataset, request, "en", lambda _: None)
        peak = tracemalloc.get_traced_memory()[1] / 2**20
        tracemalloc.stop()
        figures.append((total, peak))
        print(f"{size:,} simulated people: {total:.1f} s, {peak:.0f} MiB, at most {longest:.1f} s between reports")
    time_ratio, memory_ratio = np.divide(figures[1], figures[0])
    print(f"Three times the people take {time_ratio:.1f} times as long, and {memory_ratio:.1f} times the memory")


@app.command()
def languages(count: int = 40, at_once: int = 12, word_tests: bool = False) -> None:
    """Each keeps a featurizer, as a project's snapshot does. `--word-tests` also draws those, and lemmatises."""
    codes, rng, before = sorted(wordfreq.available_languages())[:count], np.random.default_rng(0), _resident_mib()
    featurizers: dict[str, Featurizer] = {}

    def serve(code: str, word: str) -> float:
        start = time.process_time()
        featurizers[code] = featurizers.get(code) or Featurizer(code)
        featurizers[code].word_features([word])
        language(code).zipf(word)
        if not why_no_word_test(code) and word_tests:
            make_word_test(code, rng)
            reduced(tokens(word)[0], code)
        return time.process_time() - start

    first, grown = [], []
    for number, code in enumerate(codes, 1):
        first.append(serve(code, "first"))
        if number % 10 == 0 or number == len(codes):
            grown.append(_resident_mib() - before)
            print(f"{number} languages: {grown[-1]:.0f} MiB more, {grown[-1] / grown[0]:.1f} times the first figure")
    rounds = [[serve(code, "again" + "s" * turn) for code in codes[:at_once]] for turn in range(11)][1:]
    print(
        f"{at_once} in turn: {1e3 * np.median(rounds):.2f} ms at the median and {1e3 * np.max(rounds):.1f} ms at most; "
        f"a first use takes {np.mean(first) / np.mean(rounds):.0f} times the mean"
    )
    print(f"Peak of the process: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**10:.0f} MiB")


def _resident_mib() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


if __name__ == "__main__":
    with threadpool_limits(1):
        app()
