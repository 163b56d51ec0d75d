"""ROUGE-1, ROUGE-2 and ROUGE-L (Lin 2004): F1 against the best reference, as a mean over segments."""

import unicodedata
from collections.abc import Sequence
from functools import partial

import numpy as np
from rapidfuzz.distance import LCSseq

from app.metrics.corpus import Corpus
from app.metrics.metric import Metric, Settings, columns, percentage, ratio
from app.metrics.ngrams import pair_matches
from app.metrics.options import Options
from app.metrics.tokens import Tokens
from app.numeric.arrays import FloatArray, IntArray

# Statistics are a segment's score, precision and recall, then 1: their sums give means.
MEAN_SCORE = percentage(0, 3)
MEAN_DETAILS = {"precision": percentage(1, 3), "recall": percentage(2, 3)}


def best_for_mean(corpus: Corpus, scores: FloatArray, precision: FloatArray, recall: FloatArray) -> FloatArray:
    return corpus.pairs.best(columns(scores, precision, recall, np.ones_like(scores)), scores)


def _strip_punctuation(word: str) -> Sequence[str]:
    # By Unicode category, since vowel signs and accents are not letters to `isalnum`.
    marks = "" if word.isalnum() else "".join(mark for mark in word if unicodedata.category(mark)[0] in "PS")
    return word.strip(marks).split()


def _tokens(corpus: Corpus) -> Tokens:
    return corpus.words(fold=True).rewrite(_strip_punctuation).tokens


def _ngram_matches(corpus: Corpus) -> IntArray:
    return pair_matches(corpus.once(_tokens), corpus.pairs.left, corpus.pairs.right, 2)


def _best_f1(corpus: Corpus, matches: IntArray, totals: IntArray) -> FloatArray:
    hypothesis, reference = totals[corpus.pairs.left], totals[corpus.pairs.right]
    f1 = ratio(2 * matches, hypothesis + reference)
    return best_for_mean(corpus, f1, ratio(matches, hypothesis), ratio(matches, reference))


def _ngram_statistics(corpus: Corpus, order: int) -> FloatArray:
    return _best_f1(corpus, corpus.once(_ngram_matches)[:, order - 1], corpus.once(_tokens).ngram_totals(order)[:, -1])


def _subsequence_statistics(corpus: Corpus) -> FloatArray:
    tokens = corpus.once(_tokens)
    return _best_f1(corpus, corpus.pairs.compare(tokens, LCSseq.similarity), tokens.lengths)


def _settings(options: Options) -> Settings:
    return {"case": "lc", "tok": options.word_tokenizer, "punct": "no", "stem": "none"}


ROUGE_1 = Metric(partial(_ngram_statistics, order=1), MEAN_SCORE, _settings, MEAN_DETAILS)
ROUGE_2 = Metric(partial(_ngram_statistics, order=2), MEAN_SCORE, _settings, MEAN_DETAILS)
ROUGE_L = Metric(_subsequence_statistics, MEAN_SCORE, _settings, MEAN_DETAILS)
