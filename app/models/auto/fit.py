"""Training: first the words and vocabularies, then the text signals, then all that grades can teach."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from app.models.auto.ability import AbilityModel, AbilityPosterior, Signals
from app.models.auto.answers import Answers
from app.models.auto.columns import own_columns
from app.models.auto.grader_fit import GraderFit
from app.models.auto.grades import ScoreScale
from app.models.auto.model import AutoModel
from app.models.auto.normal import Derivatives, Message, Normal
from app.models.auto.quality import NOISE_SD, quality
from app.models.auto.rasch import fit_rasch
from app.models.auto.regression import Regression
from app.models.auto.sentences import SentenceModel
from app.models.auto.terms import StrengthTerm, Term
from app.models.auto.text_signals import Reading, read_texts
from app.models.auto.texts import SIGNAL_PREFIX, author_means
from app.models.auto.true_quality import TrueQuality
from app.models.auto.unknown_words import Readers, UnknownWords
from app.models.base import Abilities, Fit, Progress, stage
from app.models.evidence import Evidence, GraderRows, matching_pairs
from app.numeric.arrays import group_means

_MAX_ROUNDS, _TOLERANCE = 100, 0.002
_ROUNDS_BELIEVING_ALL = 3
"""Graders are judged only once their grades have taught the model what to expect."""
_UNKNOWN_WORD_COST_SD = 0.08
_AFTER_WORDS, _AFTER_TEXTS = 0.6, 0.8
"""The progress that is reported after each stage."""


class _GradeFit(NamedTuple):
    model: AutoModel
    posterior: AbilityPosterior
    columns: Abilities
    graders: GraderRows
    log_evidence: float
    iterations: int
    converged: bool


def fit_auto(evidence: Evidence, *, progress: Progress = lambda _: None) -> Fit[AutoModel]:
    """Returns the model and each translator's row. Any kind of evidence may be missing."""
    answers = Answers.of(evidence)
    rasch = fit_rasch(answers, evidence.vocabulary, stage(progress, 0, _AFTER_WORDS))
    progress(_AFTER_WORDS)
    texts = read_texts(evidence, stage(progress, _AFTER_WORDS, _AFTER_TEXTS))
    progress(_AFTER_TEXTS)

    prior = replace(
        AutoModel.untrained(),
        words=rasch.words,
        styles=rasch.styles,
        sentences=SentenceModel.prior_for(evidence),
        ability=AbilityModel.prior_for(rasch.people, texts.columns),
        texts=texts.prior,
    )
    unknown = UnknownWords.of(
        evidence.grades.pairs, evidence, rasch.words.difficulties(evidence.vocabulary), Readers.of_answers(rasch.people)
    )
    signals = prior.ability.signals(rasch.people, texts.columns)
    graded = _fit_grades(prior, evidence, signals, unknown, texts, stage(progress, _AFTER_TEXTS, 1))
    progress(1.0)

    return Fit(
        graded.model,
        own_columns(answers, evidence.verdicts, rasch.people, graded.posterior) | texts.columns | graded.columns,
        _settings(graded.model, has_grades=len(evidence.grades) > 0),
        -rasch.people.log_evidence - graded.log_evidence,
        rasch.iterations + graded.iterations,
        rasch.converged and graded.converged,
        graded.graders,
    )


