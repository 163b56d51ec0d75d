"""Translation edit rate (Snover et al. 2006).

    TER = 100 · (insertions + deletions + substitutions + shifts) / mean reference length

A shift moves a whole phrase, at the cost of one edit. The edits are those to the closest reference. Shifts are found by
a greedy search, whose limits and tie-breaks are sacrebleu's.
"""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np

from app.metrics.base import ERROR_DETAILS, Metric, Settings, columns, error_rate
from app.metrics.corpus import Corpus
from app.metrics.edit_distance import Aligner
from app.metrics.ngrams import pair_matches
from app.metrics.tokenizers import TextOptions
from app.metrics.tokens import Tokens
from app.numeric.arrays import BoolArray, FloatArray

# A segment is aligned anew for each of up to a thousand shifts.
MAX_TER_TOKENS = 2_000
# The score depends on these limits, so they are sacrebleu's.
MAX_PHRASE_LENGTH = 10
MAX_SHIFT_DISTANCE = 50
MAX_CANDIDATES = 1000
_PHRASE_BITS = (1 << MAX_PHRASE_LENGTH) - 1


def _tokens(corpus: Corpus) -> Tokens:
    return corpus.words("char" if corpus.options.is_unspaced else "none", fold=True).tokens


def within_limit(corpus: Corpus) -> BoolArray:
    """For each hypothesis as given, whether it and its references are short enough."""
    too_long, pairs = _tokens(corpus).lengths > MAX_TER_TOKENS, corpus.pairs
    return np.isin(corpus.rows, pairs.owners[too_long[pairs.left] | too_long[pairs.right]], invert=True)


def _statistics(corpus: Corpus) -> FloatArray:
    """The fewest edits to any reference, and the mean length of the references."""
    tokens, pairs = _tokens(corpus), corpus.pairs
    corpus.check_lengths(tokens.lengths, MAX_TER_TOKENS, "tokens for TER")
    # No shift mends a word that the other side lacks. That lower bound rules out most searches before they start.
    longer = np.maximum(tokens.lengths[pairs.left], tokens.lengths[pairs.right])
    bounds = longer - pair_matches(tokens, pairs.left, pairs.right, 1)[:, 0]
    searches = np.column_stack([pairs.owners, pairs.left, pairs.right, bounds])[np.argsort(bounds)]
    texts, fewest = tokens.as_lists(), [math.inf] * len(pairs.hypotheses)
    for owner, left, right, bound in searches.tolist():
        shifts, search = 0, _distances_while_shifting(texts[left], texts[right])
        while shifts + bound < fewest[owner] and (distance := next(search, None)) is not None:
            fewest[owner] = min(fewest[owner], shifts + distance)
            shifts += 1
    return columns(np.array(fewest), pairs.mean_reference_length(tokens))


def _distances_while_shifting(hypothesis: list[int], reference: list[int]) -> Iterator[int]:
    """The edit distance at the start, and again after each best shift, for as long as a shift lowers it."""
    aligner, budget = Aligner(reference, len(hypothesis)), MAX_CANDIDATES
    distance = aligner.distance(hypothesis, aligner.lower_bound(hypothesis))
    while True:
        yield distance
        candidates = list(islice(_candidates(hypothesis, aligner), budget))
        budget -= len(candidates)
        if not budget or not (best := _best_shift(hypothesis, set(candidates), aligner, distance)):
            return
        hypothesis, distance = best


def _best_shift(
    hypothesis: list[int], candidates: set[tuple[int, int, int]], aligner: Aligner, distance: int
) -> tuple[list[int], int] | None:
    """The hypothesis and its distance after the best shift, or None if no shift lowers the distance.

    The lowest distance wins, then the longest phrase, the earliest phrase and the earliest target.
    """
    ranked = []
    for start, length, target in candidates:
        shifted = _shift(hypothesis, start, length, target)
        ranked.append((aligner.lower_bound(shifted), (-length, start, target), shifted))
    best: tuple[int, tuple[int, ...], list[int]] = (distance, (), hypothesis)
    for bound, tie_break, shifted in sorted(ranked):
        if (bound, tie_break) > best[:2]:
            break
        best = min(best, (aligner.distance(shifted, bound), tie_break, shifted))
    return (best[2], best[0]) if best[0] < distance else None


def _shift(words: list[int], start: int, length: int, target: int) -> list[int]:
    end = start + length
    shifted = words[:start] + words[end:]
    place = target - length if target > end else target
    shifted[place:place] = words[start:end]
    return shifted


def _candidates(hypothesis: list[int], aligner: Aligner) -> Iterator[tuple[int, int, int]]:
    """(start, length, target) for each phrase that the reference has nearby, with an error in it on both sides."""
    reference, positions = aligner.reference, aligner.positions
    _, hypothesis_errors, reference_errors, consumed = aligner.align(hypothesis)
    near_errors = 0
    for offset in range(MAX_PHRASE_LENGTH):
        near_errors |= reference_errors >> offset
    nearby = (1 << 2 * MAX_SHIFT_DISTANCE + 1) - 1
    for start, word in enumerate(hypothesis):
        wrong_in_hypothesis = hypothesis_errors >> start & _PHRASE_BITS
        occurrences = wrong_in_hypothesis and positions[word] & near_errors & nearby << start >> MAX_SHIFT_DISTANCE
        while occurrences:
            match = occurrences.bit_length() - 1
            occurrences ^= 1 << match
            wrong_in_reference = reference_errors >> match
            for length in range(1, min(MAX_PHRASE_LENGTH, len(hypothesis) - start, len(reference) - match) + 1):
                end = start + length
                if hypothesis[end - 1] != reference[match + length - 1] or start < consumed[match + 1] <= end:
                    break
                phrase = (1 << length) - 1
                if wrong_in_hypothesis & phrase and wrong_in_reference & phrase:
                    for target in set(consumed[match : match + length + 1]):
                        yield start, length, target


def _settings(options: TextOptions) -> Settings:
    """sacrebleu's entries. Without normalisation, its `tercom` tokenizer splits at white space and nowhere else."""
    tokenizer = "char" if options.is_unspaced else "tercom"
    return {"case": "lc", "tok": tokenizer, "norm": "no", "punct": "yes", "asian": "no"}


TER = Metric(_statistics, error_rate, _settings, ERROR_DETAILS, higher_is_better=False)
