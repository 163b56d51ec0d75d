"""Training: first the words and readers, then the texts, then all that grades can teach."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from app.models.auto import rows
from app.models.auto.ability import AbilityModel, Judgement, Signals
from app.models.auto.answers import Answers
from app.models.auto.beliefs import Belief, Message, Regression
from app.models.auto.grades import NOISE, ScoreScale, Term, log_chance, total
from app.models.auto.model import AutoModel
from app.models.auto.rasch import fit_rasch
from app.models.auto.sentences import SentenceModel
from app.models.auto.texts import read_texts
from app.models.base import Abilities, Fit
from app.models.evidence import Evidence

_MOST_ROUNDS, _TOLERANCE = 100, 0.002
_UNKNOWN_WORD_COST_DEVIATION = 0.08
_AFTER_WORDS, _AFTER_TEXTS = 0.6, 0.8


class _GradeFit(NamedTuple):
    model: AutoModel
    judgement: Judgement
    columns: Abilities
    log_evidence: float
    iterations: int
    converged: bool


def fit_auto(evidence: Evidence, *, progress: Callable[[float], None] | None = None) -> Fit[AutoModel]:
    report = progress or (lambda _: None)
    answers = Answers.of(evidence)
    rasch = fit_rasch(answers, evidence.vocabulary, lambda done: report(_AFTER_WORDS * done))
    report(_AFTER_WORDS)
    texts = read_texts(evidence)
    report(_AFTER_TEXTS)

    prior = replace(
        AutoModel.untrained(),
        words=rasch.words,
        readers=rasch.readers,
        sentences=SentenceModel.prior_for(evidence),
        ability=AbilityModel.prior_for(rasch.readings, texts),
    )
    unknown = rows.UnknownWords.of(evidence, rasch.words.difficulties(evidence.vocabulary), rasch.readings)
    signals = prior.ability.signals(rasch.readings, texts)
    graded = _fit_grades(
        prior, evidence, signals, unknown, lambda done: report(_AFTER_TEXTS + (1 - _AFTER_TEXTS) * done)
    )
    report(1.0)

    return Fit(
        graded.model,
        rows.person_columns(answers, evidence.verdicts, rasch.readings, graded.judgement) | texts | graded.columns,
        _settings(graded.model, has_grades=len(evidence.verdicts.sentence) > 0),
        -rasch.readings.log_evidence - graded.log_evidence,
        rasch.iterations + graded.iterations,
        rasch.converged and graded.converged,
    )


def _fit_grades(
    prior: AutoModel,
    evidence: Evidence,
    signals: Signals,
    unknown: rows.UnknownWords,
    progress: Callable[[float], None],
) -> _GradeFit:
    """Each term in turn hears the verdicts, refits its regression, and passes its new belief to the others."""
    verdicts, size = evidence.verdicts, evidence.translator_count
    features = prior.sentences.features(evidence.sentences)
    ability, difficulty, scale, grades = prior.ability, prior.sentences.regression, prior.scale, _silence(size)
    strength_prior = strength = Regression.prior([], [], math.sqrt(prior.strength_variance))
    cells = np.empty((max(len(prior.sentences.domains), 1) * size, 0))
    cost_prior = Belief(np.array([prior.unknown_word_cost]), np.array([_UNKNOWN_WORD_COST_DEVIATION**2]))

    people = Term(verdicts.translator, 1.0, ability.judge(signals, grades).ability)
    sentences = Term(verdicts.sentence, -1.0, difficulty.predict(features))
    groups = rows.strength_groups(verdicts, prior.sentences.domain_numbers(evidence.sentences), size)
    strengths = Term(*groups, strength.predict(cells))
    # Learned from surprises alone: the expected count follows from vocabulary and sentence, which have terms already.
    cost = Term(np.zeros_like(verdicts.sentence), -unknown.surprise, cost_prior)

    def quality() -> Belief:
        mean, variance = total(people.part, sentences.part, strengths.part, cost.part)
        return Belief(mean - max(cost.belief.mean[0], 0) * unknown.expected, variance)

    iterations, converged = 0, not len(verdicts.sentence)
    while not converged and iterations < _MOST_ROUNDS:
        before = quality()
        doubt = before.variance.mean() if iterations else 1.0
        scale = ScoreScale.fit(verdicts, math.sqrt(NOISE**2 + before.mean.var() + doubt))
        bands = scale.bands(verdicts)

        message = sentences.hear(bands, before)
        difficulty = difficulty.refit(prior.sentences.regression, features, message)
        sentences.believe(difficulty.predict(features).given(message))

        grades = people.hear(bands, quality())
        ability = ability.refit(prior.ability, signals, grades)
        people.believe(ability.judge(signals, grades).ability)

        if prior.sentences.domains:
            message = strengths.hear(bands, quality())
            strength = strength.refit(strength_prior, cells, message)
            strengths.believe(strength.predict(cells).given(message))
        if unknown.surprise.any():
            cost.believe(cost_prior.given(cost.hear(bands, quality())))

        iterations += 1
        converged = bool(np.abs(quality().mean - before.mean).mean() < _TOLERANCE)
        progress(iterations / _MOST_ROUNDS)

    # Ability is reckoned from the ordinary translator, so the crowd's level moves to the sentences.
    level, judgement = ability.weights["level"], ability.judge(signals, grades)
    judgement = judgement._replace(ability=Belief(judgement.ability.mean - level, judgement.ability.variance))
    model = replace(
        prior,
        sentences=replace(prior.sentences, regression=difficulty.with_intercept(difficulty.weights[0] - level)),
        ability=replace(ability, regression=ability.regression.with_intercept(0.0)),
        scale=scale,
        strength_variance=strength.variance,
        unknown_word_cost=max(float(cost.belief.mean[0]), 0.0),
    )
    luck = sentences.part.mean + (features @ difficulty.weights)[verdicts.sentence]
    counts = np.bincount(verdicts.translator, minlength=size).astype(np.float64)
    columns = {"luck": np.bincount(verdicts.translator, luck, size) / np.maximum(counts, 1), "luck_count": counts}
    columns |= rows.strength_columns(prior.sentences.domains, strengths.belief.mean, size)
    log_evidence = float(log_chance(scale.bands(verdicts), quality())[0].sum())
    return _GradeFit(model, judgement, columns, log_evidence, iterations, converged)


def _silence(size: int) -> Message:
    return Message(*np.zeros((2, size)))


def _settings(model: AutoModel, has_grades: bool) -> dict[str, float | str]:
    weights = {f"{name}_weight": weight for name, weight in model.ability.weights.items() if name != "level"}
    return {
        "weights_from": "priors and grades" if has_grades else "priors",
        **weights,
        "unknown_word_cost": model.unknown_word_cost,
        "ability_residual_sd": math.sqrt(model.ability.regression.variance),
        "sentence_residual_sd": math.sqrt(model.sentences.regression.variance),
        "domain_strength_sd": math.sqrt(model.strength_variance),
        "vocabulary_sd": model.readers.spread,
        "word_residual_sd": math.sqrt(model.words.regression.variance),
    }
