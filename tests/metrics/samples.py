"""Seeded test sets that look enough like translations for every branch of the metrics to matter."""

import random

from app.metrics.systems import ReportOptions, score_systems
from app.metrics.tokenizers import TextOptions

PLAIN = ["we", "sail", "sails", "sailing", "sailed", "at", "dawn", "the", "red", "boat", "boats", "old", "to", "a"]
PUNCTUATED = [*PLAIN, "We", "Dawn,", "boat.", "(red)", "3.5", "1,000", "9-5", "it's", "&amp;", "0", "„kuća“", "?", "-"]


def edited(words, vocabulary, rng):
    words = list(words)
    for _ in range(rng.randrange(5)):
        start = rng.randint(0, len(words))
        phrase = words[start : start + rng.randint(1, 4)]
        words[start : start + len(phrase)] = rng.choices(vocabulary, k=rng.randrange(3))
        if rng.random() < 0.5:
            place = rng.randint(0, len(words))
            words[place:place] = phrase
    return words


def make_test_set(seed, vocabulary=PUNCTUATED, segments=12, most_references=3):
    """Two systems, and one list of references for each segment."""
    rng = random.Random(seed)
    originals = [rng.choices(vocabulary, k=rng.randint(1, 16)) for _ in range(segments)]
    references = [
        [" ".join(edited(words, vocabulary, rng) or words) for _ in range(rng.randint(1, most_references))]
        for words in originals
    ]
    return {name: [" ".join(edited(words, vocabulary, rng)) for words in originals] for name in "ab"}, references


def as_streams(references):
    """References as sacrebleu takes them."""
    return [[texts[i] if i < len(texts) else None for texts in references] for i in range(max(map(len, references)))]


def score(metric, hypotheses, references, **options):
    results = score_systems(
        [metric], {"it": hypotheses}, references, TextOptions(**options), ReportOptions(segment_scores=True)
    )
    return results["it"][metric]
