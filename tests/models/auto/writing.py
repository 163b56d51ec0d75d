"""Simulated translations: true texts with a share of their words replaced."""

import numpy as np

from app.models.gather import TranslationRow
from app.models.simulation import SimulatedCrowd

TRUTHS = SimulatedCrowd(0).sentences(30)
ERROR_RATES = np.linspace(0.25, 0.7, 8)
_FILLERS = " ".join(SimulatedCrowd(0).sentences(50)).split()


def garbled(text, error_rate, rng):
    return " ".join(_FILLERS[rng.integers(len(_FILLERS))] if rng.random() < error_rate else w for w in text.split())


def independent_work(rng, error_rates=ERROR_RATES):
    return [
        TranslationRow(person, sentence, garbled(text, rate, rng))
        for sentence, text in enumerate(TRUTHS)
        for person, rate in enumerate(error_rates)
    ]
