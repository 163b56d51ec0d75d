"""METEOR (Banerjee and Lavie 2005) with exact matches, then stem matches, and no synonyms.

    METEOR = 100 · F · (1 − γ · (chunks / matches)^β)
    F      = P · R / (α · P + (1 − α) · R)

P and R are the precision and recall of matched words, and a chunk is a run of matches that is adjacent in both texts.
Words are aligned as nltk aligns them, and the parameters are the paper's. The corpus score is the mean over segments,
each against its best reference.
"""

import numpy as np

from app.metrics.base import MACRO_DETAILS, MACRO_SCORE, Metric, Settings, macro_statistics, ratio
from app.metrics.corpus import Corpus
from app.metrics.ragged import sort_together
from app.metrics.tokenizers import TextOptions
from app.metrics.tokens import Tokens, number_words
from app.numeric.arrays import BoolArray, FloatArray, IntArray

ALPHA, BETA, GAMMA = 0.9, 3, 0.5

# Snowball's algorithms by language. Its Serbian rules serve for Croatian and Bosnian too.
STEMMERS = {
    "ar": "arabic", "bs": "serbian", "ca": "catalan", "cs": "czech", "da": "danish", "de": "german", "el": "greek",
    "en": "english", "eo": "esperanto", "es": "spanish", "et": "estonian", "eu": "basque", "fa": "persian",
    "fi": "finnish", "fr": "french", "ga": "irish", "hi": "hindi", "hr": "serbian", "hu": "hungarian",
    "hy": "armenian", "id": "indonesian", "it": "italian", "lt": "lithuanian", "nb": "norwegian", "ne": "nepali",
    "nl": "dutch", "nn": "norwegian", "no": "norwegian", "pl": "polish", "pt": "portuguese", "ro": "romanian",
    "ru": "russian", "sr": "serbian", "st": "sesotho", "sv": "swedish", "ta": "tamil", "tr": "turkish",
    "uk": "ukrainian", "yi": "yiddish",
}  # fmt: skip


def _algorithm(options: TextOptions) -> str | None:
    from app.languages import base_code  # slow to import

    return STEMMERS.get(base_code(options.target_language or "en"))


def _stem_ids(vocabulary: list[str], options: TextOptions) -> IntArray:
    import snowballstemmer  # slow to import

    algorithm = _algorithm(options)
    stems = snowballstemmer.stemmer(algorithm).stemWords(vocabulary) if algorithm else vocabulary
    return number_words([stems])[0].ids


def _statistics(corpus: Corpus) -> FloatArray:
    (tokens, vocabulary), pairs = corpus.words(fold=True), corpus.pairs
    stages = np.arange(len(vocabulary)), _stem_ids(vocabulary, corpus.options)
    matches, chunks = np.zeros((2, len(pairs.left)))
    for batch in pairs.batches(tokens):
        matches[batch], chunks[batch] = _align(tokens.take(pairs.left[batch]), tokens.take(pairs.right[batch]), stages)
    precision, recall = ratio(matches, tokens.lengths[pairs.left]), ratio(matches, tokens.lengths[pairs.right])
    f_mean = ratio(precision * recall, ALPHA * precision + (1 - ALPHA) * recall)
    return macro_statistics(corpus, f_mean * (1 - GAMMA * ratio(chunks, matches) ** BETA), precision, recall)


def _align(hypotheses: Tokens, references: Tokens, stages: tuple[IntArray, ...]) -> tuple[IntArray, IntArray]:
    """For each pair: the words matched, and the chunks of adjacent words that they fall into."""
    alignment = np.full(len(hypotheses.ids), -1)
    unused = np.ones(len(references.ids), dtype=np.bool_)
    for forms in stages:
        words, positions = _by_pair_and_form(hypotheses, forms, alignment < 0)
        candidates, candidate_positions = _by_pair_and_form(references, forms, unused)
        # The last occurrence of a form takes its last in the reference, the last but one the last but one, and so on.
        from_end = np.searchsorted(words, words, side="right") - np.arange(len(words))
        candidate = np.searchsorted(candidates, words, side="right") - from_end
        found = candidate >= np.searchsorted(candidates, words)
        alignment[positions[found]] = candidate_positions[candidate[found]]
        unused[candidate_positions[candidate[found]]] = False

    owners, matched = hypotheses.owners, alignment >= 0
    continues = matched[:-1] & (np.diff(alignment) == 1) & (np.diff(owners) == 0)
    matches = np.bincount(owners[matched], minlength=len(hypotheses.lengths))
    return matches, matches - np.bincount(owners[1:][continues], minlength=len(matches))


def _by_pair_and_form(tokens: Tokens, forms: IntArray, wanted: BoolArray) -> tuple[IntArray, IntArray]:
    """A sorted key of pair and form for each wanted token, and the tokens' positions in that order."""
    return sort_together(tokens.owners[wanted] * len(forms) + forms[tokens.ids[wanted]], np.flatnonzero(wanted))


def _settings(options: TextOptions) -> Settings:
    algorithm = _algorithm(options)
    matching = {"match": "exact+stem", "stem": f"snowball-{algorithm}"} if algorithm else {"match": "exact"}
    return {"case": "lc", "tok": options.tokenizer_signature, **matching, "alpha": ALPHA, "beta": BETA, "gamma": GAMMA}


METEOR = Metric(_statistics, MACRO_SCORE, _settings, MACRO_DETAILS)
