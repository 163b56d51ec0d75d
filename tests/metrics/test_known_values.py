"""Worked examples, and the inputs that other scorers get wrong."""

import math
import unicodedata

import pytest
import snowballstemmer

from app.metrics.catalog import METRICS
from app.metrics.corpus import MAX_SEGMENT_CHARACTERS
from app.metrics.errors import UnscorableError
from app.metrics.meteor import STEMMERS
from app.metrics.systems import ReportOptions, score_systems
from app.metrics.ter import MAX_TER_TOKENS
from app.metrics.tokenizers import TextOptions
from tests.metrics.samples import score

S = "we sail at dawn today"
CROATIAN = "Učenik čita kod kuće"
ROUGES = ["rouge_1", "rouge_2", "rouge_l"]
ERROR_RATES = ["ter", "wer", "per"]

KNOWN = {
    "empty hypothesis": ([""], [[S]], None, dict.fromkeys(METRICS, 0) | dict.fromkeys(ERROR_RATES, 100)),
    "references differ in number": (
        [S, "red boat"],
        [[S, "we leave at dawn"], ["red boat in the old harbour"]],
        None,
        {"bleu": 56.4718, "ter": 38.0952, "chrf": 60.8538},
    ),
    "blank reference beside a real one": (["we sail"], [[" ", "we sail at dawn", ""]], None, {"ter": 50, "wer": 50}),
    "line separator": ([S.replace(" ", "\u2028", 1)], [[S]], None, {"bleu": 100, "wer": 0, "ter": 0, "chrf": 100}),
    "no-break space": ([S.replace(" ", "\u00a0")], [[S]], None, {"bleu": 100, "wer": 0, "ter": 0, "chrf++": 100}),
    "Chinese": (["我今天喝绿茶"], [["我今天喝红茶"]], "zh", {"bleu": 53.7285, "ter": 16.6667, "rouge_1": 83.3333}),
    "Korean has spaces": (["나는 녹차를 마신다"], [["나는 홍차를 마신다"]], "ko", {"wer": 12.5, "ter": 33.3333}),
    "Thai vowel signs": (["กิน"], [["กัน"]], "th", {"rouge_1": 66.6667}),
    "Cyrillic": (["добар дан"], [["добар дан"]], None, dict.fromkeys(ROUGES, 100)),
    "diacritics": (["kuća"], [["kuča"]], None, dict.fromkeys(ROUGES, 0)),
    "punctuation beyond ASCII": (["„Dobar dan“ …"], [["dobar dan"]], None, dict.fromkeys(ROUGES, 100)),
    "Hindi full stop": (["यह घर है।"], [["यह घर है"]], "hi", dict.fromkeys(ROUGES, 100)),
    "shorter than the highest order": (["dobar dan"], [["dobar dan"]], None, {"nist": 1, "bleu": 0}),
    "decomposed": ([unicodedata.normalize("NFD", CROATIAN)], [[CROATIAN]], None, {"bleu": 100, "chrf": 100, "ter": 0}),
    "more errors than words": (["go go go"], [["stop"]], None, dict.fromkeys(ERROR_RATES, 300)),
    "one shift": (["today we sail at dawn"], [[S]], None, {"ter": 20, "wer": 40, "per": 0, "f_measure": 100}),
    "case": ([S.upper()], [[S]], None, {"bleu": 0, "chrf": 0, "wer": 100, "ter": 0, "rouge_l": 100, "meteor": 99.6}),
    "Croatian stems": (["velike kuće"], [["velika kuća"]], "hr", {"meteor": 93.75}),
    "no stemmer": (["boats"], [["boat"]], "sw", {"meteor": 0}),
}


@pytest.mark.parametrize(("hypotheses", "references", "language", "expected"), KNOWN.values(), ids=KNOWN)
def test_known_values(hypotheses, references, language, expected):
    found = {metric: score(metric, hypotheses, references, target_language=language).score for metric in expected}
    assert found == pytest.approx(expected, abs=5e-5)


def test_segment_bleu_of_a_short_perfect_match_is_exactly_100():
    result = score("bleu", ["dobar dan"], [["dobar dan"]])
    assert result.segment_scores == [100]
    assert "|eff:yes|" in result.segment_signature


