import numpy as np
import pytest

from app.models.baselines import PairFeatures, click_rates, grade_averages
from app.models.scaling import Scaling
from app.models.subsets import as_question
from tests.models.small_project import small_project


def test_click_rates_count_only_words_that_were_asked():
    assert click_rates(small_project()) == pytest.approx([1 / 4, 0, 1 / 7])


def test_grade_averages_are_shrunk_towards_the_crowd():
    assert grade_averages(small_project()) == pytest.approx([2.4 / 5, 3.4 / 5, 3.4 / 5])


def test_candidates_for_a_sentence_differ_by_their_indicator():
    evidence = small_project()
    rows = PairFeatures(evidence, averaged_words=False)(evidence, np.array([2, 0]), np.array([0, 0])).toarray()
    assert rows[:, :3].tolist() == [[0, 0, 1], [1, 0, 0]]
    assert rows[0, 3:].tolist() == rows[1, 3:].tolist()
    assert rows.shape[1] == 3 + len(evidence.sentences.feature_names)


def test_word_features_are_averaged_over_known_and_over_unknown_words():
    evidence = small_project()
    words = evidence.vocabulary
    scaled = Scaling.fit(words.features, words.feature_names).apply(words.features, words.feature_names)

    def mean(*keys):
        return scaled[[words.words.index(key) for key in keys]].mean(axis=0)

    features, width = PairFeatures(evidence, averaged_words=True), len(words.feature_names)
    pairs = np.array([0, 1]), np.array([0, 0])
    asked = features(evidence, *pairs).toarray()[:, -2 * width :]
    assert asked[0] == pytest.approx([*mean("the", "saw", "moon"), *mean("abbot")])
    assert asked[1] == pytest.approx([*mean("moon"), *np.zeros(width)])

    not_asked = features(as_question(evidence, with_clicks=False), *pairs).toarray()[:, -2 * width :]
    assert not_asked[1, :width] == pytest.approx((mean("moon") + mean("the", "tea")) / 2)
