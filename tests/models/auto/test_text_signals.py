import numpy as np
import pytest

from app.metrics.chrf import pair_scores
from app.models.auto import fit_auto, text_signals
from app.models.gather import SentenceRow, TranslationRow
from app.models.simulation import SimulatedCrowd
from tests.models.auto.projects import HARD, correlation, project

TRUTHS = SimulatedCrowd(0).sentences(30)
FILLERS = " ".join(SimulatedCrowd(0).sentences(50)).split()
ERROR_RATES = np.linspace(0.25, 0.7, 8)


def garbled(text, error_rate, rng):
    return " ".join(rng.choice(FILLERS) if rng.random() < error_rate else word for word in text.split())


def independent_work(rng):
    return [
        TranslationRow(person, sentence, garbled(text, rate, rng))
        for sentence, text in enumerate(TRUTHS)
        for person, rate in enumerate(ERROR_RATES)
    ]


def test_agreement_ranks_independent_translators_with_no_grade():
    fit = fit_auto(project(8, [HARD] * 30, translations=independent_work(np.random.default_rng(0))))
    assert correlation(fit.abilities["translation_ability"], -ERROR_RATES) > 0.85
    best, *_, worst = fit.model.profiles(fit.abilities)
    assert "agrees with other translators more than most, over 30 translations" in best.reasons
    assert "agrees with other translators less than most, over 30 translations" in worst.reasons


def test_people_who_paste_one_machine_translation_are_flagged_and_gain_nothing_from_agreeing():
    rng = np.random.default_rng(1)
    machine = [garbled(text, 0.6, rng) for text in TRUTHS]
    pasted = [TranslationRow(person, *row) for person in range(8, 14) for row in enumerate(machine)]
    fit = fit_auto(project(14, [HARD] * 30, translations=independent_work(rng) + pasted))
    ability = fit.abilities["translation_ability"]
    assert [profile.flags for profile in fit.model.profiles(fit.abilities)] == [[]] * 8 + [["copying"]] * 6
    assert ability[8:].max() < ability[:4].min()
    assert correlation(ability[:8], -ERROR_RATES) > 0.85


@pytest.mark.parametrize(("text", "copying"), [("Thank you very much.", False), ("京都の寺院は" * 4, True)])
def test_only_long_equal_texts_count_as_copies(text, copying):
    translations = [TranslationRow(person, sentence, text) for person in range(2) for sentence in range(10)]
    assert (
        text_signals.text_columns(project(2, [HARD] * 10, translations=translations))["copying"] > 0.8
    ).tolist() == [copying] * 2


def test_people_who_give_one_stock_answer_gain_nothing_from_agreeing():
    work = [row for row in independent_work(np.random.default_rng(4)) if row.translator < 2]
    junk = [TranslationRow(person, sentence, "n/a") for person in (2, 3) for sentence in range(30)]
    columns = text_signals.text_columns(project(4, [HARD] * 30, translations=work + junk))
    assert columns["agreement"][:2].min() > 0 > columns["agreement"][2:].max()


def test_ordinary_translations_are_a_reason_too():
    work = [TranslationRow(person, sentence, f"Ja, {sentence}.") for person in range(2) for sentence in range(3)]
    fit = fit_auto(project(3, [HARD] * 3, translations=work))
    reasons = [profile.reasons for profile in fit.model.profiles(fit.abilities)]
    assert reasons == [["about average, over 3 translations"]] * 2 + [["no evidence yet"]]


def test_references_rank_people_who_never_share_a_sentence():
    work = independent_work(np.random.default_rng(2))
    sentences = [SentenceRow(HARD, references=["Something else.", TRUTHS[row.sentence]]) for row in work]
    alone = [row._replace(sentence=number) for number, row in enumerate(work)]
    abilities = fit_auto(project(8, sentences, translations=alone)).abilities
    assert not abilities["agreement_count"].any()
    assert correlation(abilities["translation_ability"], -ERROR_RATES) > 0.85


@pytest.mark.parametrize(
    ("people", "peers"), [(1, 0), (2, 1), (5, 4), (14, 13), (15, 14), (300, text_signals.MAX_PEERS)]
)
def test_each_translation_meets_all_others_up_to_a_bound(monkeypatch, people, peers):
    compared = []

    def recording(texts, left, right):
        compared.extend((texts[own], texts[other]) for own, other in zip(left, right, strict=True))
        return pair_scores(texts, left, right)

    monkeypatch.setattr(text_signals, "pair_scores", recording)
    text_signals.text_columns(
        project(people, translations=[TranslationRow(person, 0, str(person)) for person in range(people)])
    )
    assert len(compared) == len(set(compared)) == people * peers
    assert all(own != other for own, other in compared)


def test_batches_change_nothing(monkeypatch):
    sentences = [SentenceRow(HARD, references=[truth, "Another."]) for truth in TRUTHS]
    evidence = project(8, sentences, translations=independent_work(np.random.default_rng(3)))
    whole = text_signals.text_columns(evidence)
    monkeypatch.setattr(text_signals, "_PAIRS_AT_ONCE", 101)
    assert all(column == pytest.approx(whole[name]) for name, column in text_signals.text_columns(evidence).items())
