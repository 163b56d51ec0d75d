"""The word edit distance and alignment that TER needs, equal to sacrebleu's beam search around the diagonal.

This is the bit-parallel algorithm of Myers (1999) in the form of Hyyrö (2003). The distance matrix has a row for each
word of the reference and a column for each word of the hypothesis. A column is held as two bit sets, the rows where the
distance `rises` by one from the row before and those where it `falls` (Hyyrö's VP and VN), so a few integer operations
give the next column.
"""

import math
from collections import defaultdict
from dataclasses import dataclass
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


@dataclass(slots=True)
class _Column:
    """One column of the distance matrix, inside the beam. Bit 0 of each set stands for the row after `origin`.

    The last three sets say which edits lead to each cell at the lowest cost.
    """

    origin: int
    at_origin: int
    rises: int
    falls: int
    matches: int
    substitutions: int
    deletions: int

    def distance_at(self, row: int) -> int:
        passed = (1 << row - self.origin) - 1
        return self.at_origin + (self.rises & passed).bit_count() - (self.falls & passed).bit_count()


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
        for position in range(start, len(hypothesis)):
            column = self._next_column(column, hypothesis[position], position)
            known = columns[position + 1]
            if position + 1 >= end and (column.rises, column.falls) == (known.rises, known.falls):
                return distance + column.at_origin - known.at_origin
        return column.distance_at(len(self.reference))

    def align(self, hypothesis: list[int]) -> Alignment:
        """The cheapest edit path. Traced from the end, ties go to a match or substitution, then to a deletion."""
        columns = [_Column(0, 0, -1, 0, 0, 0, 0)]
        for position, word in enumerate(hypothesis):
            columns.append(self._next_column(columns[-1], word, position))
        distance = columns[-1].distance_at(len(self.reference))
        self._last = hypothesis, columns, distance

        i, j = len(hypothesis), len(self.reference)
        hypothesis_errors, reference_errors, consumed = (1 << i) - 1, (1 << j) - 1, [0] * (j + 1)
        while i and j:
            column, consumed[j] = columns[i], i
            row = 1 << j - column.origin >> 1
            if column.matches & row:
                i, j = i - 1, j - 1
                hypothesis_errors ^= 1 << i
                reference_errors ^= 1 << j
            elif column.substitutions & row:
                i, j = i - 1, j - 1
            elif column.deletions & row or j == column.origin:
                i -= 1
            else:
                j -= 1
        return Alignment(distance, hypothesis_errors, reference_errors, consumed)

    def _next_column(self, previous: _Column, word: int, position: int) -> _Column:
        origin, reachable = self._windows[position]
        advance, known = origin - previous.origin, reachable >> 1
        # Rows beyond the previous column's beam count as rising, which is never better than a path inside it.
        rises, falls = previous.rises >> advance | ~known, previous.falls >> advance & known
        matches = self.positions[word] >> origin & reachable
        same_as_diagonal = (((matches & rises) + rises) ^ rises) | matches | falls
        above_previous = falls | ~(same_as_diagonal | rises)
        carried = above_previous << 1 | 1
        return _Column(
            origin=origin,
            at_origin=previous.distance_at(origin) + 1,
            rises=(rises & same_as_diagonal) << 1 | ~(same_as_diagonal | carried),
            falls=carried & same_as_diagonal,
            matches=matches,
            substitutions=reachable & ~same_as_diagonal,
            deletions=above_previous & known,
        )

    @cached_property
    def _windows(self) -> list[tuple[int, int]]:
        """For each word's column: its origin, and the rows that a diagonal step from the previous beam can reach."""
        rows = len(self.reference) + 1
        slope = len(self.reference) / max(self._hypothesis_length, 1)
        beam = math.ceil(slope / 2 + BEAM) if slope / 2 > BEAM else BEAM
        windows, low, high = [], 0, rows
        for column in range(1, self._hypothesis_length + 1):
            diagonal = int(column * slope)
            origin = max(diagonal - beam - 1, low)
            windows.append((origin, (1 << high - origin) - 1))
            low, high = max(diagonal - beam, 0), min(diagonal + beam, rows)
        return windows