def _fit_grades(
    prior: AutoModel, evidence: Evidence, signals: Signals, unknown: UnknownWords, reading: Reading, progress: Progress
) -> _GradeFit:
    """Expectation propagation: each term in turn updates its sites, refits its regression, and takes its posterior."""
    graded, size = evidence.grades.pairs, evidence.translator_count
    features = prior.sentences.features(evidence.sentences)
    ability, difficulty, scale = prior.ability, prior.sentences.regression, prior.scale
    strength_prior = strength = Regression.prior({}, math.sqrt(prior.strength_variance))
    cost_prior = Normal(np.array([prior.unknown_word_cost]), np.array([_UNKNOWN_WORD_COST_SD**2]))
    grades = Message.uniform(size)

    texts, design = prior.texts, prior.texts.design(reading.features)
    expected_design = author_means(design, evidence.translations.translator, size)
    # A translation whose text is not stored is taken to be like its author's others.
    graded_design, (with_text, text_rows) = (
        expected_design[graded.translator],
        matching_pairs(graded, evidence.translations),
    )
    graded_design[with_text] = design[text_rows]

    text = Term(np.arange(len(graded_design)), texts.regression.predict(graded_design))
    people = Term(graded.translator, ability.posterior(signals, grades).ability)
    sentences = Term(graded.sentence, difficulty.predict(features), sign=-1)
    strengths = StrengthTerm(evidence, prior.sentences, prior.strength_variance)
    no_features = np.empty((len(strengths.prior.mean), 0))
    # Learned from the excess alone: the expected count follows from vocabulary and sentence, which have terms already.
    cost = Term(np.zeros_like(graded.sentence), cost_prior, factor=unknown.excess, sign=-1)

    def word_cost() -> float:
        return max(float(cost.posterior.mean[0]), 0.0)

    def cavity() -> Normal:
        penalty = cost.cavity._replace(mean=cost.cavity.mean + word_cost() * unknown.expected)
        return quality(
            ability=people.cavity,
            strength=strengths.cavity,
            difficulty=sentences.cavity,
            penalty=penalty,
            text=text.cavity,
        )

    graders, true_quality = GraderFit(evidence), TrueQuality(evidence.grades)
    judgements = graders.judgements(scale)

    def from_grades() -> Derivatives:
        return true_quality.update_sites(judgements, cavity())

    iterations, converged = 0, not len(evidence.grades)
    while not converged and iterations < _MAX_ROUNDS:
        before = cavity()
        unexplained = before.variance.mean() if iterations else 1.0
        scale = ScoreScale.fit(
            evidence.grades, graders.beliefs, math.sqrt(NOISE_SD**2 + before.mean.var() + unexplained)
        )
        by_other_evidence = true_quality.cavity(before)
        if iterations:
            graders.refit_strictness(scale, by_other_evidence)
        if iterations >= _ROUNDS_BELIEVING_ALL:
            graders.refit_reliability(by_other_evidence)
        graders.refit_scales(scale, by_other_evidence)
        judgements = graders.judgements(scale)

        message = sentences.update_sites(from_grades())
        difficulty = difficulty.refit(prior.sentences.regression, features, message)
        sentences.set_posterior(difficulty.predict(features).posterior(message))

        grades = people.update_sites(from_grades())
        ability = ability.refit(prior.ability, signals, grades)
        people.set_posterior(ability.posterior(signals, grades).ability)

        if graded_design.any():
            texts = texts.refit(prior.texts, graded_design, text.update_sites(from_grades()))
            text.set_posterior(texts.regression.predict(graded_design))
        if prior.sentences.domains:
            message = strengths.update_sites(from_grades())
            strength = strength.refit(strength_prior, no_features, message)
            strengths.set_posterior(strength.predict(no_features).posterior(message))
        if unknown.excess.any():
            cost.set_posterior(cost_prior.posterior(cost.update_sites(from_grades())))

        iterations += 1
        converged = iterations > _ROUNDS_BELIEVING_ALL and bool(np.abs(cavity().mean - before.mean).mean() < _TOLERANCE)
        progress(iterations / _MAX_ROUNDS)

    # The ordinary translator's ability is 0, so the intercept moves from the people to the sentences.
    intercept, posterior = ability.regression.named_weights["intercept"], ability.posterior(signals, grades)
    text_effect = expected_design @ texts.regression.weights
    posterior = posterior._replace(ability=posterior.ability.shifted(text_effect - intercept))
    deviations = design @ texts.regression.weights - text_effect[evidence.translations.translator]
    model = replace(
        prior,
        sentences=replace(prior.sentences, regression=difficulty.lowered(intercept)),
        ability=replace(ability, regression=ability.regression.lowered(intercept)),
        texts=replace(texts, variance=float(deviations @ deviations) / max(len(deviations), 1)),
        scale=scale,
        usual_grader=graders.usual,
        strength_variance=strength.residual_variance,
        unknown_word_cost=word_cost(),
    )
    residuals = sentences.cavity.mean - (features @ difficulty.weights)[graded.sentence]
    columns = {
        "difficulty_residual": group_means(graded.translator, residuals, size),
        "difficulty_residual_count": np.bincount(graded.translator, minlength=size).astype(np.float64),
        "text_effect": text_effect,
        **strengths.columns(),
    }
    by_other_evidence = true_quality.cavity(cavity())
    graders.refit_reliability(by_other_evidence)
    log_evidence = float(judgements.belief @ judgements.of_verdicts(by_other_evidence)[0])
    return _GradeFit(model, posterior, columns, graders.rows(), log_evidence, iterations, converged)


def _settings(model: AutoModel, has_grades: bool) -> dict[str, float | str]:
    weights = model.ability.regression.named_weights
    return {
        "weights_from": "priors and grades" if has_grades else "priors",
        **{f"{name}_weight": weight for name, weight in weights.items() if name != "intercept"},
        **{
            name: weight
            for name, weight in model.texts.regression.named_weights.items()
            if name.startswith(SIGNAL_PREFIX)
        },
        "unknown_word_cost": model.unknown_word_cost,
        "ability_residual_sd": math.sqrt(model.ability.regression.residual_variance),
        "sentence_residual_sd": math.sqrt(model.sentences.regression.residual_variance),
        "domain_strength_sd": math.sqrt(model.strength_variance),
        "vocabulary_sd": model.styles.vocabulary_sd,
        "word_residual_sd": math.sqrt(model.words.regression.residual_variance),
    }
