from wordfreq import zipf_frequency

from tests.support.api import places


def made_up(test):
    return [word for word in test["words"] if not zipf_frequency(word, "en")]


def test_a_test_differs_each_time_and_keeps_its_secret(crowd):
    first, second = (crowd.post("/word-tests", {"translator": "a"}) for _ in range(2))
    assert (len(first["words"]), len(made_up(first))) == (40, 10)
    assert not set(first["words"]) & set(second["words"])
    assert first.keys() == {"id", "translator", "words", "result", "created_at"}


def test_a_test_is_answered_once(crowd):
    test = crowd.post("/word-tests", {"translator": "a"})
    path, real = f"/word-tests/{test['id']}", next(word for word in test["words"] if word not in made_up(test))
    assert places(crowd.refused(422, "POST", f"{path}/answer", {"unknown": [real, "not-asked"]})) == [
        (None, "unknown[1]")
    ]
    assert crowd.items("/word-tests", answered=False) == [test]

    answered = crowd.post(f"{path}/answer", {"unknown": [real.upper(), *made_up(test)[2:]]})
    assert answered["result"].items() >= {"real_words_known": 29, "made_up_words_claimed": 2}.items()
    assert crowd.items("/word-tests", translator="a", answered=True) == [crowd.get(path)] == [answered]
    crowd.refused(409, "POST", f"{path}/answer", {"unknown": []})


def test_an_answer_counts_at_once_and_exposes_overclaiming(crowd):
    for translator, honest in (("a", False), ("b", True)):
        test = crowd.post("/word-tests", {"translator": translator})
        crowd.post(f"/word-tests/{test['id']}/answer", {"unknown": made_up(test) if honest else []})
    queue = crowd.post("/queue", {"sentence": "s1"})["queue"]
    assert [entry["translator"] for entry in queue] == ["b", "c", "a"]
    assert "claimed 10 of 10 made-up words" in queue[2]["reasons"]
    assert [each["flags"] for each in crowd.items("/abilities")] == [["overclaiming"], [], []]

    crowd.delete(f"/word-tests/{test['id']}")
    assert crowd.get("/translators/b")["abilities"]["prior"]


def test_a_language_that_cannot_have_one_says_so(api):
    project = api.new_project("sw")
    project.save("translators", {"id": "a"})
    assert "no built-in word list" in project.refused(422, "POST", "/word-tests", {"translator": "a"})["detail"]
    assert "cannot have a word test" in project.get()["notices"][-1]


def test_a_test_belongs_to_its_project(api, crowd):
    test = crowd.post("/word-tests", {"translator": "a"})
    api.new_project().refused(404, "POST", f"/word-tests/{test['id']}/answer", {"unknown": []})
    assert places(crowd.refused(422, "POST", "/word-tests", {"translator": "nobody"})) == [(None, "translator")]
