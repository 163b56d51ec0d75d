"""TER's greedy search for shifts. The result depends on every limit and tie-break, so they are sacrebleu's."""

from collections.abc import Iterator
from itertools import islice

from app.metrics.alignment import Aligner

MAX_PHRASE_LENGTH = 10
MAX_SHIFT_DISTANCE = 50
MAX_CANDIDATES = 1000
_PHRASE_BITS = (1 << MAX_PHRASE_LENGTH) - 1


def distances_while_shifting(hypothesis: list[int], reference: list[int]) -> Iterator[int]:
    """The edit distance at the start, and again after each best shift, for as long as a shift lowers it."""
    aligner, allowance = Aligner(reference, len(hypothesis)), MAX_CANDIDATES
    distance = aligner.distance(hypothesis, aligner.lower_bound(hypothesis))
    while True:
        yield distance
        candidates = list(islice(_candidates(hypothesis, aligner), allowance))
        allowance -= len(candidates)
        if not allowance or not (best := _best_shift(hypothesis, set(candidates), aligner, distance)):
            return
        hypothesis, distance = best


def _best_shift(
    hypothesis: list[int], candidates: set[tuple[int, int, int]], aligner: Aligner, distance: int
) -> tuple[list[int], int] | None:
    """The lowest distance wins, then the longest phrase, the earliest phrase and the earliest target."""
    hopes = []
    for start, length, target in candidates:
        shifted = _shift(hypothesis, start, length, target)
        hopes.append((aligner.lower_bound(shifted), (-length, start, target), shifted))
    best: tuple[int, tuple[int, ...], list[int]] = (distance, (), hypothesis)
    for bound, tie_break, shifted in sorted(hopes):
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
    reference, places = aligner.reference, aligner.places
    _, hypothesis_errors, reference_errors, consumed = aligner.align(hypothesis)
    near_errors = 0
    for offset in range(MAX_PHRASE_LENGTH):
        near_errors |= reference_errors >> offset
    nearby = (1 << 2 * MAX_SHIFT_DISTANCE + 1) - 1
    for start, word in enumerate(hypothesis):
        wrong_here = hypothesis_errors >> start & _PHRASE_BITS
        twins = wrong_here and places[word] & near_errors & nearby << start >> MAX_SHIFT_DISTANCE
        while twins:
            twin = twins.bit_length() - 1
            twins ^= 1 << twin
            wrong_there = reference_errors >> twin
            for length in range(1, min(MAX_PHRASE_LENGTH, len(hypothesis) - start, len(reference) - twin) + 1):
                end = start + length
                if hypothesis[end - 1] != reference[twin + length - 1] or start < consumed[twin + 1] <= end:
                    break
                phrase = (1 << length) - 1
                if wrong_here & phrase and wrong_there & phrase:
                    for target in set(consumed[twin : twin + length + 1]):
                        yield start, length, target
