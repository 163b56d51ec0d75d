import unicodedata

import pytest

from tests.support.api import places


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("en", "😀 𠮷 The well-known ferry, 3.5 km!", ["𠮷", "The", "well", "known", "ferry", "3.5", "km"]),
        ("zh", "我今天喝绿茶。", ["我", "今天", "喝", "绿茶"]),
        ("fa", "می\u200cخواهم بروم", ["می\u200cخواهم", "بروم"]),
        ("en", "?!", []),
    ],
)
def test_words_come_with_offsets_in_code_points(api, language, text, words):
    project = api.new_project(language)
    project.save("sentences", {"id": "s", "text": text})
    found = project.get("/sentences/s")["words"]
    assert [word["text"] for word in found] == [text[word["start"] : word["end"]] for word in found] == words


@pytest.mark.parametrize(
    ("collection", "fields"), [("clicks", {"unknown": []}), ("translations", {"text": "x"}), ("grades", {"score": 1})]
)
def test_text_is_fixed_once_work_refers_to_it(crowd, collection, fields):
    crowd.save(collection, {"translator": "a", "sentence": "s2"} | fields)
    items = [{"id": "s1", "text": "Free to change."}, {"id": "s2", "text": "Not so."}]
    assert places(crowd.refused(409, "POST", "/sentences", {"items": items})) == [(1, "text")]
    assert crowd.get("/sentences/s1")["text"].startswith("The ferry")
    assert places(crowd.refused(409, "PATCH", "/sentences/s2", {"text": "Not so."})) == [(None, "text")]

    assert crowd.patch("/sentences/s1", {"text": "Free to change."})["text"] == "Free to change."
    assert crowd.patch("/sentences/s2", {"domain": "food"})["domain"] == "food"
    assert crowd.save("sentences", {"id": "s2", "text": "A well-known cafe\u0301 serves the squall's survivors."})[
        "updated"
    ]


def test_clicks_outlast_a_normal_form_that_splits_into_other_words(api):
    text = "새 PC를 샀고 USB가 3개 있다"
    project = api.new_project("ko", "en")
    project.save("translators", {"id": "a"})
    project.save("sentences", {"id": "s", "text": text})
    project.save("clicks", {"translator": "a", "sentence": "s", "unknown": ["PC"]})
    words = project.patch("/sentences/s", {"text": unicodedata.normalize("NFD", text)})["words"]
    assert "PC" not in [word["text"] for word in words]
    assert project.send("POST", "/quotes", {"sentences": ["s"]}).status_code == 200
    assert [entry["translator"] for entry in project.post("/queue", {"sentence": "s"})["queue"]] == ["a"]


def test_references_and_domain_stay_until_cleared(project):
    project.save(
        "sentences", {"id": "s", "text": "Hi.", "references": ["Hallo."], "domain": "talk"}, {"id": "t", "text": "Ho."}
    )
    project.save("sentences", {"id": "s", "text": "Hi."})
    assert [(each["id"], each["references"]) for each in project.items("/sentences", domain="talk")] == [
        ("s", ["Hallo."])
    ]
    cleared = project.patch("/sentences/s", {"references": None, "domain": None})
    assert (cleared["references"], cleared["domain"]) == ([], None)
    assert places(project.refused(422, "PATCH", "/sentences/s", {"text": None})) == [(None, "text")]
