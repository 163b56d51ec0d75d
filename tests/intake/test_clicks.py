import pytest

from tests.support.api import places

PAIR = {"translator": "a", "sentence": "s2"}


def test_knew_every_word_differs_from_not_asked(crowd):
    crowd.save("clicks", PAIR | {"unknown": []})
    assert crowd.get("/clicks/a/s2")["unknown"] == []
    crowd.refused(404, "GET", "/clicks/b/s2")


@pytest.mark.parametrize(
    ("sent", "stored"),
    [
        (["CAFE\u0301", "café"], ["café"]),
        (["survivors", "well-known"], ["well", "known", "survivors"]),
        (["a"], ["A"]),
        (["squall's"], ["squall's"]),
    ],
)
def test_words_are_matched_whatever_their_case_or_accent_encoding(crowd, sent, stored):
    crowd.save("clicks", PAIR | {"unknown": sent})
    assert crowd.get("/clicks/a/s2")["unknown"] == stored


@pytest.mark.parametrize("word", ["ferry", "cafe", "well-read", ".", "caf"])
@pytest.mark.parametrize("field", ["unknown", "asked"])
def test_a_word_that_is_not_in_the_sentence_is_named(crowd, field, word):
    items = [PAIR | {"translator": "b", "unknown": []}, PAIR | {"unknown": []} | {field: [word]}]
    problem = crowd.refused(422, "POST", "/clicks", {"items": items})
    assert problem["detail"] == f"items[1].{field}: {word!r} is not a word of the sentence"
    assert crowd.items("/clicks") == []


def test_unknown_words_must_have_been_asked_even_where_asked_is_the_stored_one(crowd):
    crowd.save("clicks", PAIR | {"unknown": ["café"], "asked": ["serves", "café"]})
    assert places(crowd.refused(422, "POST", "/clicks", {"items": [PAIR | {"unknown": ["well"]}]})) == [(0, "unknown")]
    assert crowd.patch("/clicks/a/s2", {"unknown": []})["asked"] == ["café", "serves"]
    assert crowd.patch("/clicks/a/s2", {"unknown": ["well"], "asked": None})["asked"] is None
