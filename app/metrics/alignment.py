"""The edit distance of sacrebleu's TER, which keeps to a beam around the diagonal, computed on bits.

This is the algorithm of Myers (1999) in the form of Hyyrö (2003). The distance matrix has a row for each word of the
reference and a column for each word of the hypothesis. A column is held as two bit sets, the rows where the distance
`rises` by one from the row before and those where it `falls`, so a few integer operations give the next column.
"""

import math
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

BEAM = 25


class Alignment(NamedTuple):
    distance: int
    hypothesis_errors: int
    """Bit i is set if word i is not matched."""
    reference_errors: int
    consumed: list[int]
    """How many words of the hypothesis go with the first j words of the reference."""


class Aligner:
    """Aligns hypotheses of one length, such as the reorderings of one hypothesis, with a reference."""

    def __init__(self, reference: list[int], hypothesis_length: int) -> None:
        self.reference, self._hypothesis_length = reference, hypothesis_length

    @cached_property
    def places(self) -> dict[int, int]:
        """For each word, the bit set of its positions in the reference."""
        places: defaultdict[int, int] = defaultdict(int)
        for position, word in enumerate(self.reference):
            places[word] |= 1 << position
        return places

    def lower_bound(self, hypothesis: list[int]) -> int:
        """The distance without a beam."""
        return Levenshtein.distance(hypothesis, self.reference)

    def distance(self, hypothesis: list[int], lower_bound: int) -> int:
        # A path strays from the diagonal by at most half of its cost plus half of the difference in length.
        furthest = (lower_bound + abs(len(self.reference) - len(hypothesis))) // 2 + 1
        return lower_bound if min(furthest, len(self.reference)) < BEAM else self.align(hypothesis).distance

    def align(self, hypothesis: list[int]) -> Alignment:
        """Of the cheapest paths, the one that prefers a match or substitution, then a surplus word, from the end."""
        columns = self._columns(hypothesis)
        i, j, distance = len(hypothesis), len(self.reference), 0
        hypothesis_errors, reference_errors, consumed = (1 << i) - 1, (1 << j) - 1, [0] * (j + 1)
        while i and j:
            origin, matches, substitutions, surpluses = columns[i - 1]
            row = 1 << j - origin >> 1
            consumed[j] = i
            if matches & row:
                i, j = i - 1, j - 1
                hypothesis_errors ^= 1 << i
                reference_errors ^= 1 << j
                continue
            distance += 1
            if substitutions & row:
                i, j = i - 1, j - 1
            elif surpluses & row or j == origin:
                i -= 1
            else:
                j -= 1
        return Alignment(distance + i + j, hypothesis_errors, reference_errors, consumed)

    def _columns(self, hypothesis: list[int]) -> list[tuple[int, int, int, int]]:
        """For each column its origin, and the rows after it that a match, substitution or surplus word leads to."""
        places, rises, falls, columns = self.places, -1, 0, []
        for word, (origin, advance, known, reachable) in zip(hypothesis, self._windows, strict=True):
            # Rows beyond the previous column's beam count as rising, which is never better than a path inside it.
            rises, falls = rises >> advance | ~known, falls >> advance & known
            matches = places[word] >> origin & reachable
            same_as_diagonal = (((matches & rises) + rises) ^ rises) | matches | falls
            above_previous = falls | ~(same_as_diagonal | rises)
            columns.append((origin, matches, reachable & ~same_as_diagonal, above_previous & known))
            carried = above_previous << 1 | 1
            rises, falls = (rises & same_as_diagonal) << 1 | ~(same_as_diagonal | carried), carried & same_as_diagonal
        return columns

    @cached_property
    def _windows(self) -> list[tuple[int, int, int, int]]:
        """For each column: the row that its bits count from, how far that has moved since the previous column, the
        rows that were in the previous column's beam, and the rows that a diagonal step from there can reach."""
        rows = len(self.reference) + 1
        slope = len(self.reference) / max(self._hypothesis_length, 1)
        beam = math.ceil(slope / 2 + BEAM) if slope / 2 > BEAM else BEAM
        windows, origin, low, high = [], 0, 0, rows
        for column in range(1, self._hypothesis_length + 1):
            diagonal = int(column * slope)
            advance = max(diagonal - beam - 1, low) - origin
            origin += advance
            reachable = (1 << high - origin) - 1
            windows.append((origin, advance, reachable >> 1, reachable))
            low, high = max(diagonal - beam, 0), min(diagonal + beam, rows)
        return windows
