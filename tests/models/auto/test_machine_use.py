from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from app.models.auto import fit_auto
from app.models.gather import SentenceRow, TranslationRow
from tests.models.auto.projects import HARD, project
from tests.models.auto.writing import TRUTHS, garbled, independent_work

PEOPLE = 12
STRAYING = {"same engine": 0.0, "edited": 0.1, "another engine": 0.22}
"""The share of the uploaded engine's words that each kind of paster's text lacks."""


def with_pasters(count, straying=0.0, seed=0):
    """The last `count` people paste. Everyone has all the sentences."""
    rng = np.random.default_rng(seed)
    engine = [garbled(text, 0.2, rng) for text in TRUTHS]
    pasted = [
        TranslationRow(person, sentence, garbled(text, straying, rng))
        for person in range(PEOPLE - count, PEOPLE)
        for sentence, text in enumerate(engine)
    ]
    sentences = [SentenceRow(HARD, machine_translations=[text]) for text in engine]
    honest = independent_work(rng, np.linspace(0.38, 0.5, PEOPLE - count))
    return project(PEOPLE, sentences, translations=honest + pasted)


def flagged(evidence):
    fit = fit_auto(evidence)
    return np.flatnonzero(fit.model.flags(fit.abilities)["machine_translation"]).tolist()


@pytest.mark.parametrize(
    ("kind", "count"), [("same engine", 0), ("same engine", 1), ("edited", 1), *product(STRAYING, [6, 9])]
)
def test_pasters_are_flagged_and_no_one_else_however_many_they_are(kind, count):
    assert flagged(with_pasters(count, STRAYING[kind])) == list(range(PEOPLE - count, PEOPLE))


def test_a_whole_crowd_can_be_flagged():
    assert flagged(with_pasters(PEOPLE)) == list(range(PEOPLE))


def test_pasters_rank_last_with_the_evidence_and_their_texts_are_no_agreement():
    fit = fit_auto(with_pasters(8, STRAYING["edited"]))
    ability = fit.abilities["translation_ability"]
    assert ability[4:].max() < ability[:4].min()
    assert fit.abilities["agreement_count"][4:].max() < 0.1 * fit.abilities["agreement_count"][:4].min()
    *_, own = similarity = fit.abilities["machine_similarity"]
    reason = fit.model.profiles(fit.abilities)[-1].reasons[0]
    assert f"a chrF of {own:.0f} in the 30 translations compared" in reason
    assert reason.endswith(f"independent work gets about {similarity[:4].mean():.0f}")


def test_post_editing_costs_no_flag_and_no_rank():
    wanted, unwanted = fit_auto(replace(with_pasters(6), post_editing=True)), fit_auto(with_pasters(6))
    assert not any(profile.flags for profile in wanted.model.profiles(wanted.abilities))
    assert (wanted.abilities["translation_ability"] - unwanted.abilities["translation_ability"])[6:].min() > 2
    assert wanted.abilities["agreement_count"][6:].max() < 1


def test_a_cleared_person_is_not_flagged_again():
    assert flagged(replace(with_pasters(3), cleared={"machine_translation": np.array([10])})) == [9, 11]


@pytest.mark.parametrize(("text", "count"), [("Vielen Dank.", 30), (TRUTHS[0], 2)])
def test_short_texts_or_few_are_no_evidence(text, count):
    sentences = [SentenceRow(HARD, machine_translations=[text])] * count
    assert flagged(project(1, sentences, translations=[TranslationRow(0, s, text) for s in range(count)])) == []
