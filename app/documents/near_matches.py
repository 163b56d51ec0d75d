"""Finds, for a new version's changed sentences, the old ones that they were made from."""

from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz, process

_LEAST_SIMILARITY = 70
"""Per cent, by the longest common subsequence. Translation memories commonly stop at 70 or 75."""
_COMPARED_LENGTH = 300
_COMPARISONS, _LEAST_EACH = 1_000_000, 50


def near_matches(new: Sequence[str], old: Sequence[str]) -> Iterator[int | None]:
    """Yields the position of the closest old text for each new one, or None. Both lists are in reading order.

    In long lists only those near the same place are compared, so that the time grows with the length.
    """
    reach = max(_COMPARISONS // max(len(new), 1), _LEAST_EACH) // 2
    starts = [text[:_COMPARED_LENGTH] for text in old]
    for position, text in enumerate(new):
        first = max(position * len(old) // len(new) - reach, 0)
        nearby = starts[first : first + 2 * reach]
        best = process.extractOne(text[:_COMPARED_LENGTH], nearby, scorer=fuzz.ratio, score_cutoff=_LEAST_SIMILARITY)
        yield first + best[2] if best else None
