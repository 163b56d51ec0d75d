import re
import unicodedata
from collections import Counter
from itertools import cycle
from weakref import WeakSet

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score
from wordfreq import available_languages, zipf_frequency

from app.text import word_test
from app.text.dictionaries import LANGUAGES_KEPT, load_dictionary
from app.text.frequencies import word_frequencies
from app.text.pseudowords import PseudowordGenerator
from app.text.word_test import make_word_test, why_no_word_test
from app.text.words import word_key, word_keys


@pytest.fixture(scope="module")
def english_tests():
    rng = np.random.default_rng(0)
    return [make_word_test("en-GB", rng) for _ in range(40)]


def real_words(test):
    return [word for word in test.words if word not in test.made_up]


@pytest.mark.parametrize(
    ("language", "script"), [("en", "LATIN"), ("el", "GREEK"), ("hi", "DEVANAGARI"), ("ja", "CJK")]
)
def test_forty_distinct_words_in_the_right_script_of_which_ten_are_unlisted(language, script):
    test, listed = make_word_test(language, np.random.default_rng(1)), word_frequencies(language)
    assert len(set(map(word_key, test.words))) == 40
    assert sorted(word for word in test.words if word_key(word) not in listed.entries) == sorted(test.made_up)
    assert len(test.made_up) == 10
    assert all(unicodedata.name(letter).startswith(script) for letter in "".join(test.words))
    assert not any(word.endswith("σ") for word in test.words)


def test_real_words_run_from_common_to_rare(english_tests):
    for test in english_tests:
        frequencies = [zipf_frequency(word, "en") for word in real_words(test)]
        assert 0 < min(frequencies) < 2.8 < 4.5 < max(frequencies)
        assert all(word_keys(word, "en") == [word] for word in test.words)


@pytest.mark.parametrize("clue", [lambda place, word: place, lambda place, word: len(word)], ids=["place", "length"])
def test_made_up_words_are_not_given_away(english_tests, clue):
    words = [
        (word in test.made_up, clue(place, word)) for test in english_tests for place, word in enumerate(test.words)
    ]
    assert roc_auc_score(*zip(*words, strict=True)) == pytest.approx(0.5, abs=0.05)


def test_made_up_german_words_have_as_many_capitals_umlauts_and_sharp_s_as_real_ones():
    rng = np.random.default_rng(0)
    tests = [make_word_test("de", rng) for _ in range(100)]
    real, made_up = [w for test in tests for w in real_words(test)], [w for test in tests for w in test.made_up]
    for mark, tolerance in [("^[A-ZÄÖÜ]", 0.05), ("[äöü]", 0.04), ("ß", 0.006)]:
        shares = [np.mean([bool(re.search(mark, word)) for word in words]) for words in (real, made_up)]
        assert min(shares) > 0
        assert shares[0] == pytest.approx(shares[1], abs=tolerance)


@pytest.mark.parametrize("language", ["de", "el", "ja"])
def test_the_model_finds_the_frequency_of_each_real_word_and_no_dictionary_has_a_made_up_one(language):
    frequencies, rng = word_frequencies(language), np.random.default_rng(2)
    dictionary = load_dictionary(frequencies)
    for test in (make_word_test(language, rng) for _ in range(30)):
        assert len(set(map(word_key, test.words))) == 40
        assert all(frequencies.frequency(word_key(word)) > 0 and word in dictionary for word in real_words(test))
        assert not any(word in dictionary for word in test.made_up)


def test_no_word_of_a_small_pool_is_in_most_tests():
    rng = np.random.default_rng(0)
    uses = Counter(word for _ in range(40) for word in real_words(make_word_test("fa", rng)))
    assert max(uses.values()) < 20


def test_a_seed_gives_one_test_and_another_seed_another():
    first, again, other = (make_word_test("en", np.random.default_rng(seed)) for seed in (3, 3, 4))
    assert first == again
    assert len(set(first.words) & set(other.words)) < 5


def test_earlier_words_are_avoided_even_with_the_same_seed():
    first = make_word_test("en", np.random.default_rng(3))
    second = make_word_test("en", np.random.default_rng(3), avoid=[word.upper() for word in first.words])
    assert not set(first.words) & set(second.words)


def test_made_up_words_return_once_no_new_one_is_found(monkeypatch):
    seen = make_word_test("hi", np.random.default_rng(5)).made_up
    stock = cycle(seen)
    monkeypatch.setattr(PseudowordGenerator, "make", lambda *_: next(stock))
    assert sorted(make_word_test("hi", np.random.default_rng(6), avoid=seen).made_up) == sorted(seen)


def test_someone_who_has_seen_every_word_still_gets_a_test():
    test = make_word_test("hi", np.random.default_rng(5), avoid=word_frequencies("hi").entries)
    assert len(set(test.words)) == 40


@pytest.mark.parametrize(
    ("language", "cause"),
    [("sw", "no built-in word list"), ("zh-TW", "script Hans, not Hant"), ("sr", "Latn, not Cyrl"), ("ko", "parts of")],
)
def test_a_language_that_cannot_have_a_test_says_why(language, cause):
    assert cause in why_no_word_test(language)
    with pytest.raises(ValueError, match=cause):
        make_word_test(language, np.random.default_rng(0))


def test_asking_whether_there_is_a_test_loads_no_list(monkeypatch):
    monkeypatch.setattr("app.text.frequencies._load", lambda code: pytest.fail(f"loaded {code}"))
    assert why_no_word_test("fi-AX") is None


def test_the_words_of_a_dozen_languages_stay_and_those_of_forty_do_not(monkeypatch):
    class Pool:
        def __init__(self, code):
            built.append(code)
            alive.add(self)

    built, alive, codes = [], WeakSet(), sorted(available_languages())[:40]
    cache, real = word_test._word_pool.cache, dict(word_test._word_pool.cache)
    monkeypatch.setattr(word_test, "Headwords", lambda frequencies: frequencies.code)
    monkeypatch.setattr(word_test, "_WordPool", Pool)
    cache.clear()
    try:
        for code in [*codes[:12], *codes]:
            word_test._word_pool(word_frequencies(code))
        assert built == codes
        assert len(alive) == LANGUAGES_KEPT < len(codes)
    finally:
        cache.clear()
        cache.update(real)
