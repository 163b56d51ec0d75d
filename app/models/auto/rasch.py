"""Fits the words' difficulties and the people's vocabularies to each other, in turns."""

import math
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from app.models.auto.answers import Answers
from app.models.auto.grid import Grid, normalise
from app.models.auto.normal import Message
from app.models.auto.regression import Regression
from app.models.auto.response_styles import IS_HONEST, StyleMixture, VocabularyPosterior, click_log_odds
from app.models.auto.words import Difficulties, WordModel
from app.models.base import Progress
from app.models.evidence import Vocabulary
from app.numeric.arrays import BoolArray, FloatArray

MAX_OFFSETS = 50_000
MIN_ANSWERS = 3
"""A word's offset is stored with the shared parameters, so it must not give one person's answer away."""

_MAX_ROUNDS, _TOLERANCE = 40, 0.005
_SHARES_PSEUDOCOUNT, _SD_PSEUDOCOUNT = 20.0, 4.0
"""How many people the priors count for."""
_ABILITIES, _DIFFICULTIES = Grid(-8, 8, 0.5), Grid(-18, 14, 0.25)
_WORDS_AT_ONCE = 10_000


class RaschFit(NamedTuple):
    """The fitted words and styles, and each translator's vocabulary under them."""

    words: WordModel
    styles: StyleMixture
    people: VocabularyPosterior
    iterations: int
    converged: bool


def fit_rasch(answers: Answers, vocabulary: Vocabulary, progress: Progress) -> RaschFit:
    """Returns the fit once the words' difficulties have stopped moving."""
    prior = WordModel.prior_for(vocabulary)
    features, measured = prior.features(vocabulary), _measured_words(answers)
    words, styles, offsets = prior, StyleMixture.prior(), np.zeros(len(features))
    answered = answers.asked(axis=1) + answers.made_up_asked > 0
    difficulty, iterations, converged = features @ prior.regression.weights, 0, not answered.any()

    while not converged and iterations < _MAX_ROUNDS:
        people = styles.posterior(answers, Difficulties(difficulty, measured & (iterations > 0), words.attenuation))
        # Only honest answers teach anything about words.
        weight, ability = IS_HONEST @ people.style_chances * answered, IS_HONEST @ people.ability.mean
        shift = _common_shift(ability, weight / styles.vocabulary_sd**2, words.regression, prior.regression)
        ability -= shift
        squared_ability = ability**2 + IS_HONEST @ people.ability.variance
        styles = _refit_styles(people.style_chances[:, answered], weight, squared_ability)

        regression = words.regression.lowered(shift)
        message = _word_messages(answers, ability, weight, features @ regression.weights, regression.residual_variance)
        regression = regression.refit(prior.regression, features, message)
        words, expected = WordModel(prior.scaling, regression, {}), features @ regression.weights
        precision = message.precision + 1 / regression.residual_variance
        offsets = (message.precision_mean - message.precision * expected) / precision

        previous, difficulty = difficulty, expected + offsets * measured
        converged = bool(np.abs(difficulty - previous).sum() <= _TOLERANCE * len(difficulty))
        iterations += 1
        progress(iterations / _MAX_ROUNDS)

    stored = {vocabulary.words[word]: round(float(offsets[word]), 3) for word in np.flatnonzero(measured).tolist()}
    words = WordModel(words.scaling, words.regression, stored)
    return RaschFit(words, styles, styles.posterior(answers, words.difficulties(vocabulary)), iterations, converged)


def _measured_words(answers: Answers) -> BoolArray:
    """Returns which words get an offset of their own."""
    counts = answers.asked(axis=0)
    measured = counts >= MIN_ANSWERS
    measured[np.argsort(-counts, kind="stable")[MAX_OFFSETS:]] = False
    return measured


def _common_shift(ability: FloatArray, precision: FloatArray, words: Regression, prior: Regression) -> float:
    """Returns the amount by which the priors would lower every ability and difficulty alike.

    Such a shift changes no answer's likelihood, so the turns alone would take hundreds of rounds to make it.
    """
    anchor = 1 / prior.covariance[0, 0]
    return float((precision @ ability + anchor * (words.weights[0] - prior.weights[0])) / (precision.sum() + anchor))


def _refit_styles(style_chances: FloatArray, weight: FloatArray, squared_ability: FloatArray) -> StyleMixture:
    """The M-step for the styles' shares and the variance of θ, each smoothed towards its prior."""
    prior = StyleMixture.prior()
    counts = style_chances.sum(axis=1) + _SHARES_PSEUDOCOUNT * prior.shares
    variance = (weight @ squared_ability + _SD_PSEUDOCOUNT * prior.vocabulary_sd**2) / (weight.sum() + _SD_PSEUDOCOUNT)
    return StyleMixture(counts / counts.sum(), math.sqrt(variance))


def _word_messages(
    answers: Answers, ability: FloatArray, weight: FloatArray, expected: FloatArray, variance: float
) -> Message:
    """Returns what the answers say of each word: its exact posterior, divided by its prior (expectation propagation).

    A normal approximation at the mode would not do, since most words are known to everyone who met them.
    """
    people = _ABILITIES.interpolation_weights(ability, weight).T.tocsr()
    asked, unknown = (
        (people @ in_sentences + people @ in_tests).toarray().T
        for in_sentences, in_tests in zip(answers.in_sentences, answers.in_tests, strict=True)
    )
    points = _DIFFICULTIES.points
    when_asked, when_clicked = click_log_odds(expit(points - _ABILITIES.points[:, None]))
    margin, variance = 5.0, max(variance, _DIFFICULTIES.step**2)
    expected = np.clip(expected, points[0] + margin, points[-1] - margin)

    message, answered = Message.uniform(len(expected)), np.flatnonzero(asked.any(axis=1))
    for words in np.array_split(answered, 1 + len(answered) // _WORDS_AT_ONCE):
        prior = -((points - expected[words, None]) ** 2) / (2 * variance)
        posterior, _ = normalise(prior + asked[words] @ when_asked + unknown[words] @ when_clicked, axis=1)
        mean, posterior_variance = _DIFFICULTIES.moments(posterior)
        message.precision[words] = np.maximum(1 / posterior_variance - 1 / variance, 0)
        message.precision_mean[words] = mean * message.precision[words] + (mean - expected[words]) / variance
    return message
