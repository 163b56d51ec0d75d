"""Count the n-grams of many texts at once, with one sort for each order."""

from collections.abc import Iterator

import numpy as np
from scipy.sparse import csc_array, csr_array

from app.arrays import BoolArray, IntArray
from app.metrics.tokens import Tokens, batches

BATCH = 400_000


def count_ngrams(tokens: Tokens, max_order: int) -> Iterator[csr_array]:
    text_count = len(tokens.lengths)
    width = int(tokens.ids.max(initial=0)) + 1
    room = np.repeat(tokens.starts + tokens.lengths, tokens.lengths) - np.arange(len(tokens.ids))
    positions = np.arange(len(tokens.ids))
    ngrams = np.zeros_like(positions)
    for order in range(max_order):
        fits = room[positions] > order
        positions = positions[fits]
        keys, positions = _sort_together(ngrams[fits] * width + tokens.ids[positions + order], positions)
        owners = tokens.owners[positions]
        new_ngram = _changes(keys)
        ngrams = np.cumsum(new_ngram) - 1
        cells = np.flatnonzero(new_ngram | _changes(owners))
        columns = np.append(np.flatnonzero(new_ngram[cells]), len(cells))
        counts = np.diff(cells, append=len(keys))
        parts = counts.astype(np.int32), owners[cells].astype(np.int32), columns.astype(np.int32)
        yield csc_array(parts, shape=(text_count, len(columns) - 1)).tocsr()


def _sort_together(keys: IntArray, positions: IntArray) -> tuple[IntArray, IntArray]:
    shift = int(positions.max(initial=0)).bit_length()
    if int(keys.max(initial=0)).bit_length() + shift > 63:
        order = np.lexsort((positions, keys))
        return keys[order], positions[order]
    packed = np.sort(keys << shift | positions)
    return packed >> shift, packed & ((1 << shift) - 1)


def _changes(values: IntArray) -> BoolArray:
    changed = np.ones(len(values), dtype=np.bool_)
    changed[1:] = values[1:] != values[:-1]
    return changed


def pair_matches(tokens: Tokens, left: IntArray, right: IntArray, max_order: int) -> IntArray:
    """How many n-grams of each order the texts of each pair share, with repeats clipped."""
    from scipy.sparse.csgraph import connected_components

    matches = np.zeros((len(left), max_order), dtype=np.int64)
    graph = csr_array((np.ones(len(left), dtype=np.bool_), (left, right)), shape=(len(tokens.lengths),) * 2)
    by_group = np.argsort(connected_components(graph, directed=False)[1][left], kind="stable")
    for batch in batches((tokens.lengths[left] + tokens.lengths[right])[by_group], BATCH):
        pairs = by_group[batch]
        texts, sides = np.unique([left[pairs], right[pairs]], return_inverse=True)
        for order, counts in enumerate(count_ngrams(tokens.take(texts), max_order)):
            matches[pairs, order] = counts[sides[0]].minimum(counts[sides[1]]).sum(axis=1)
    return matches
