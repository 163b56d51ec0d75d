"""METEOR (Banerjee and Lavie 2005) with exact matches, then stem matches, and no synonyms.

Words are aligned as nltk aligns them, and the parameters are those of the paper.
"""

import numpy as np

from app.metrics.corpus import Corpus
from app.metrics.metric import Metric, Settings, ratio
from app.metrics.options import Options
from app.metrics.rouge import MEAN_DETAILS, MEAN_SCORE, best_for_mean
from app.metrics.runs import sort_together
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


def _algorithm(options: Options) -> str | None:
    return STEMMERS.get(options.language.language or "")


def _stem_ids(vocabulary: list[str], options: Options) -> IntArray:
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
    return best_for_mean(corpus, f_mean * (1 - GAMMA * ratio(chunks, matches) ** BETA), precision, recall)


def _align(hypotheses: Tokens, references: Tokens, stages: tuple[IntArray, ...]) -> tuple[IntArray, IntArray]:
    """For each pair: the words matched, and the chunks of adjacent words that they fall into."""
    partners = np.full(len(hypotheses.ids), -1)
    unused = np.ones(len(references.ids), dtype=np.bool_)
    for forms in stages:
        words, positions = _by_pair_and_form(hypotheses, forms, partners < 0)
        offers, offer_positions = _by_pair_and_form(references, forms, unused)
        # The last occurrence of a form takes its last in the reference, the last but one the last but one, and so on.
        from_end = np.searchsorted(words, words, side="right") - np.arange(len(words))
        offer = np.searchsorted(offers, words, side="right") - from_end
        found = offer >= np.searchsorted(offers, words)
        partners[positions[found]] = offer_positions[offer[found]]
        unused[offer_positions[offer[found]]] = False

    owners, matched = hypotheses.owners, partners >= 0
    continues = matched[:-1] & (np.diff(partners) == 1) & (np.diff(owners) == 0)
    matches = np.bincount(owners[matched], minlength=len(hypotheses.lengths))
    return matches, matches - np.bincount(owners[1:][continues], minlength=len(matches))


def _by_pair_and_form(tokens: Tokens, forms: IntArray, wanted: BoolArray) -> tuple[IntArray, IntArray]:
    return sort_together(tokens.owners[wanted] * len(forms) + forms[tokens.ids[wanted]], np.flatnonzero(wanted))


def _settings(options: Options) -> Settings:
    algorithm = _algorithm(options)
    matching = {"match": "exact+stem", "stem": f"snowball-{algorithm}"} if algorithm else {"match": "exact"}
    return {"case": "lc", "tok": options.word_tokenizer, **matching, "alpha": ALPHA, "beta": BETA, "gamma": GAMMA}


METEOR = Metric(_statistics, MEAN_SCORE, _settings, MEAN_DETAILS)
