"""Count the n-grams of many texts at once, with one sort for each order."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

import numpy as np
from scipy.sparse import csc_array, csr_array

from app.metrics.ragged import batches, run_starts, sort_together
from app.metrics.tokens import Tokens
from app.numeric.arrays import IntArray

# Tokens to compare in one step. Larger steps fall out of the processor's cache, and are slower.
BATCH_TOKENS = 250_000

Counts: TypeAlias = "csr_array[np.int32, tuple[int, int]]"


class Ngrams(NamedTuple):
    """The counts of all n-grams of one order."""

    counts: Counts
    """A row for each text and a column for each distinct n-gram."""
    prefixes: IntArray
    """For each n-gram, the column that its first n - 1 tokens had in the order before."""


def count_ngrams(tokens: Tokens, max_order: int) -> Iterator[Ngrams]:
    """The n-grams of order 1, then 2, and so on. An n-gram's key is its prefix's number and its last token."""
    width = int(tokens.ids.max(initial=0)) + 1
    positions = np.arange(len(tokens.ids))
    tokens_left = np.repeat(tokens.starts + tokens.lengths, tokens.lengths) - positions
    numbers = np.zeros_like(positions)
    for last in range(max_order):
        fits = tokens_left[positions] > last
        positions = positions[fits]
        keys, positions = sort_together(numbers[fits] * width + tokens.ids[positions + last], positions)
        is_new = run_starts(keys)
        numbers = np.cumsum(is_new) - 1
        yield Ngrams(_count_matrix(numbers, tokens.owners[positions], len(tokens.lengths)), keys[is_new] // width)


def _count_matrix(ngrams: IntArray, texts: IntArray, text_count: int) -> Counts:
    """Counts by text and n-gram. The occurrences come sorted by n-gram, then by text, as a CSC matrix needs them."""
    is_new = run_starts(ngrams)
    cells = np.flatnonzero(is_new | run_starts(texts))
    counts = np.diff(cells, append=len(ngrams)).astype(np.int32)
    columns = np.append(np.flatnonzero(is_new[cells]), len(cells)).astype(np.int32)
    return csc_array((counts, texts[cells].astype(np.int32), columns), shape=(text_count, len(columns) - 1)).tocsr()


def pair_matches(tokens: Tokens, left: IntArray, right: IntArray, max_order: int) -> IntArray:
    """How many n-grams of each order the two texts of each pair share, with repeats clipped.

    Pairs that are linked by a text go into the same batch, so a text is counted once unless a batch ends in its group.
    """
    from scipy.sparse.csgraph import connected_components  # slow to import

    links = csr_array((np.ones(len(left)), (left, right)), shape=(len(tokens.lengths),) * 2)
    by_group = np.argsort(connected_components(links, directed=False)[1][left], kind="stable")
    matches = np.zeros((len(left), max_order), dtype=np.int64)
    for batch in batches((tokens.lengths[left] + tokens.lengths[right])[by_group], BATCH_TOKENS):
        pairs = by_group[batch]
        texts, sides = np.unique([left[pairs], right[pairs]], return_inverse=True)
        for order, (counts, _) in enumerate(count_ngrams(tokens.take(texts), max_order)):
            matches[pairs, order] = counts[sides[0]].minimum(counts[sides[1]]).sum(axis=1)
    return matches
