"""Whether a vocabulary test alone ranks real people by how well they understand sentences (CELER, Berzak et al. 2022).

python -m benchmarks.celer FOLDER    the folder that holds vocabulary.csv and comprehension.csv

The test's items enter as featureless words. Comprehension stands for acceptance, and the fit is shown none of it.
"""

import csv
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import typer

from app.models.auto import fit_auto
from app.models.cost_reduction import cost_reductions
from app.models.evidence import Vocabulary
from app.models.gather import SentenceRow, WordTestRow, gather_evidence
from app.text.features import Featurizer

SMALL_QUEUES, DRAWS = 10, 100


def main(folder: Path) -> None:
    taker, item, knew = read_columns(folder / "vocabulary.csv")
    reader, sentence, understood = read_columns(folder / "comprehension.csv")
    people, taker = np.unique(taker, return_inverse=True)
    reader, names = np.searchsorted(people, reader), item.astype(str)
    tests = [
        WordTestRow(person, names[taker == person].tolist(), names[(taker == person) & (knew == 0)].tolist(), 0, 0)
        for person in range(len(people))
    ]
    evidence = gather_evidence(Featurizer("und"), len(people), [SentenceRow("")], word_tests=tests)
    words = evidence.vocabulary.words
    evidence = replace(evidence, vocabulary=Vocabulary(words, np.empty((len(words), 0)), ()))
    fit = fit_auto(evidence)

    rankings = {
        "auto": fit.model.predict(fit.abilities, evidence)[0][reader],
        "total score": np.bincount(taker, knew)[reader],
        "best possible": understood.astype(np.float64),
    }
    # With everyone in the queue, the figure hangs on the one or two people at its head. Small queues are steadier.
    rng = np.random.default_rng(0)
    queues = [sentence * len(people) + rng.permutation(len(people))[reader] % SMALL_QUEUES for _ in range(DRAWS)]
    print(f"CRR of          one queue  {SMALL_QUEUES} small queues")
    for name, scores in rankings.items():
        # Rounded, so that people with the same answers tie, and are not ordered by rounding error.
        rate = partial(cost_reductions, scores.round(5), understood == 1)
        print(f"{name:14}  {rate(sentence).mean():9.3f}  {np.mean([rate(queue).mean() for queue in queues]):15.3f}")


def read_columns(path: Path) -> np.ndarray:
    with path.open(encoding="utf-8", newline="") as file:
        return np.array(list(csv.reader(file))[1:], dtype=np.int64).T


if __name__ == "__main__":
    typer.run(main)
