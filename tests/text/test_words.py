import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.text.words import split_words, word_key, word_keys


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("en", "Don't stop, well-known 3.5!", ["Don't", "stop", "well", "known", "3.5"]),
        ("en", "?! — 🙂", []),
        ("ja", "京都の寺", ["京都", "の", "寺"]),
        ("zh", "我们学习语言", ["我们", "学习", "语言"]),
        ("th", "แมวกินปลา", ["แมว", "กิน", "ปลา"]),
        ("hi", "यह किताब है।", ["यह", "किताब", "है"]),
        ("fa", "می\u200cروم", ["می\u200cروم"]),
    ],
)
def test_words_are_the_segments_with_a_letter_or_digit(language, text, words):
    assert [word.text for word in split_words(text, language)] == words


def test_offsets_count_code_points():
    assert split_words("🙂 tea", "en") == [("tea", 2, 5)]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text())
def test_offsets_slice_out_each_word(text):
    words = split_words(text, "en")
    assert [text[word.start : word.end] for word in words] == [word.text for word in words]


@pytest.mark.parametrize(("one", "other"), [("Caf\u00e9", "cafe\u0301"), ("Straße", "STRASSE"), ("λόγος", "ΛΌΓΟΣ")])
def test_case_and_composition_do_not_make_another_word(one, other):
    assert word_key(one) == word_key(other)


def test_keys_keep_accents_order_and_repeats():
    assert word_keys("Où ou OÙ", "fr") == ["où", "ou", "où"]
