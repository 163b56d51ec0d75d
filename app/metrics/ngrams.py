"""Count the n-grams of many texts at once, with one sort for each order."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.metrics.ragged import batches, run_starts
from app.metrics.tokens import Tokens
from app.numeric.arrays import IntArray

# Tokens to compare in one step. Larger steps fall out of the processor's cache, and are slower.
BATCH_TOKENS = 250_000
_KEY_BITS = 63


class Ngrams(NamedTuple):
    """The n-grams of one order, as a CSC matrix holds them. An entry is one n-gram's count in one text."""

    counts: NDArray[np.int32]
    texts: NDArray[np.int32]
    bounds: NDArray[np.int32]
    """Where each distinct n-gram's entries begin, and last where they all end."""


def count_ngrams(tokens: Tokens, max_order: int) -> Iterator[Ngrams]:
    """The n-grams of order 1, then 2, and so on.

    A key is the ids of an n-gram's tokens, side by side in one integer. With the text's number in its lowest bits, a
    plain sort brings together what is to be counted. Keys that grow too long are replaced by their ranks.
    """
    token_bits, text_bits = int(tokens.ids.max(initial=0)).bit_length(), len(tokens.lengths).bit_length()
    keys, owners, ends = np.zeros_like(tokens.ids), tokens.owners.copy(), tokens.starts + tokens.lengths
    key_bits = 0
    for last, total in enumerate(tokens.ngram_totals(max_order).sum(axis=0)):
        if key_bits + token_bits + text_bits > _KEY_BITS:
            keys = np.unique(keys, return_inverse=True)[1]
            key_bits = int(keys.max(initial=0)).bit_length()
        keys, key_bits = keys[: len(tokens.ids[last:])] << token_bits | tokens.ids[last:], key_bits + token_bits
        if last:
            # An n-gram that runs past the end of its text becomes -1, which is cut off after sorting.
            owners[ends[tokens.lengths >= last] - last] = -1
        packed = keys << text_bits | owners[: len(keys)]
        # Narrower integers sort in half the time.
        packed = packed.astype(np.int32) if key_bits + text_bits < 32 else packed
        packed.sort()
        yield _tally(packed[len(packed) - total :], text_bits)


def _tally(occurrences: NDArray[np.signedinteger], text_bits: int) -> Ngrams:
    starts = np.flatnonzero(run_starts(occurrences))
    entries = occurrences[starts]
    counts, texts = np.diff(starts, append=len(occurrences)), entries & (1 << text_bits) - 1
    bounds = np.append(np.flatnonzero(run_starts(entries >> text_bits)), len(entries))
    return Ngrams(counts.astype(np.int32), texts.astype(np.int32), bounds.astype(np.int32))


def pair_matches(tokens: Tokens, left: IntArray, right: IntArray, max_order: int) -> IntArray:
    """How many n-grams of each order the two texts of each pair share, with repeats clipped.

    Pairs that are linked by a text go into the same batch, so a text is counted once unless a batch ends in its group.
    """
    from scipy.sparse import csc_array, csr_array  # slow to import
    from scipy.sparse.csgraph import connected_components

    links = csr_array((np.ones(len(left)), (left, right)), shape=(len(tokens.lengths),) * 2)
    by_group = np.argsort(connected_components(links, directed=False)[1][left], kind="stable")
    matches = np.zeros((len(left), max_order), dtype=np.int64)
    for batch in batches((tokens.lengths[left] + tokens.lengths[right])[by_group], BATCH_TOKENS):
        pairs = by_group[batch]
        texts, sides = np.unique([left[pairs], right[pairs]], return_inverse=True)
        for order, ngrams in enumerate(count_ngrams(tokens.take(texts), max_order)):
            counts = csc_array(ngrams, shape=(len(texts), len(ngrams.bounds) - 1)).tocsr()
            matches[pairs, order] = counts[sides[0]].minimum(counts[sides[1]]).sum(axis=1)
    return matches
