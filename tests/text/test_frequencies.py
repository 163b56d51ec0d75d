import tracemalloc
from functools import cache

import pytest
import wordfreq

from app.text.features import Featurizer
from app.text.frequencies import _load, has_frequencies, word_frequencies
from app.text.words import word_key


@pytest.mark.parametrize(
    ("tag", "code"),
    [("en-GB", "en"), ("hr", "sh"), ("sr-Cyrl", "sh"), ("no", "nb"), ("tl", "fil"), ("iw", "he"), ("zh-Hant", "zh")],
)
def test_a_tag_finds_its_list(tag, code):
    assert has_frequencies(tag)
    assert word_frequencies(tag) is word_frequencies(code)
    assert word_frequencies(tag).code == code


@pytest.mark.parametrize("tag", ["sw", "th", "et", "hi-Latn", "und"])
def test_no_other_language_stands_in_for_a_missing_one(tag):
    assert not has_frequencies(tag)
    assert word_frequencies(tag) is None


def test_every_list_of_wordfreq_can_be_reached():
    assert all(map(has_frequencies, wordfreq.available_languages()))


@pytest.mark.parametrize(
    ("language", "written", "entry"),
    [
        ("en", "Don’t", "don't"),
        ("en", "1467", "0000"),
        ("en", "3.5", "0.0"),
        ("tr", "İstanbul", "istanbul"),
        ("tr", "Irmak", "ırmak"),
        ("tr", "IŞIK", "ışık"),
        ("tr", "için", "için"),
        ("sr", "Београд", "beograd"),
        ("ro", "\u015fi", "\u0219i"),
        ("el", "Λόγος", "λόγοσ"),
        ("fa", "کِتـــاب", "کتاب"),
        ("ur", "کِتاب", "کتاب"),
        ("zh-TW", "學習", "学习"),
    ],
)
def test_a_word_as_written_finds_its_entry(language, written, entry):
    frequencies = word_frequencies(language)
    assert frequencies.frequency(word_key(written)) == frequencies.entries[entry]


@pytest.mark.parametrize(
    ("language", "word", "parts"), [("en", "l’arc", ["l", "arc"]), ("ko", "학교에서", ["학교", "에서"])]
)
def test_a_word_of_several_entries_is_a_little_rarer_than_the_rarest(language, word, parts):
    frequencies = word_frequencies(language)
    rarest = min(frequencies.entries[part] for part in parts)
    assert rarest / 2 <= frequencies.frequency(word) < rarest


@pytest.mark.parametrize("word", ["zzqxv", "", "9" * 5000])
def test_an_unlisted_word_has_no_frequency(word):
    assert word_frequencies("en").frequency(word) == 0


def test_a_language_in_use_keeps_a_few_bytes_for_each_word(monkeypatch):
    monkeypatch.setattr("app.text.frequencies._load", cache(_load.__wrapped__))
    listed = word_frequencies("is")
    tracemalloc.start()
    try:
        featurizers = [Featurizer("is") for _ in range(20)]
        assert all(each.word_features(["hestur"]).any() for each in featurizers)
        kept = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    # wordfreq's own dict takes about 110.
    assert 5 < kept / len(listed.entries) < 30
