"""The word edit distance and alignment that TER needs, equal to sacrebleu's beam search around the diagonal.

This is the bit-parallel algorithm of Myers (1999) in the form of Hyyrö (2003). The distance matrix has a row for each
word of the reference and a column for each word of the hypothesis. A column is held as two bit sets, the rows where the
distance `rises` by one from the row before and those where it `falls` (Hyyrö's VP and VN), so a few integer operations
give the next column.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein, Postfix, Prefix

BEAM = 25


class Alignment(NamedTuple):
    """The cost of a cheapest edit path, and the words that it leaves unmatched."""

    distance: int
    hypothesis_errors: int
    """Bit i is set if word i is not matched."""
    reference_errors: int
    consumed: list[int]
    """How many words of the hypothesis go with the first j words of the reference."""


_Column = tuple[int, int, int, int, int, int, int]
"""One column of the distance matrix, inside the beam: a plain tuple, since making columns is most of TER's work.

It has the row `origin`, the distance there, and the sets of rises and falls. Three more sets say which edits lead to
each cell at the lowest cost: matches, substitutions and deletions. Bit 0 of a set stands for the row after `origin`.
"""


def _distance_at(column: _Column, row: int) -> int:
    origin, at_origin, rises, falls, _, _, _ = column
    passed = (1 << row - origin) - 1
    return at_origin + (rises & passed).bit_count() - (falls & passed).bit_count()


class Aligner:
    """Aligns hypotheses of one length, such as the reorderings of one hypothesis, with a reference."""

    def __init__(self, reference: list[int], hypothesis_length: int) -> None:
        self.reference, self._hypothesis_length = reference, hypothesis_length
        self._last: tuple[list[int], list[_Column], int] | None = None

    @cached_property
    def positions(self) -> dict[int, int]:
        """For each word, the bit set of its positions in the reference."""
        positions: defaultdict[int, int] = defaultdict(int)
        for position, word in enumerate(self.reference):
            positions[word] |= 1 << position
        return positions

    def lower_bound(self, hypothesis: list[int]) -> int:
        """The distance without a beam."""
        return Levenshtein.distance(hypothesis, self.reference)

    def distance(self, hypothesis: list[int], lower_bound: int) -> int:
        """The edit distance within the beam, given the result of `lower_bound`.

        The two are equal if no cheapest path can leave the beam. Otherwise the columns that differ from those of the
        last alignment are worked out.
        """
        # A path strays from the diagonal by at most half of its cost plus half of the difference in length.
        furthest = (lower_bound + abs(len(self.reference) - len(hypothesis))) // 2 + 1
        if min(furthest, len(self.reference)) < BEAM:
            return lower_bound
        if not self._last:
            return self.align(hypothesis).distance
        aligned, columns, distance = self._last
        start, end = Prefix.similarity(hypothesis, aligned), len(aligned) - Postfix.similarity(hypothesis, aligned)
        column = columns[start]
        for position, column in enumerate(self._columns_after(columns[start], hypothesis, start), start + 1):
            if position >= end and column[2:4] == columns[position][2:4]:  # The same rises and falls from here on.
                return distance + column[1] - columns[position][1]
        return _distance_at(column, len(self.reference))

    def align(self, hypothesis: list[int]) -> Alignment:
        """The cheapest edit path. Traced from the end, ties go to a match or substitution, then to a deletion."""
        first: _Column = (0, 0, -1, 0, 0, 0, 0)
        columns = [first, *self._columns_after(first, hypothesis, 0)]
        distance = _distance_at(columns[-1], len(self.reference))
        self._last = hypothesis, columns, distance

        i, j = len(hypothesis), len(self.reference)
        hypothesis_errors, reference_errors, consumed = (1 << i) - 1, (1 << j) - 1, [0] * (j + 1)
        while i and j:
            origin, _, _, _, matches, substitutions, deletions = columns[i]
            consumed[j], row = i, 1 << j - origin >> 1
            if matches & row:
                i, j = i - 1, j - 1
                hypothesis_errors ^= 1 << i
                reference_errors ^= 1 << j
            elif substitutions & row:
                i, j = i - 1, j - 1
            elif deletions & row or j == origin:
                i -= 1
            else:
                j -= 1
        return Alignment(distance, hypothesis_errors, reference_errors, consumed)

    def _columns_after(self, column: _Column, hypothesis: list[int], start: int) -> Iterator[_Column]:
        """The column of each word from `start` on, given the one before it."""
        (previous_origin, at_origin, rises, falls, _, _, _), positions = column, self.positions
        for word, (origin, reachable) in zip(hypothesis[start:], self._windows[start:], strict=True):
            if advance := origin - previous_origin:
                at_origin, previous_origin = _distance_at(column, origin), origin
                rises, falls = rises >> advance, falls >> advance
            at_origin, known = at_origin + 1, reachable >> 1
            # Rows beyond the previous column's beam count as rising, which is never better than a path inside it.
            rises, falls = rises | ~known, falls & known
            matches = positions[word] >> origin & reachable
            same_as_diagonal = (((matches & rises) + rises) ^ rises) | matches | falls
            above_previous = falls | ~(same_as_diagonal | rises)
            carried = above_previous << 1 | 1
            rises, falls = (rises & same_as_diagonal) << 1 | ~(same_as_diagonal | carried), carried & same_as_diagonal
            column = origin, at_origin, rises, falls, matches, reachable & ~same_as_diagonal, above_previous & known
            yield column

    @cached_property
    def _windows(self) -> list[tuple[int, int]]:
        """For each word's column: its origin, and the rows that a diagonal step from the previous beam can reach."""
        rows = len(self.reference) + 1
        if rows <= BEAM:
            return [(0, (1 << rows) - 1)] * self._hypothesis_length
        slope = len(self.reference) / max(self._hypothesis_length, 1)
        beam = math.ceil(slope / 2 + BEAM) if slope / 2 > BEAM else BEAM
        windows, low, high = [], 0, rows
        for column in range(1, self._hypothesis_length + 1):
            diagonal = int(column * slope)
            origin = max(diagonal - beam - 1, low)
            windows.append((origin, (1 << high - origin) - 1))
            low, high = max(diagonal - beam, 0), min(diagonal + beam, rows)
        return windows
