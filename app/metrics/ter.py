"""Translation edit rate (Snover et al. 2006): insertions, deletions, substitutions and shifts of whole phrases."""

import math

import numpy as np

from app.metrics.corpus import Corpus
from app.metrics.limits import MAX_TER_TOKENS
from app.metrics.metric import Metric, columns
from app.metrics.names import TokenizerName
from app.metrics.ngrams import pair_matches
from app.metrics.options import Options
from app.metrics.shifts import distances_while_shifting
from app.metrics.tokens import Tokens
from app.metrics.word_rates import ERROR_DETAILS, error_rate
from app.numeric.arrays import BoolArray, FloatArray


def _tokenizer(options: Options) -> TokenizerName:
    return "char" if options.is_unspaced else "none"


def _tokens(corpus: Corpus) -> Tokens:
    return corpus.words(_tokenizer(corpus.options), fold=True).tokens


def within_limit(corpus: Corpus) -> BoolArray:
    """For each hypothesis as given, whether it and its references are short enough."""
    too_long, pairs = _tokens(corpus).lengths > MAX_TER_TOKENS, corpus.pairs
    return np.isin(corpus.rows, pairs.owners[too_long[pairs.left] | too_long[pairs.right]], invert=True)


def _statistics(corpus: Corpus) -> FloatArray:
    """The fewest edits to any reference, and the mean length of the references."""
    tokens, pairs = _tokens(corpus), corpus.pairs
    corpus.refuse_longer(tokens.lengths, MAX_TER_TOKENS, "tokens for TER")
    # No shift mends a word that the other side lacks. That floor rules out most searches before they start.
    longer = np.maximum(tokens.lengths[pairs.left], tokens.lengths[pairs.right])
    floors = longer - pair_matches(tokens, pairs.left, pairs.right, 1)[:, 0]
    searches = np.column_stack([pairs.owners, pairs.left, pairs.right, floors])[np.argsort(floors)]
    texts, fewest = tokens.as_lists(), [math.inf] * len(pairs.hypotheses)
    for owner, left, right, floor in searches.tolist():
        shifts, search = 0, distances_while_shifting(texts[left], texts[right])
        while shifts + floor < fewest[owner] and (distance := next(search, None)) is not None:
            fewest[owner] = min(fewest[owner], shifts + distance)
            shifts += 1
    return columns(np.array(fewest), pairs.mean_reference_length(tokens))


TER = Metric(
    _statistics,
    error_rate,
    lambda options: {"case": "lc", "tok": _tokenizer(options)},
    ERROR_DETAILS,
    higher_is_better=False,
)
