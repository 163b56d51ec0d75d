"""Small projects, made by hand."""

import numpy as np

from app.models.gather import SentenceRow, gather_evidence
from app.text.features import Featurizer

ENGLISH = Featurizer("en")
HARD = "The obdurate prelate abjured his erstwhile heresy."


def project(people, sentences=(HARD,), featurizer=ENGLISH, **rows):
    sentences = [SentenceRow(sentence) if isinstance(sentence, str) else sentence for sentence in sentences]
    return gather_evidence(featurizer, people, sentences, **rows)


def correlation(first, second):
    return np.corrcoef(first, second)[0, 1]
