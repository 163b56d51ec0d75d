import pytest

from app.metrics.catalog import METRICS
from app.scoring import schemas
from tests.support.api import places

S = "we sail at dawn today"
BODY = {
    "metrics": ["bleu", "ter", "chrf"],
    "systems": {"Đuro K.": [S, "red boat"]},
    "references": [[S, "we leave at dawn"], ["red boat in the old harbour"]],
}


def test_scores_come_with_signatures(api):
    results = api.post("/scores", BODY)["systems"]["Đuro K."]
    scores = {metric: result["score"] for metric, result in results.items()}
    assert scores == pytest.approx({"bleu": 56.4718, "ter": 38.0952, "chrf": 60.8538}, abs=1e-4)
    assert results["ter"]["signature"].startswith("metric:ter|nrefs:var|case:lc|tok:tercom|")
    assert results["ter"]["details"] == {"errors": 4, "reference_length": 10.5}
    assert results["ter"]["segment_scores"] is None


@pytest.mark.parametrize(
    ("hypothesis", "reference", "options", "bleu"),
    [
        ("我今天喝绿茶", "我今天喝红茶", {"target_language": "zh-Hans"}, 53.7285),
        ("我今天喝绿茶", "我今天喝红茶", {"target_language": "zh", "tokenizer": "13a"}, 0),
        (S.upper(), S, {"lowercase": True}, 100),
        (S.replace(" ", "\u2028"), S, {}, 100),
        ("", S, {}, 0),
    ],
)
def test_options_reach_the_metrics(api, hypothesis, reference, options, bleu):
    body = {"metrics": ["bleu"], "systems": {"it": [hypothesis]}, "references": [[reference]], **options}
    assert api.post("/scores", body)["systems"]["it"]["bleu"]["score"] == pytest.approx(bleu, abs=1e-4)


@pytest.mark.parametrize(
    ("test", "signed"), [("randomization", "bs:200|ar:200|seed:7"), ("bootstrap", "bs:200|seed:7")]
)
def test_everything_on_request(api, test, signed):
    report = {"segment_scores": True, "confidence_intervals": True, "baseline": "a", "samples": 200, "seed": 7}
    systems = dict.fromkeys("ab", (S, "red boat"))
    reply = api.post("/scores", BODY | report | {"metrics": list(METRICS), "systems": systems, "paired_test": test})
    assert list(reply["systems"]["b"]) == list(METRICS)
    for result in reply["systems"]["b"].values():
        assert (result["p_value"], result["difference"]) == (1, 0)
        assert result["confidence_interval"]["low"] < result["score"] < result["confidence_interval"]["high"]
        assert len(result["segment_scores"]) == 2
        assert signed in result["signature"]


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        ({"references": [[S], []]}, "references[1]", "segment 2 has no reference"),
        ({"references": [[" ", ""], [S]]}, "references[0]", "segment 1 has no reference"),
        ({"systems": {"it": [S, S, S]}}, "systems.it", "has 3 segments, but there are references for 2"),
        ({"systems": {"it": [S, "a " * 2001]}}, "systems", "segment 2 has a hypothesis of 2,001 tokens for TER"),
        ({"systems": {"it": [S, None]}}, "systems.it[1]", "string"),
        ({"systems": {"it": []}, "references": []}, None, "nothing to score"),
        ({"references": [S, S]}, "references[0]", "list"),
        ({"metrics": ["comet"]}, "metrics[0]", "'chrf++'"),
        ({"tokenizer": "mecab"}, "tokenizer", "'13a'"),
        ({"target_language": "Croatian"}, "target_language", "BCP 47"),
        ({"baseline": "nobody"}, "baseline", "'nobody' is not one of the systems"),
    ],
)
def test_refusals_name_the_place_and_the_cause(api, change, field, cause):
    problem = api.refused(422, "POST", "/scores", BODY | change)
    assert places(problem) == [(None, field)]
    assert cause in problem["detail"]


@pytest.mark.parametrize(
    ("limit", "count"),
    [("MAX_COMPARED_PAIRS", "3"), ("MAX_COMPARED_CHARACTERS", "114"), ("MAX_RESAMPLED_SEGMENTS", "2,000")],
)
def test_too_much_work_is_refused(api, monkeypatch, limit, count):
    monkeypatch.setattr(schemas, limit, 2)
    detail = api.refused(422, "POST", "/scores", BODY | {"confidence_intervals": True})["detail"]
    assert f"there are {count} " in detail
    assert "the limit is 2;" in detail
