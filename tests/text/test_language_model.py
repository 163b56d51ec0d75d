import numpy as np
import pytest
from nltk.lm import KneserNeyInterpolated, Vocabulary
from nltk.util import everygrams

from app.text.language_model import DISCOUNT, TrigramModel

WORDS = [f"w{number}" for number in range(40)]


@pytest.fixture(scope="module")
def corpus():
    rng, weights = np.random.default_rng(1), 1 / np.arange(1, len(WORDS) + 1)
    return [rng.choice(WORDS, rng.integers(1, 12), p=weights / weights.sum()).tolist() for _ in range(400)]


@pytest.fixture(scope="module")
def model(corpus):
    return TrigramModel.train(map(" ".join, corpus), "en")


def padded(words):
    return ["<s>", "<s>", *words, "</s>"]


def test_probabilities_equal_nltk(corpus, model):
    oracle = KneserNeyInterpolated(3, discount=DISCOUNT, vocabulary=Vocabulary(padded(WORDS)))
    oracle.fit([[ngram for ngram in everygrams(padded(line), max_len=3) if ngram[-1] != "<s>"] for line in corpus])
    # nltk reserves no share of the unigram counts for unknown words.
    reserved = 1 / sum(map(len, oracle.counts[2].values()))

    for sentence in [*corpus[:3], ["w39", "w38", "w37", "w0", "w0"]]:
        symbols = padded(sentence)
        expected = [oracle.score(symbols[at], tuple(symbols[at - 2 : at])) for at in range(2, len(symbols))]
        assert model.probabilities(sentence) == pytest.approx(expected, rel=reserved)


@pytest.mark.parametrize("history", [[], ["w0"], ["w0", "w1"], ["w39", "w38"], ["never", "seen"]])
def test_all_that_can_come_next_sums_to_one(model, history):
    words = sum(model.probabilities([*history, word])[-2] for word in [*WORDS, "unlisted"])
    assert words + model.probabilities(history)[-1] == pytest.approx(1)


def test_unknown_words_are_possible(model):
    assert "unlisted" not in model
    assert (model.probabilities(["unlisted", "w0", "another"]) > 0).all()


def test_a_stored_model_is_the_same_model():
    model = TrigramModel.train(["Čaj je gotov.", "", "?!", "čaj JE vruć"], "hr")
    stored = TrigramModel.from_bytes(model.to_bytes())
    assert stored.token_count == 6
    assert (
        stored.probabilities(["čaj", "je", "hladan"]).tolist() == model.probabilities(["čaj", "je", "hladan"]).tolist()
    )


def test_a_corpus_without_words_is_refused():
    with pytest.raises(ValueError, match="no words"):
        TrigramModel.train(["", "…"], "en")
