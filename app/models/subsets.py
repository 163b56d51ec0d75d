"""Parts of a project's evidence, for holding data out. Words keep their numbers."""

from dataclasses import replace
from itertools import compress

import numpy as np

from app.models.evidence import Clicks, Evidence, Sentences, Translations, Verdicts, WordTests
from app.numeric.arrays import BoolArray, IntArray


def select_sentences(evidence: Evidence, kept: BoolArray) -> Evidence:
    """Those sentences, numbered anew in the same order, with their clicks, verdicts and translations."""
    sentences, translations = evidence.sentences, evidence.translations
    clicks = _select_clicks(evidence.clicks, kept[evidence.clicks.sentence])
    verdicts = select_verdicts(evidence, kept[evidence.verdicts.sentence]).verdicts
    translated, number = kept[translations.sentence], kept.cumsum() - 1
    return replace(
        evidence,
        sentences=Sentences(
            sentences.words[kept],
            sentences.features[kept],
            sentences.feature_names,
            list(compress(sentences.domains, kept)),
            list(compress(sentences.references, kept)),
        ),
        clicks=replace(clicks, sentence=number[clicks.sentence]),
        verdicts=replace(verdicts, sentence=number[verdicts.sentence]),
        translations=Translations(
            translations.translator[translated],
            number[translations.sentence[translated]],
            list(compress(translations.texts, translated)),
        ),
    )


def select_verdicts(evidence: Evidence, kept: BoolArray) -> Evidence:
    verdicts = evidence.verdicts
    rows = Verdicts(verdicts.translator[kept], verdicts.sentence[kept], verdicts.acceptable[kept], verdicts.score[kept])
    return replace(evidence, verdicts=rows)


def as_question(evidence: Evidence, *, with_clicks: bool) -> Evidence:
    """What can be known of these sentences before anyone translates them."""
    tests, none = evidence.word_tests, np.zeros(0, dtype=np.int64)
    return replace(
        select_verdicts(evidence, np.zeros_like(evidence.verdicts.acceptable)),
        clicks=_select_clicks(evidence.clicks, np.full(len(evidence.clicks.sentence), with_clicks)),
        word_tests=WordTests(none, tests.asked[:0], tests.unknown[:0], none, none),
        translations=Translations(none, none, []),
    )


def question_for(question: Evidence, translators: IntArray) -> Evidence:
    """The same question of just those translators, who are numbered anew in the order given."""
    clicks = question.clicks
    if len(clicks.translator):
        number = np.full(question.translator_count, -1)
        number[translators] = np.arange(len(translators))
        clicks = _select_clicks(replace(clicks, translator=number[clicks.translator]), number[clicks.translator] >= 0)
    return replace(question, translator_count=len(translators), clicks=clicks)


def _select_clicks(clicks: Clicks, kept: BoolArray) -> Clicks:
    return Clicks(clicks.translator[kept], clicks.sentence[kept], clicks.asked[kept], clicks.unknown[kept])
