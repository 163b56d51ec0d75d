"""Fits the words and the readers to each other, in turns."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from app.models.auto.answers import Answers
from app.models.auto.beliefs import Message, Regression
from app.models.auto.grid import Grid, normalise
from app.models.auto.readers import FRANK, PRIOR_SHARES, PRIOR_SPREAD, Readers, Readings, click_log_odds
from app.models.auto.words import Difficulties, WordModel
from app.models.evidence import Vocabulary
from app.numeric.arrays import BoolArray, FloatArray

MOST_OFFSETS = 50_000
FEWEST_ANSWERS = 3
"""A word's offset is stored with the shared parameters, so it must not be one person's answer in disguise."""

_MOST_ROUNDS, _TOLERANCE = 40, 0.005
_SHARES_WORTH, _SPREAD_WORTH = 20.0, 4.0
"""How many people the priors count for."""
_READERS, _WORDS = Grid(-8, 8, 0.5), Grid(-18, 14, 0.25)
_WORDS_AT_ONCE = 10_000


class RaschFit(NamedTuple):
    words: WordModel
    readers: Readers
    readings: Readings
    iterations: int
    converged: bool


def fit_rasch(answers: Answers, vocabulary: Vocabulary, progress: Callable[[float], None]) -> RaschFit:
    prior = WordModel.prior_for(vocabulary)
    features, measured = prior.features(vocabulary), _measured_words(answers)
    words, readers, offsets = prior, Readers(PRIOR_SHARES, PRIOR_SPREAD), np.zeros(len(features))
    answered = answers.asked(axis=1) + answers.made_up_asked > 0
    difficulty, iterations, converged = features @ prior.regression.weights, 0, not answered.any()

    while not converged and iterations < _MOST_ROUNDS:
        readings = readers.read(answers, Difficulties(difficulty, measured & (iterations > 0), words.flattening))
        # Only frank readers teach anything about words.
        weight, ability = FRANK @ readings.chances * answered, FRANK @ readings.vocabulary.mean
        drift = _drift(ability, weight / readers.spread**2, words.regression, prior.regression)
        ability -= drift
        readers = _refit_readers(
            readings.chances[:, answered], weight, ability**2 + FRANK @ readings.vocabulary.variance
        )

        regression = words.regression.with_intercept(words.regression.weights[0] - drift)
        message = _ask_words(answers, ability, weight, features @ regression.weights, regression.variance)
        regression = regression.refit(prior.regression, features, message)
        words, expected = WordModel(prior.scaling, regression, {}), features @ regression.weights
        offsets = (message.pull - message.precision * expected) / (message.precision + 1 / regression.variance)

        previous, difficulty = difficulty, expected + offsets * measured
        converged = bool(np.abs(difficulty - previous).sum() <= _TOLERANCE * len(difficulty))
        iterations += 1
        progress(iterations / _MOST_ROUNDS)

    stored = {vocabulary.words[word]: round(float(offsets[word]), 3) for word in np.flatnonzero(measured).tolist()}
    words = WordModel(words.scaling, words.regression, stored)
    return RaschFit(words, readers, readers.read(answers, words.difficulties(vocabulary)), iterations, converged)


def _measured_words(answers: Answers) -> BoolArray:
    counts = answers.asked(axis=0)
    measured = counts >= FEWEST_ANSWERS
    measured[np.argsort(-counts, kind="stable")[MOST_OFFSETS:]] = False
    return measured


def _drift(ability: FloatArray, precision: FloatArray, words: Regression, prior: Regression) -> float:
    """Moving every reader and word by the same amount changes no answer. This is the move that the priors want.

    Left to the turns alone, it would take hundreds of them.
    """
    anchor = 1 / prior.covariance[0, 0]
    return float((precision @ ability + anchor * (words.weights[0] - prior.weights[0])) / (precision.sum() + anchor))


def _refit_readers(style_chances: FloatArray, weight: FloatArray, squared_ability: FloatArray) -> Readers:
    counts = style_chances.sum(axis=1) + _SHARES_WORTH * PRIOR_SHARES
    variance = (weight @ squared_ability + _SPREAD_WORTH * PRIOR_SPREAD**2) / (weight.sum() + _SPREAD_WORTH)
    return Readers(counts / counts.sum(), math.sqrt(variance))


def _ask_words(
    answers: Answers, ability: FloatArray, weight: FloatArray, expected: FloatArray, variance: float
) -> Message:
    """What the answers say of each word: its exact posterior, divided by its prior (expectation propagation).

    A normal approximation at the mode would not do, since most words are known to everyone who met them.
    """
    readers = _READERS.share_out(ability, weight).T.tocsr()
    asked, unknown = (
        (readers @ in_sentences + readers @ in_tests).toarray().T
        for in_sentences, in_tests in zip(answers.in_sentences, answers.in_tests, strict=True)
    )
    when_asked, when_clicked = click_log_odds(expit(_WORDS.points - _READERS.points[:, None]))
    margin, variance = 5.0, max(variance, _WORDS.step**2)
    expected = np.clip(expected, _WORDS.points[0] + margin, _WORDS.points[-1] - margin)

    message, answered = Message(*np.zeros((2, len(expected)))), np.flatnonzero(asked.any(axis=1))
    for words in np.array_split(answered, 1 + len(answered) // _WORDS_AT_ONCE):
        prior = -((_WORDS.points - expected[words, None]) ** 2) / (2 * variance)
        posterior, _ = normalise(prior + asked[words] @ when_asked + unknown[words] @ when_clicked, axis=1)
        mean, narrowed = _WORDS.moments(posterior)
        message.precision[words] = np.maximum(1 / narrowed - 1 / variance, 0)
        message.pull[words] = mean * message.precision[words] + (mean - expected[words]) / variance
    return message
