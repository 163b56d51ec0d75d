"""Each model's cost reduction rate on simulated crowds of the paper's size: 55 people, with 27 of 104 sentences each.

python -m benchmarks.ranking
"""

from typing import Any

import numpy as np
import typer
from threadpoolctl import threadpool_limits

from app.models.auto import fit_auto
from app.models.baselines import click_rates, grade_averages
from app.models.simulation import SimulatedCrowd
from app.models.vktqp import fit_vktqp
from benchmarks.queues import Queues

PEOPLE, SENTENCES, EACH = 55, 104, 27
MIXED = {"overclaimers": 8, "bilinguals": 4}
# Each is the kind of crowd, and the evidence that is gathered from it.
SETTINGS: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "honest, no grades": ({}, {}),
    "honest, 112 grades": ({}, {"grades": 112}),
    "honest, 896 grades": ({}, {"grades": 896}),
    "weak link, 896 grades": ({"link": 0.1}, {"grades": 896}),
    "mixed, no grades": (MIXED, {}),
    "mixed, word tests": (MIXED, {"word_tests": True}),
    "mixed, 896 grades": (MIXED, {"grades": 896}),
    "12 bilinguals, no grades": ({"bilinguals": 12}, {}),
}


def main(crowds: int = 20, seed: int = 0) -> None:
    for number, (setting, (kind, gathered)) in enumerate(SETTINGS.items()):
        runs = [rates(SimulatedCrowd(PEOPLE, seed=each, **kind), gathered) for each in range(seed, seed + crowds)]
        if not number:
            print(f"{'':25}", *(f"{name:>13}" for name in runs[0]))
        print(f"{setting:25}", *(f"{np.mean([run[name] for run in runs]):13.3f}" for name in runs[0]), flush=True)


def rates(crowd: SimulatedCrowd, gathered: dict[str, Any]) -> dict[str, float]:
    evidence, queues = crowd.evidence(SENTENCES, EACH, **gathered), Queues(crowd)
    scores = {
        "auto": queues.predicted_by(fit_auto(evidence)),
        "vktqp-d": queues.predicted_by(fit_vktqp(evidence, dependent=True)),
        "vktqp-i": queues.predicted_by(fit_vktqp(evidence, dependent=False)),
        "click rate": -click_rates(evidence),
        "grade average": grade_averages(evidence),
        "true chances": queues.true_chances,
    }
    return {name: queues.cost_reduction(each) for name, each in scores.items()}


if __name__ == "__main__":
    with threadpool_limits(1):
        typer.run(main)
