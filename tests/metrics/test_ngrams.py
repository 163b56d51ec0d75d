from collections import Counter

import numpy as np
import pytest

from app.metrics.ngrams import pair_matches
from app.metrics.tokens import Tokens


def ngrams(text, order):
    return Counter(zip(*(text[start:] for start in range(order)), strict=False))


@pytest.mark.parametrize("largest_id", [1, 100, 2**13, 2**30])
def test_matches_equal_plain_counts_however_many_bits_an_ngram_takes(largest_id):
    random = np.random.default_rng(0)
    lengths = np.arange(24)
    tokens = Tokens(random.choice([0, largest_id // 2, largest_id], lengths.sum()), lengths)
    texts, (left, right) = tokens.as_lists(), random.integers(len(lengths), size=(2, 60))
    expected = [
        [(ngrams(texts[i], order) & ngrams(texts[j], order)).total() for order in range(1, 7)]
        for i, j in zip(left, right, strict=True)
    ]
    assert pair_matches(tokens, left, right, 6).tolist() == expected
