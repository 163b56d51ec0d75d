"""A frequency list in a fraction of the memory of a dict, which spends about 100 bytes on each word."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

import numpy as np
from wordfreq import cB_to_freq

_BLOCK_WORDS = 32
_SEPARATOR = "\n"


class PackedList(Mapping[str, float]):
    """Each word's share of running text. It iterates from the commonest word, and alphabetically among equals.

    The words are sorted and joined into blocks. A look-up bisects to a block, and searches it as a string.
    """

    def __init__(self, bands: Sequence[Sequence[str]]) -> None:
        """`bands[n]` holds the words whose frequency is −n centibels, as in wordfreq's files."""
        words = list(chain.from_iterable(bands))
        order = sorted(range(len(words)), key=words.__getitem__)
        words = list(map(words.__getitem__, order))
        band_numbers = np.repeat(np.arange(len(bands), dtype=np.uint16), list(map(len, bands)))
        self._bands = array("H", band_numbers[order].tobytes())
        self._frequencies = [cB_to_freq(-band) for band in range(len(bands))]
        self.lowest = self._frequencies[int(band_numbers[-1])]
        self._blocks = [
            _SEPARATOR.join(["", *words[start : start + _BLOCK_WORDS], ""])
            for start in range(0, len(words), _BLOCK_WORDS)
        ]
        # New strings: the words themselves would keep the memory around them from being freed.
        self._firsts = [block[1 : block.index(_SEPARATOR, 1)] for block in self._blocks]

    def __len__(self) -> int:
        return len(self._bands)

    def __iter__(self) -> Iterator[str]:
        return iter(self.commonest(len(self)))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.share(word) > 0

    def __getitem__(self, word: str) -> float:
        if not (share := self.share(word)):
            raise KeyError(word)
        return share

    def share(self, word: str) -> float:
        """The word's frequency, or 0 if it is not listed."""
        number = bisect_right(self._firsts, word) - 1
        block = self._blocks[number]
        found = block.find(f"{_SEPARATOR}{word}{_SEPARATOR}")
        if found < 0 or _SEPARATOR in word:
            return 0.0
        return self._frequencies[self._bands[number * _BLOCK_WORDS + block.count(_SEPARATOR, 0, found)]]

    def commonest(self, count: int) -> dict[str, float]:
        """The first `count` entries."""
        words = [word for block in self._blocks for word in block[1:-1].split(_SEPARATOR)]
        places = np.argsort(self._bands, kind="stable")[:count].tolist()
        return {words[place]: self._frequencies[self._bands[place]] for place in places}

    def starting_with(self, stem: str) -> Iterator[str]:
        """Every word that begins with `stem`, in alphabetical order."""
        for number in range(max(bisect_right(self._firsts, stem) - 1, 0), len(self._blocks)):
            for word in self._blocks[number][1:-1].split(_SEPARATOR):
                if word.startswith(stem):
                    yield word
                elif word > stem:
                    return
