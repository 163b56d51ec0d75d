"""The one count of word n-grams that BLEU, NIST, F-measure and PER share."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from app.metrics.ngrams import BATCH_TOKENS, Counts, count_ngrams
from app.metrics.pairs import Pairs
from app.metrics.runs import batches, run_starts, sort_together
from app.metrics.tokens import Tokens
from app.numeric.arrays import FloatArray, IntArray

MAX_ORDER = 5


class Overlap(NamedTuple):
    matches: IntArray
    """By hypothesis and order: n-grams found in the references, each at most as often as any one reference has it."""
    information: FloatArray
    """By hypothesis and order: the same matches in bits, Info(w1 ... wn) of Doddington (2002)."""
    shared_words: IntArray
    """By pair: words matched in any order."""


def count_overlap(tokens: Tokens, pairs: Pairs) -> Overlap:
    shape = len(pairs.hypotheses), MAX_ORDER
    overlap = Overlap(np.zeros(shape, np.int64), np.zeros(shape), np.zeros(len(pairs.left), np.int64))
    sizes = tokens.lengths[pairs.hypotheses] + np.bincount(pairs.owners, tokens.lengths[pairs.right]).astype(np.int64)
    prefix_frequencies = tokens.lengths[pairs.references.ids].sum(keepdims=True)
    for order, (counts, prefixes) in enumerate(count_ngrams(tokens, MAX_ORDER)):
        in_references = counts[pairs.references.ids]
        frequencies = np.maximum(in_references.sum(axis=0), 1)
        bits = np.log2(np.maximum(prefix_frequencies[prefixes], 1) / frequencies)
        ceilings = _highest_by_segment(in_references, pairs.references)
        for batch in batches(sizes, BATCH_TOKENS):
            matched = counts[pairs.hypotheses[batch]].minimum(ceilings[pairs.segments[batch]])
            overlap.matches[batch, order] = matched.sum(axis=1)
            overlap.information[batch, order] = matched @ bits
        if order == 0:
            for batch in pairs.batches(tokens):
                overlap.shared_words[batch] = counts[pairs.left[batch]].minimum(counts[pairs.right[batch]]).sum(axis=1)
        prefix_frequencies = frequencies
    return overlap


def _highest_by_segment(counts: Counts, references: Tokens) -> Counts:
    """Merge the rows of each segment's references, keeping the highest count of each n-gram."""
    width = counts.shape[1]
    segments = np.repeat(references.owners, np.diff(counts.indptr))
    cells, values = sort_together(segments * width + counts.indices, counts.data.astype(np.int64))
    is_last = np.roll(run_starts(cells), -1)
    rows, columns = np.divmod(cells[is_last], max(width, 1))
    places = rows.astype(np.int32), columns.astype(np.int32)
    return csr_array((values[is_last].astype(np.int32), places), shape=(len(references.lengths), width))