def test_f_measure_and_per_by_hand():
    # segment 1: "the" counts once, so 3 of 4 words match 3 of 6. segment 2 takes its second reference: 2 of 3, 2 of 2.
    hypotheses = ["the the boat red", "we sail today"]
    references = [["the red boat is in port"], ["we leave at dawn", "we sail"]]
    f_measure, per = score("f_measure", hypotheses, references), score("per", hypotheses, references)
    assert f_measure.details == pytest.approx({"precision": 100 * 5 / 7, "recall": 100 * 5 / 8})
    assert f_measure.score == pytest.approx(100 * (5 / 7 * 5 / 8) / ((5 / 7 + 5 / 8) / 2))
    assert f_measure.segment_scores == pytest.approx([60, 80])
    assert per.details == {"errors": (6 - 3) + (3 - 2), "reference_length": 6 + 2}
    assert per.score == 50


def test_wer_takes_the_reference_with_the_lowest_rate():
    assert score("wer", ["a b c"], [["a b", "a b c d e"]]).score == 40


def test_nist_pools_its_weights_and_takes_the_mean_reference_length():
    # Of 6 reference words, "a" is 2 and "0" is 1. "a 0" follows one of the two "a". The length is 2 of a mean of 3.
    unigrams, bigrams = (math.log2(6 / 2) + math.log2(6 / 1)) / 2, math.log2(2 / 1)
    assert score("nist", ["a 0"], [["a 0", "a b c d"]]).score == pytest.approx((unigrams + bigrams) * 0.5)
    assert score("nist", ["0 b"], [["0 b"]]).score == 1


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize("text", ["?!", "<skipped>", "\u200b", "\ud800", "\0"])
def test_texts_without_words_give_numbers(metric, text):
    for hypothesis, reference in [(text, text), (text, S), (S, text), ("", text)]:
        result = score(metric, [hypothesis], [[reference]])
        assert all(map(math.isfinite, [result.score, *result.segment_scores, *result.details.values()]))


def test_ter_of_a_thousand_words():
    words = [f"w{number}" for number in range(1000)]
    moved = words[:100] + words[120:125] + words[100:120] + words[125:900] + ["new"] + words[901:]
    assert score("ter", [" ".join(moved)], [[" ".join(words)]]).details["errors"] == 2


@pytest.mark.parametrize(
    ("metric", "hypotheses", "references", "message"),
    [
        ("bleu", [S, S], [[S], []], "segment 2 has no reference"),
        ("bleu", [S, S], [["", " \u00a0\n"], [S]], "segment 1 has no reference"),
        ("bleu", [S, S, S], [[S], [S]], "'it' has 3 segments, but there are references for 2"),
        ("bleu", [], [], "nothing to score"),
        (
            "bleu",
            [S, "a" * (MAX_SEGMENT_CHARACTERS + 1)],
            [[S], [S]],
            "segment 2 has a hypothesis of 50,001 characters.* 50,000",
        ),
        (
            "ter",
            [S, S],
            [[S], [S, "a " * (MAX_TER_TOKENS + 1)]],
            "segment 2 has a reference of 2,001 tokens for TER.* 2,000",
        ),
    ],
)
def test_refusals_name_the_cause(metric, hypotheses, references, message):
    with pytest.raises(UnscorableError, match=message):
        score(metric, hypotheses, references)


def test_an_unknown_baseline_is_refused():
    with pytest.raises(UnscorableError, match="baseline 'b'"):
        score_systems(["bleu"], {"a": [S]}, [[S]], TextOptions(), ReportOptions(baseline="b"))


@pytest.mark.parametrize(
    ("metric", "options", "settings"),
    [
        ("bleu", {}, "case:mixed|tok:13a|eff:no|smooth:exp"),
        ("nist", {"lowercase": True, "target_language": "ja"}, "case:lc|tok:char|order:5"),
        ("chrf++", {}, "case:mixed|eff:yes|nc:6|nw:2|space:no"),
        ("ter", {"target_language": "zh"}, "case:lc|tok:char|norm:no|punct:yes|asian:no"),
        ("meteor", {"target_language": "de-AT"}, "case:lc|tok:13a|match:exact+stem|stem:snowball-german|alpha:0.9"),
        ("meteor", {"target_language": "sw"}, "case:lc|tok:13a|match:exact|alpha:0.9"),
    ],
)
def test_signatures_name_the_settings(metric, options, settings):
    assert score(metric, [S], [[S, S]], **options).signature.startswith(f"metric:{metric}|nrefs:2|{settings}|")
    assert "|nrefs:var|" in score(metric, [S, S], [[S, S], [S]], **options).signature


def test_every_stemmer_exists():
    assert set(STEMMERS.values()) <= set(snowballstemmer.algorithms())
