"""Where a default differs from sacrebleu's, as docs/scoring.md lists it, and the way to sacrebleu's figure."""

import unicodedata

import pytest
from sacrebleu.metrics import BLEU, CHRF, TER

from tests.metrics.samples import score

JAPANESE = "今日は夜明けに港から出航します。", "今日の夜明けに港から出航します。"
KOREAN = "우리는 오늘 새벽에 항구에서 출항합니다.", "우리는 오늘 새벽에 항구에서 떠납니다."
CHINESE = "我们 今天 黎明 从 港口 起航", "我们 明天 黎明 从 港口 起航"
THAI = "เรา ออก เรือ ตอน รุ่งสาง วันนี้", "เรา ออก เรือ ตอน รุ่งสาง พรุ่งนี้"
PEERS = {"bleu": BLEU, "chrf": CHRF, "chrf++": lambda: CHRF(word_order=2), "ter": TER}


def entries(signature):
    return dict(entry.split(":") for entry in str(signature).split("|"))


@pytest.mark.parametrize("metric", PEERS)
def test_a_signature_has_each_of_sacrebleus_entries(metric):
    peer = PEERS[metric]()
    peer.corpus_score(["a b"], [["a b"], ["a c"]])
    theirs, ours = entries(peer.get_signature()), entries(score(metric, ["a b"], [["a b", "a c"]]).signature)
    assert theirs.keys() - ours.keys() == {"version"}
    assert ours.keys() - theirs.keys() == {"metric", "unicode", "dragoman"}
    assert {name: ours.get(name) for name in theirs} == theirs | {"version": None}


@pytest.mark.parametrize(
    ("language", "texts", "tokenizer"),
    [("ja", JAPANESE, "ja-mecab"), ("ko", KOREAN, "ko-mecab"), ("th", THAI, "13a"), ("yue", CHINESE, "13a")],
)
def test_naming_the_tokenizer_gives_sacrebleus_bleu_for_the_language(language, texts, tokenizer):
    hypothesis, reference = texts
    theirs = pytest.approx(BLEU(trg_lang=language).corpus_score([hypothesis], [[reference]]).score)
    assert score("bleu", [hypothesis], [[reference]], target_language=language).score != theirs
    assert score("bleu", [hypothesis], [[reference]], target_language=language, tokenizer=tokenizer).score == theirs


def test_naming_no_language_gives_sacrebleus_ter_for_a_script_without_spaces():
    hypothesis, reference = JAPANESE
    assert score("ter", [hypothesis], [[reference]], target_language="ja").score == pytest.approx(100 / 16)
    assert score("ter", [hypothesis], [[reference]]).score == TER().corpus_score([hypothesis], [[reference]]).score


@pytest.mark.parametrize("metric", PEERS)
def test_sacrebleu_agrees_once_its_texts_are_normalised(metric):
    composed, peer = "Učenik čita kod kuće", PEERS[metric]()
    decomposed = unicodedata.normalize("NFD", composed)
    ours = pytest.approx(score(metric, [decomposed], [[composed]]).score)
    assert peer.corpus_score([decomposed], [[composed]]).score != ours
    assert peer.corpus_score([composed], [[composed]]).score == ours


def test_a_blank_reference_is_what_none_is_to_sacrebleu():
    ours = score("ter", ["a b"], [["a b c d", ""]]).score
    assert TER().corpus_score(["a b"], [["a b c d"], [""]]).score != ours
    assert TER().corpus_score(["a b"], [["a b c d"], [None]]).score == ours
