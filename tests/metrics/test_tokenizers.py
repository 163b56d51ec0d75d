import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sacrebleu.metrics import BLEU

from app.metrics.tokenizers import TextOptions, tokenize

PIECES = [
    *string.punctuation,
    *"..,,--  \n\t\u00a0\u2028aZ09é٣茶。“",
    "&amp;",
    "&quot;",
    "&lt;",
    "&gt;",
    "lt;",
    "<skipped>",
]


@pytest.mark.parametrize("name", ["13a", "intl", "zh", "char", "none"])
@settings(derandomize=True, max_examples=200, deadline=None)
@given(texts=st.lists(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), max_size=4))
def test_tokens_equal_sacrebleus(name, texts):
    tokens, vocabulary = tokenize(texts, name)
    theirs = BLEU(tokenize=name).tokenizer
    assert [[vocabulary[i] for i in ids] for ids in tokens.as_lists()] == [theirs(t.rstrip()).split() for t in texts]


@pytest.mark.parametrize(
    ("language", "tokenizer", "is_unspaced"),
    [
        (None, "13a", False),
        ("hr", "13a", False),
        ("und", "13a", False),
        ("x-private", "13a", False),
        ("zh", "zh", True),
        ("ZH-tw", "zh", True),
        ("cmn-Hans", "zh", True),
        ("yue", "zh", True),
        ("zh-Latn", "13a", False),
        ("ja-JP", "char", True),
        ("th", "char", True),
        ("km", "char", True),
        ("ko", "char", False),
    ],
)
def test_the_target_language_chooses_the_tokenizer_unless_one_is_named(language, tokenizer, is_unspaced):
    assert (TextOptions(language).word_tokenizer, TextOptions(language).is_unspaced) == (tokenizer, is_unspaced)
    assert TextOptions(language, "intl").word_tokenizer == "intl"
