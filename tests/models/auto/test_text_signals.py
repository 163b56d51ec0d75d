import numpy as np
import pytest

from app.metrics.chrf import pair_scores
from app.models.auto import fit_auto, similarity
from app.models.auto.similarity import MAX_PEERS, Similarities
from app.models.auto.text_signals import read_texts
from app.models.gather import ClickRow, SentenceRow, TranslationRow, gather_evidence
from app.models.simulation import SimulatedCrowd
from app.text.features import Featurizer
from app.text.words import word_key
from tests.models.auto.projects import HARD, correlation, project
from tests.models.auto.writing import ERROR_RATES, TRUTHS, garbled, independent_work


def text_columns(evidence):
    return read_texts(evidence).columns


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
    assert (text_columns(project(2, [HARD] * 10, translations=translations))["copying"] > 0.8).tolist() == [copying] * 2


def test_people_who_give_one_stock_answer_gain_nothing_from_agreeing():
    work = [row for row in independent_work(np.random.default_rng(4)) if row.translator < 2]
    junk = [
        TranslationRow(person, sentence, "n/a", measures={"repeated": 1}) for person in (2, 3) for sentence in range(30)
    ]
    columns = text_columns(project(4, [HARD] * 30, translations=work + junk))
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


@pytest.mark.parametrize(("people", "peers"), [(1, 0), (2, 1), (5, 4), (14, 13), (15, 14), (300, similarity.MAX_PEERS)])
def test_each_translation_meets_all_others_up_to_a_bound(monkeypatch, people, peers):
    compared = []

    def recording(texts, left, right, order):
        compared.extend((texts[own], texts[other]) for own, other in zip(left, right, strict=True))
        return pair_scores(texts, left, right, order)

    monkeypatch.setattr(similarity, "pair_scores", recording)
    text_columns(project(people, translations=[TranslationRow(person, 0, str(person)) for person in range(people)]))
    assert len(compared) == len(set(compared)) == people * peers
    assert all(own != other for own, other in compared)


def test_batches_change_nothing(monkeypatch):
    sentences = [SentenceRow(HARD, references=[truth, "Another."]) for truth in TRUTHS]
    evidence = project(8, sentences, translations=independent_work(np.random.default_rng(3)))
    whole = text_columns(evidence)
    monkeypatch.setattr(similarity, "_PAIRS_AT_ONCE", 101)
    assert all(column == pytest.approx(whole[name]) for name, column in text_columns(evidence).items())


def test_a_reason_counts_all_of_a_persons_translations_however_little_each_weighs():
    work = independent_work(np.random.default_rng(5))
    # The best one has a rival on 10 sentences, and is alone on the other 20.
    work = [row for row in work if row.sentence < 10 or row.translator == 0]
    fit = fit_auto(project(8, [HARD] * 30, translations=work))
    assert fit.abilities["agreement_count"][0] <= 10
    assert "agrees with other translators more than most, over 30 translations" in (
        fit.model.profiles(fit.abilities)[0].reasons
    )


def test_a_bilingual_who_never_clicks_rises_after_a_few_sentences_and_an_overclaimer_sinks():
    """Of ten people, the first two mark no word. The first writes well, and the second badly."""
    crowd = SimulatedCrowd(10)
    clicks = [
        ClickRow(person, sentence, [] if person < 2 else list(map(word_key, crowd.unknown_words(person, text))))
        for person in range(10)
        for sentence, text in enumerate(TRUTHS)
    ]
    work = independent_work(np.random.default_rng(6), [0.1, 0.8, *[0.45] * 8])
    before, after = (
        fit_auto(project(10, TRUTHS, clicks=clicks, translations=[row for row in work if row.sentence < count]))
        for count in (0, 6)
    )
    assert before.abilities["translation_ability"][0] == pytest.approx(before.abilities["translation_ability"][1])
    assert before.abilities["translation_ability"].argmax() > 1
    assert after.abilities["translation_ability"].argsort()[[-1, 0]].tolist() == [0, 1]
    assert after.abilities["fluent"][0] > 0.6 > 0.2 > after.abilities["fluent"][1]


def test_a_text_has_few_rivals_however_many_translate_its_sentence():
    rows = [TranslationRow(person, 0, f"text {person}") for person in range(1_000)]
    evidence = gather_evidence(Featurizer("und"), len(rows), [SentenceRow("One.")], translations=rows)
    assert set(np.bincount(Similarities.of(evidence).own)) == {MAX_PEERS}
