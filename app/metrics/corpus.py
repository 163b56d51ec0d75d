"""Hypotheses and their references, with the tokens that all metrics and systems share."""

import unicodedata
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np

from app.metrics.errors import UnscorableError
from app.metrics.names import TokenizerName
from app.metrics.ngrams import BATCH_TOKENS
from app.metrics.ragged import batches
from app.metrics.tokenizers import TextOptions, Words, tokenize
from app.metrics.tokens import Tokens, number_words
from app.numeric.arrays import FloatArray, IntArray

MAX_SEGMENT_CHARACTERS = 50_000

T = TypeVar("T")


class Corpus:
    """The texts to score: `hypotheses[i]` translates the segment whose references are `references[segments[i]]`.

    Systems often agree to the letter, so each distinct text is tokenised once, and each distinct hypothesis of a
    segment is scored once. `rows` leads from the hypotheses as given to the distinct ones.
    """

    def __init__(
        self, hypotheses: Sequence[str], segments: IntArray, references: Sequence[Sequence[str]], options: TextOptions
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
        self.check_lengths(np.fromiter(map(len, self.texts), np.int64), MAX_SEGMENT_CHARACTERS, "characters")

    def check_lengths(self, lengths: IntArray, limit: int, unit: str) -> None:
        """Raises UnscorableError, naming the segment, if the length of one of `texts` is past the limit."""
        for role, texts in (("reference", self.pairs.right), ("hypothesis", self.pairs.left)):
            if (too_long := np.flatnonzero(lengths[texts] > limit)).size:
                segment, length = self.pairs.segments[self.pairs.owners[too_long[0]]], lengths[texts[too_long[0]]]
                reason = f"segment {segment + 1} has a {role} of {length:,} {unit}, and the limit is {limit:,}"
                raise UnscorableError(reason, f"references[{segment}]" if role == "reference" else "systems")

    def cased_texts(self, *, fold: bool = False) -> list[str]:
        """The distinct texts, in lower case if `fold` or the options say so."""
        return [text.lower() for text in self.texts] if fold or self.options.lowercase else self.texts

    def words(self, tokenizer: TokenizerName | None = None, *, fold: bool = False) -> Words:
        """The distinct texts as tokens, by the options' tokenizer unless another is named."""
        key = tokenizer or self.options.word_tokenizer, fold or self.options.lowercase
        if key not in self._words:
            self._words[key] = tokenize(self.cased_texts(fold=fold), key[0])
        return self._words[key]

    def cached(self, compute: "Callable[[Corpus], T]") -> T:
        """`compute(self)`, worked out once for all the metrics that ask for it."""
        if compute not in self._results:
            self._results[compute] = compute(self)
        result: T = self._results[compute]
        return result


class Pairs:
    """Each distinct hypothesis paired with each reference of its segment. Texts are indices into `Corpus.texts`.

    Pair i compares the text `left[i]`, which is hypothesis number `owners[i]`, with the reference text `right[i]`.
    `firsts` has each hypothesis's first pair.
    """

    def __init__(self, hypotheses: IntArray, segments: IntArray, references: Tokens) -> None:
        self.hypotheses, self.segments, self.references = hypotheses, segments, references
        by_hypothesis = references.take(segments)
        self.owners, self.left, self.right = by_hypothesis.owners, hypotheses[by_hypothesis.owners], by_hypothesis.ids
        self.firsts, self._counts = by_hypothesis.starts, by_hypothesis.lengths

    def mean_reference_length(self, tokens: Tokens) -> FloatArray:
        """For each hypothesis, the mean number of tokens in its references."""
        return np.bincount(self.owners, tokens.lengths[self.right]) / self._counts

    def best(self, statistics: FloatArray, scores: FloatArray) -> FloatArray:
        """For each hypothesis, the statistics of its pair with the highest score; of equals, the first."""
        return statistics[np.lexsort((-scores, self.owners))[self.firsts]]

    def batches(self, tokens: Tokens) -> list[slice]:
        """Slices of the pairs, each with about `BATCH_TOKENS` tokens."""
        return list(batches(tokens.lengths[self.left] + tokens.lengths[self.right], BATCH_TOKENS))

    def compare(self, tokens: Tokens, scorer: Callable[..., Any]) -> IntArray:
        """For each pair, the result of one of rapidfuzz's integer scorers, such as the Levenshtein distance."""
        from rapidfuzz.process import cpdist  # slow to import

        results = np.zeros(len(self.left), dtype=np.int64)
        for batch in self.batches(tokens):
            left, right = tokens.take(self.left[batch]), tokens.take(self.right[batch])
            results[batch] = cpdist(left.as_lists(), right.as_lists(), scorer=scorer)
        return results
