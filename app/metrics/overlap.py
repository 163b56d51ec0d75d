"""The word n-grams that hypotheses share with their references, counted once for BLEU, NIST, F-measure and PER."""

from typing import NamedTuple

import numpy as np

from app.metrics.corpus import Corpus, Pairs
from app.metrics.ragged import run_starts, sort_together
from app.metrics.tokens import Tokens
from app.numeric.arrays import BoolArray, FloatArray, IntArray, group_sums

MAX_ORDER = 5  # NIST's. BLEU uses the first four.


class Overlap(NamedTuple):
    matches: FloatArray
    """By hypothesis and order: n-grams found in the references, each at most as often as any one reference has it."""
    information: FloatArray
    """By hypothesis and order: the same matches in bits, Info(w1 ... wn) of Doddington (2002)."""
    shared_words: IntArray
    """By pair: words matched in any order."""


def count_overlap(corpus: Corpus) -> Overlap:
    """One sort for each order groups the occurrences of each n-gram in each segment, with the references' first.

    An n-gram that the references lack cannot grow into one that they have, so each order sorts less than the last.
    """
    pairs, words = corpus.pairs, corpus.words().tokens
    tokens, reference_count = words.take(np.append(pairs.references.ids, pairs.hypotheses)), len(pairs.references.ids)
    bits = _information(words.take(pairs.references.ids))
    matches, information = np.zeros((2, MAX_ORDER, len(tokens.lengths)))
    width, reference_tokens = int(tokens.ids.max(initial=0)) + 1, bits.shape[1]
    positions, groups = np.arange(len(tokens.ids)), np.append(pairs.references.owners, pairs.segments)[tokens.owners]
    for last in range(MAX_ORDER):
        keys, positions = sort_together(groups * width + tokens.ids[last:][positions], positions)
        is_first = run_starts(keys)
        # A group goes by its first position, which is in a reference if any has the n-gram.
        groups = positions[np.flatnonzero(is_first)][np.cumsum(is_first) - 1]
        found = np.flatnonzero(groups < reference_tokens)
        groups, positions = groups[found], positions[found]
        texts = tokens.owners[positions]
        items = _items(groups, texts, reference_tokens)
        matched = _is_among(items, texts < reference_count)
        matches[last] = group_sums(texts, matched, len(tokens.lengths))
        information[last] = group_sums(texts, matched * bits[last][groups], len(tokens.lengths))
        if last == 0:
            shared_words = _shared_by_pair(pairs, texts, items)
        growing = np.flatnonzero(tokens.remaining[positions] > last + 1)
        positions, groups = positions[growing], groups[growing]
    return Overlap(matches.T[reference_count:], information.T[reference_count:], shared_words)


def _items(groups: IntArray, texts: IntArray, group_count: int) -> IntArray:
    """A number for each occurrence, by which the kth of an n-gram in one text equals the kth in another.

    That turns clipped counts into sets: min(a, b) is the number of items that both texts have.
    """
    repeats = np.flatnonzero(~(run_starts(groups) | run_starts(texts)))
    steps = np.arange(len(repeats))
    earlier_repeats = steps - np.maximum.accumulate(steps * run_starts(repeats - steps))
    items = groups.copy()
    items[repeats] = group_count + np.unique(earlier_repeats * group_count + groups[repeats], return_inverse=True)[1]
    return items


def _is_among(items: IntArray, chosen: BoolArray) -> BoolArray:
    """Which items equal one of the chosen ones."""
    is_held = np.zeros(items.max(initial=0) + 1, dtype=np.bool_)
    is_held[items[np.flatnonzero(chosen)]] = True
    return is_held[items]


def _information(references: Tokens) -> FloatArray:
    """By order and position, the bits of the n-gram that starts there. Its frequency is that in all the references."""
    size, width = len(references.ids), int(references.ids.max(initial=0)) + 1
    bits, frequencies = np.zeros((MAX_ORDER, size)), np.full(size, size)
    positions, numbers = np.arange(size), np.zeros(size, dtype=np.int64)
    for last in range(MAX_ORDER):
        fits = np.flatnonzero(references.remaining[positions] > last)
        positions = positions[fits]
        keys, positions = sort_together(numbers[fits] * width + references.ids[positions + last], positions)
        numbers = np.cumsum(run_starts(keys)) - 1
        counts = np.bincount(numbers)[numbers]
        bits[last, positions] = np.log2(frequencies[positions] / counts)
        frequencies[positions] = counts
    return bits


def _shared_by_pair(pairs: Pairs, texts: IntArray, items: IntArray) -> IntArray:
    """The items that each hypothesis shares with the first of its references, then with the second, and so on."""
    references, shared = pairs.references, np.zeros(len(pairs.left), dtype=np.int64)
    first_hypothesis = len(references.ids)
    places = np.append(
        np.arange(first_hypothesis) - references.starts[references.owners], np.full_like(pairs.firsts, -1)
    )
    for place in range(references.lengths.max(initial=0)):
        by_text = group_sums(texts, _is_among(items, (places == place)[texts]), len(places))
        hypotheses = np.flatnonzero(references.lengths[pairs.segments] > place)
        shared[pairs.firsts[hypotheses] + place] = by_text[first_hypothesis + hypotheses]
    return shared
