"""ROUGE-1, ROUGE-2 and ROUGE-L (Lin 2004), as F1 scores.

    ROUGE = 100 · 2m / (h + r)

For ROUGE-N, m counts the n-grams that hypothesis and reference share, and h and r the n-grams of each. For ROUGE-L, m
is the length of their longest common subsequence, and h and r are their lengths. The corpus score is the mean over
segments, each against its best reference.
"""

import unicodedata
from collections.abc import Sequence
from functools import partial

from rapidfuzz.distance import LCSseq

from app.metrics.base import MACRO_DETAILS, MACRO_SCORE, Metric, Settings, macro_statistics, ratio
from app.metrics.corpus import Corpus
from app.metrics.ngrams import pair_matches
from app.metrics.tokenizers import TextOptions
from app.metrics.tokens import Tokens
from app.numeric.arrays import FloatArray, IntArray


def _strip_punctuation(word: str) -> Sequence[str]:
    # By Unicode category, since vowel signs and accents are not letters to `isalnum`.
    marks = "" if word.isalnum() else "".join(mark for mark in word if unicodedata.category(mark)[0] in "PS")
    return word.strip(marks).split()


def _tokens(corpus: Corpus) -> Tokens:
    return corpus.words(fold=True).rewrite(_strip_punctuation).tokens


def _ngram_matches(corpus: Corpus) -> IntArray:
    return pair_matches(corpus.cached(_tokens), corpus.pairs.left, corpus.pairs.right, 2)


def _best_f1(corpus: Corpus, matches: IntArray, totals: IntArray) -> FloatArray:
    hypothesis, reference = totals[corpus.pairs.left], totals[corpus.pairs.right]
    f1 = ratio(2 * matches, hypothesis + reference)
    return macro_statistics(corpus, f1, ratio(matches, hypothesis), ratio(matches, reference))


def _ngram_statistics(corpus: Corpus, order: int) -> FloatArray:
    return _best_f1(
        corpus, corpus.cached(_ngram_matches)[:, order - 1], corpus.cached(_tokens).ngram_totals(order)[:, -1]
    )


def _subsequence_statistics(corpus: Corpus) -> FloatArray:
    tokens = corpus.cached(_tokens)
    return _best_f1(corpus, corpus.pairs.compare(tokens, LCSseq.similarity), tokens.lengths)


def _settings(options: TextOptions) -> Settings:
    return {"case": "lc", "tok": options.tokenizer_signature, "punct": "no", "stem": "none"}


ROUGE_1 = Metric(partial(_ngram_statistics, order=1), MACRO_SCORE, _settings, MACRO_DETAILS)
ROUGE_2 = Metric(partial(_ngram_statistics, order=2), MACRO_SCORE, _settings, MACRO_DETAILS)
ROUGE_L = Metric(_subsequence_statistics, MACRO_SCORE, _settings, MACRO_DETAILS)
