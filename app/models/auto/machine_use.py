"""Who hands in machine translation: a mixture model of each person's mean chrF to the uploaded engines.

Engines resemble each other more than people resemble them, so one engine reveals the users of others. Independent
translators cluster around a baseline that depends on the languages and the texts. The crowd's mean is no guide to it,
since most may paste, so it is summed out together with the cluster's spread, the share who paste, and how many of
those use another engine:

    independent: θ ~ N(baseline, spread²), with a few people anywhere that people are found
    pasting:     θ is near 100, or where another engine would be, or anywhere well above that cluster
"""

import numpy as np
from scipy.special import expit

from app.models.auto.grid import normalise
from app.models.auto.similarity import Similarities
from app.models.base import Abilities
from app.models.evidence import Evidence
from app.numeric.arrays import FloatArray, group_sums

MACHINE_COLUMNS = (
    "machine_use",
    "pasting",
    "machine_similarity",
    "machine_baseline",
    "machine_count",
    "machine_copies",
)

MIN_TEXTS = 3
_MIN_SIZE = 25
"""In letters. A shorter sentence often has one good translation."""
_VARIANCE_AT_ANY_LENGTH, _VARIANCE_TIMES_SIZE = 60.0, 13_000.0
"""Of one text's chrF around its author's mean: a standard deviation of 20 at 40 letters, and of 11 at 200."""

_MEANS = np.arange(0.0, 101.0)
_BASELINES, _SPREADS = np.arange(20.0, 81.0, 1.5), np.array([1.5, 3.0, 5.0, 8.0])
_PASTING_SHARES = np.array([0.02, 0.1, 0.3, 0.55, 0.8])
_OTHER_ENGINE_SHARES = np.array([0.5, 0.9])
"""Of those who paste. A crowd often has one favourite engine, and it need not be the uploaded one."""
_BEST_INDEPENDENT = (58.0, 8.0)
"""The mean and standard deviation, over projects, of baseline + 1.5 spread: how near its closest people come."""
_OTHER_ENGINE = (0.45, 5.0)
"""Another engine, or an edited one, is about this share of the way from the baseline to 100, with this deviation."""
_GAP = 5.0
_LOWEST_FOR_ENGINES = (65.0, 2.5)
"""The middle and the width of the soft edge below which two engines are seldom found."""
_UNUSUAL_SHARE = 0.05
"""Of independent people: so many are good ones in a weak crowd, and so many again far below the crowd."""
_PEOPLE_AT_ONCE = 1_000


def machine_columns(evidence: Evidence, similarities: Similarities) -> Abilities:
    """Returns the `MACHINE_COLUMNS` of each translator."""
    texts, size = evidence.translations, evidence.translator_count
    author, (similarity, has_engine) = texts.translator, similarities.to_machine
    used = (has_engine > 0) & (similarities.size >= _MIN_SIZE) & ~texts.has_error
    precision = used / (_VARIANCE_AT_ANY_LENGTH + _VARIANCE_TIMES_SIZE / np.maximum(similarities.size, 1))
    count, total = group_sums(author, used, size), np.maximum(group_sums(author, precision, size), 1e-300)
    mean = group_sums(author, precision * similarity, size) / total

    chance, baseline, judged = np.zeros(size), 0.0, (count >= MIN_TEXTS) & ~evidence.is_cleared("machine_translation")
    if judged.any():
        chance[judged], baseline = _chance_of_pasting(mean[judged], 1 / total[judged])
        if (independent := judged & (chance < 0.5)).any():
            # As evidence for a requester, what the others really get beats an estimate.
            baseline = float(mean[independent].mean())
    return {
        "machine_use": chance,
        "pasting": chance * (not evidence.post_editing),
        "machine_similarity": mean,
        "machine_baseline": np.full(size, baseline),
        "machine_count": count,
        "machine_copies": group_sums(author, used & similarities.machine_like, size),
    }


def _chance_of_pasting(mean: FloatArray, variance: FloatArray) -> tuple[FloatArray, float]:
    """Returns each person's posterior chance, and the posterior mean of the baseline."""
    settings = np.meshgrid(_BASELINES, _SPREADS, _OTHER_ENGINE_SHARES)
    baseline, spread, other_share = (each.reshape(-1, 1) for each in settings)
    best, (usual, usual_sd) = baseline + 1.5 * spread, _BEST_INDEPENDENT
    unusual = _bell(usual, usual_sd) + _scaled(expit(baseline - _MEANS))
    independent = (1 - 2 * _UNUSUAL_SHARE) * _bell(baseline, spread) + _UNUSUAL_SHARE * unusual
    (share, sd), (edge, width) = _OTHER_ENGINE, _LOWEST_FOR_ENGINES
    anywhere = _scaled(expit(_MEANS - best - _GAP) * expit((_MEANS - edge) / width))
    other_engine = _scaled(_bell(baseline + share * (100 - baseline), sd) * anywhere)
    pasting = other_share * other_engine + (1 - other_share) * (anywhere + _bell(100.0, 2.0)) / 2

    def joint(people: slice) -> tuple[FloatArray, FloatArray]:
        """Returns the likelihood if they paste, and in all, by share, setting and person."""
        likelihood = np.exp(-((_MEANS[:, None] - mean[people]) ** 2) / (2 * (variance[people] + 1))) + 1e-100
        if_pasting = _PASTING_SHARES[:, None, None] * (pasting @ likelihood)
        return if_pasting, if_pasting + (1 - _PASTING_SHARES[:, None, None]) * (independent @ likelihood)

    batches = [slice(start, start + _PEOPLE_AT_ONCE) for start in range(0, len(mean), _PEOPLE_AT_ONCE)]
    log_posterior = sum(
        (np.log(joint(batch)[1]).sum(axis=2) for batch in batches), -(((best.T - usual) / usual_sd) ** 2) / 2
    )
    posterior = normalise(log_posterior.ravel(), axis=0)[0].reshape(log_posterior.shape)
    chances = [np.einsum("ij,ijk->k", posterior, np.divide(*joint(batch))) for batch in batches]
    return np.clip(np.concatenate(chances), 0, 1), float(posterior.sum(axis=0) @ baseline.ravel())


def _bell(mean: FloatArray | float, sd: FloatArray | float) -> FloatArray:
    return _scaled(np.exp(-(((_MEANS - mean) / sd) ** 2) / 2))


def _scaled(weights: FloatArray) -> FloatArray:
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))
