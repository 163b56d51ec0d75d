from math import log

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.text.features import Featurizer
from app.text.language_model import TrigramModel
from app.text.words import word_keys


def of_sentence(featurizer, text):
    return dict(zip(featurizer.sentence_feature_names, featurizer.sentence_features([text])[0], strict=True))


def of_words(featurizer, words):
    return dict(zip(featurizer.word_feature_names, featurizer.word_features(words).T.tolist(), strict=True))


def test_sentence_features_by_hand():
    featurizer = Featurizer("sw", {"news": {"paka": 6, "mbwa": 2}})
    perplexity = (2 * log(8 / 6) + log(8 / 2) + log(8 / 1)) / 4
    assert of_sentence(featurizer, "Paka, mbwa, paka ndege.") == pytest.approx(
        {
            "log_perplexity": perplexity,
            "unlisted_words": 1,
            "words": 4,
            "commas": 2,
            "log_perplexity_per_word": perplexity / 4,
            "unlisted_words_per_word": 1 / 4,
            "commas_per_word": 2 / 4,
        }
    )


def test_commas_of_other_scripts_count():
    assert of_sentence(Featurizer("en"), "a, b、c，d، e")["commas"] == 4


def test_a_corpus_makes_word_order_count():
    featurizer = Featurizer("en", language_model=TrigramModel.train(["the cat sat down", "the dog sat down"], "en"))
    usual, jumbled = (of_sentence(featurizer, text) for text in ("The cat sat down", "Down sat cat the"))
    assert usual["log_perplexity"] < jumbled["log_perplexity"]
    assert of_sentence(featurizer, "the house")["unlisted_words"] == 1


def test_each_list_is_a_word_feature():
    featurizer = Featurizer("en", {"brown": {"the": 90, "don't": 10, "abbot": 0}}, {"svl": {"the": 1, "don’t": 3}})
    features = of_words(featurizer, ["the", "don’t", "abbot"])
    assert features["frequency:brown"] == pytest.approx([-log(0.9), -log(0.1), -log(0.05)])
    assert features["level:svl"] == [1, 3, 4]
    assert features["wordfreq"][0] < features["wordfreq"][1] < features["wordfreq"][2]


def test_a_language_without_frequencies_has_length():
    assert of_words(Featurizer("sw"), ["na", "2016"]) == {
        "log_length": pytest.approx([log(3), log(5)]),
        "number": [0, 1],
    }


def test_no_input_gives_no_rows():
    featurizer = Featurizer("en")
    assert featurizer.word_features([]).shape == (0, len(featurizer.word_feature_names))
    assert featurizer.sentence_features([]).shape == (0, len(featurizer.sentence_feature_names))


@pytest.mark.parametrize("language", ["en", "tr", "ko", "sw"])
@settings(derandomize=True, max_examples=50, deadline=None)
@given(text=st.text())
def test_features_are_finite(language, text):
    featurizer = Featurizer(language, {"empty": {}, "zeros": {"a": 0}}, {"empty": {}})
    assert np.isfinite(featurizer.sentence_features([text, "?!"])).all()
    assert np.isfinite(featurizer.word_features(word_keys(text, language))).all()
