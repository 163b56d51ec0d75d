"""Hypotheses and their references, prepared once for all metrics and systems."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from app.metrics.limits import MAX_SEGMENT_CHARACTERS, UnscorableError
from app.metrics.names import TokenizerName
from app.metrics.options import Options
from app.metrics.overlap import Overlap, count_overlap
from app.metrics.pairs import Pairs
from app.metrics.tokenizers import Words, tokenize
from app.metrics.tokens import number_words
from app.numeric.arrays import IntArray

T = TypeVar("T")


class Corpus:
    """`hypotheses[i]` translates the segment whose references are `references[segments[i]]`.

    Systems often agree to the letter, so each distinct text is tokenised once, and each distinct hypothesis of a
    segment is scored once. `rows` leads from the hypotheses as given to the distinct ones.
    """

    def __init__(
        self, hypotheses: Sequence[str], segments: IntArray, references: Sequence[Sequence[str]], options: Options
    ) -> None:
        usable = [[text for text in texts if text.strip()] for texts in references]
        if not all(usable):
            segment = usable.index([])
            raise UnscorableError(
                f"segment {segment + 1} has no reference, or only blank ones", f"references[{segment}]"
            )
        numbered, texts = number_words([*usable, hypotheses])
        distinct, self.rows = np.unique(
            segments * len(texts) + numbered.ids[numbered.starts[-1] :], return_inverse=True
        )
        self.options = options
        self.texts = [unicodedata.normalize("NFC", text) for text in texts]
        self.pairs = Pairs(distinct % len(texts), distinct // len(texts), numbered.take(np.arange(len(usable))))
        self._words: dict[tuple[TokenizerName, bool], Words] = {}
        self._results: dict[object, Any] = {}
        self.refuse_longer(np.fromiter(map(len, self.texts), np.int64), MAX_SEGMENT_CHARACTERS, "characters")

    def refuse_longer(self, lengths: IntArray, limit: int, unit: str) -> None:
        for role, texts in (("reference", self.pairs.right), ("hypothesis", self.pairs.left)):
            if (too_long := np.flatnonzero(lengths[texts] > limit)).size:
                segment, length = self.pairs.segments[self.pairs.owners[too_long[0]]], lengths[texts[too_long[0]]]
                reason = f"segment {segment + 1} has a {role} of {length:,} {unit}, and the limit is {limit:,}"
                raise UnscorableError(reason, f"references[{segment}]" if role == "reference" else "systems")

    def cased_texts(self, *, fold: bool = False) -> list[str]:
        return [text.lower() for text in self.texts] if fold or self.options.lowercase else self.texts

    def words(self, tokenizer: TokenizerName | None = None, *, fold: bool = False) -> Words:
        key = tokenizer or self.options.word_tokenizer, fold or self.options.lowercase
        if key not in self._words:
            self._words[key] = tokenize(self.cased_texts(fold=fold), key[0])
        return self._words[key]

    @cached_property
    def overlap(self) -> Overlap:
        return count_overlap(self.words().tokens, self.pairs)

    def once(self, compute: "Callable[[Corpus], T]") -> T:
        """The result of a step that several metrics share."""
        if compute not in self._results:
            self._results[compute] = compute(self)
        result: T = self._results[compute]
        return result
