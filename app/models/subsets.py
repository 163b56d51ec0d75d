"""Parts of a project's evidence, for holding data out. Words keep their numbers."""

from dataclasses import replace
from itertools import compress

import numpy as np

from app.models.evidence import Evidence, Sentences, WordTests
from app.numeric.arrays import BoolArray, IntArray


def select_sentences(evidence: Evidence, kept: BoolArray) -> Evidence:
    """Returns the evidence on those sentences alone, numbered anew in the same order."""
    sentences, kept_texts = evidence.sentences, kept[evidence.translations.sentence]
    translations, comparisons = evidence.translations.select(kept_texts), evidence.text_comparisons
    clicks = evidence.clicks.select(kept[evidence.clicks.sentence])
    grades = evidence.grades.select(kept[evidence.grades.sentence])
    number = kept.cumsum() - 1
    return replace(
        evidence,
        sentences=Sentences(
            sentences.words[kept],
            sentences.features[kept],
            sentences.feature_names,
            list(compress(sentences.domains, kept)),
            list(compress(sentences.references, kept)),
            list(compress(sentences.machine_translations, kept)),
        ),
        clicks=replace(clicks, sentence=number[clicks.sentence]),
        grades=replace(grades, sentence=number[grades.sentence]),
        translations=replace(translations, sentence=number[translations.sentence]),
        text_comparisons=None if comparisons is None else comparisons.select(kept_texts),
    )


def select_verdicts(evidence: Evidence, kept: BoolArray) -> Evidence:
    """Returns the evidence with only the grades that those verdicts rest on."""
    grades = evidence.grades
    chosen = np.flatnonzero(grades.margin)[kept]
    return replace(evidence, grades=grades.select(np.isin(grades.pair, chosen)))


def only_verdicts(evidence: Evidence) -> Evidence:
    """Returns the evidence without the grades of translations that no majority has decided."""
    return select_verdicts(evidence, np.ones_like(evidence.verdicts.acceptable))


def as_question(evidence: Evidence, *, with_clicks: bool) -> Evidence:
    """Returns what can be known of these sentences before anyone translates them."""
    tests, none = evidence.word_tests, np.zeros(0, dtype=np.int64)
    return replace(
        select_verdicts(evidence, np.zeros_like(evidence.verdicts.acceptable)),
        clicks=evidence.clicks.select(np.full(len(evidence.clicks.sentence), with_clicks)),
        word_tests=WordTests(none, tests.asked[:0], tests.unknown[:0], none, none),
        translations=evidence.translations.select(np.zeros_like(evidence.translations.has_error)),
        text_comparisons=None,
    )


def question_for(question: Evidence, translators: IntArray) -> Evidence:
    """Returns the same question for just those translators, who are numbered anew in the order given."""
    clicks = question.clicks
    if len(clicks.translator):
        number = np.full(question.translator_count, -1)
        number[translators] = np.arange(len(translators))
        clicks = replace(clicks, translator=number[clicks.translator]).select(number[clicks.translator] >= 0)
    return replace(question, translator_count=len(translators), clicks=clicks)
