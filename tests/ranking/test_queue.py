import numpy as np
import pytest
from scipy.stats import spearmanr

from tests.support.api import places
from tests.support.crowds import name, post_simulated_crowd

TEXT = "The bailiff impounded the chattels of the insolvent debtor."
EVERY_WORD = TEXT.rstrip(".").split()
each_model = pytest.mark.parametrize("model", ["auto", "vktqp-d", "vktqp-i"])


def chances(project, **request):
    reply = project.post("/queue", {"limit": 100} | ({} if "sentence" in request else {"text": TEXT}) | request)
    return {entry["translator"]: entry["probability"] for entry in reply["queue"]}


@each_model
def test_before_any_training_the_queue_is_the_prior_and_says_so(crowd, model):
    crowd.patch("", {"model": model})
    reply = crowd.post("/queue", {"text": "?!"})
    assert reply["model"] == {"name": model, "version": 0, "calibrated": False}
    assert [(entry["translator"], entry["prior"]) for entry in reply["queue"]] == [(k, True) for k in "abc"]
    assert "prior only" in reply["notices"][0]


@each_model
def test_a_trained_queue_follows_the_true_chances(api, worker, model):
    project = api.new_project(model=model)
    crowd = post_simulated_crowd(project, grades=400)
    project.train()
    reply = project.post("/queue", {"text": TEXT, "limit": 100})
    assert (reply["model"], reply["notices"]) == ({"name": model, "version": 1, "calibrated": True}, [])
    found = chances(project)
    assert list(found.values()) == sorted(found.values(), reverse=True)
    assert spearmanr([found[name(k)] for k in range(crowd.size)], crowd.chances(TEXT)).statistic > 0.6
    assert list(chances(project, limit=3)) == list(found)[:3]


@each_model
def test_training_needs_no_data(api, worker, model):
    project = api.new_project("sw", model=model)
    assert project.train()["data"]["translators"] == 0
    assert project.post("/queue", {"text": "Habari za asubuhi."})["queue"] == []


@pytest.fixture
def trained(api, worker, request):
    project = api.new_project(model=getattr(request, "param", "auto"))
    post_simulated_crowd(project, size=10, sentences=20, each=10)
    project.train()
    return project


@pytest.mark.parametrize("trained", ["auto", "vktqp-d"], indirect=True)
def test_clicks_on_the_sentence_count_whether_sent_or_stored(trained):
    before = chances(trained)
    sent = chances(trained, clicks=[{"translator": "t001", "unknown": EVERY_WORD}])
    clicked = sent["t001"]
    assert sent.pop("t001") < before.pop("t001")
    assert sent == pytest.approx(before)

    trained.save("sentences", {"id": "new", "text": TEXT})
    trained.save("clicks", {"translator": "t001", "sentence": "new", "unknown": EVERY_WORD})
    stored = chances(trained, sentence="new")
    assert stored["t001"] == pytest.approx(clicked, rel=0.25)
    assert chances(trained, sentence="new", clicks=[{"translator": "t001", "unknown": []}])["t001"] > stored["t001"]


def test_a_stored_click_moves_its_authors_ability_once(trained):
    trained.save("translators", {"id": "new"})
    trained.save("sentences", {"id": "new", "text": TEXT})
    click = {"translator": "new", "unknown": ["bailiff", "impounded", "chattels", "insolvent", "debtor"]}
    trained.save("clicks", click | {"sentence": "new"})
    stored = chances(trained, sentence="new")["new"]
    assert chances(trained, sentence="new", clicks=[click])["new"] == pytest.approx(stored)
    # As bare text, it is another sentence, and so the same answer is a second piece of evidence.
    assert chances(trained, clicks=[click])["new"] < stored - 0.001


@pytest.mark.parametrize("trained", ["auto", "vktqp-d"], indirect=True)
def test_the_queue_follows_the_crowd_between_trainings(trained):
    assert "not yet calibrated" in trained.post("/queue", {"text": TEXT})["notices"][0]
    before = chances(trained)
    trained.save("translators", {"id": "late"}, {"id": "t001", "active": False})
    trained.delete("/translators/t002")
    after = {entry["translator"]: entry for entry in trained.post("/queue", {"text": TEXT})["queue"]}
    assert after.keys() == before.keys() - {"t001", "t002"} | {"late"}
    assert [k for k, entry in after.items() if entry["prior"]] == ["late"]
    assert after["t003"]["probability"] == pytest.approx(before["t003"])
    assert chances(trained, candidates=["t001", "t001"]) == pytest.approx({"t001": before["t001"]})
    assert chances(trained, candidates=[]) == {}


def test_sorting_by_cost_divides_price_by_probability(trained):
    prices = np.random.default_rng(0).integers(1, 30, 10).tolist()
    trained.save("translators", *({"id": name(k), "price": price} for k, price in enumerate(prices)))
    costs = [
        entry["price"] / entry["probability"]
        for entry in trained.post("/queue", {"text": TEXT, "sort": "cost"})["queue"]
    ]
    assert costs == sorted(costs)
    assert len(set(costs)) == 10


def test_auto_gives_intervals_and_reasons(trained):
    trained.save("grades", *({"translator": "t001", "sentence": f"s{s}", "acceptable": s > 0} for s in range(10)))
    [entry] = trained.post("/queue", {"text": TEXT, "candidates": ["t001"]})["queue"]
    assert entry["interval"]["low"] < entry["probability"] < entry["interval"]["high"]
    assert "9 of 10 grades acceptable" in entry["reasons"]
    clicked = trained.post("/queue", {"text": TEXT, "clicks": [{"translator": "t004", "unknown": EVERY_WORD[1:3]}]})
    told = [each["translator"] for each in clicked["queue"] if "2 words of this sentence as" in str(each["reasons"])]
    assert told == ["t004"]
    abilities = trained.get("/translators/t001")["abilities"]
    assert abilities["interval"]["low"] < abilities["translation_ability"] < abilities["interval"]["high"]
    assert abilities in trained.items("/abilities")


def test_a_newcomers_first_clicks_count_at_once(trained):
    trained.save("translators", {"id": "lost"}, {"id": "unasked"})
    trained.save("sentences", {"id": "easy", "text": "The children walked home from school along the river."})
    trained.save(
        "clicks", {"translator": "lost", "sentence": "easy", "unknown": ["children", "walked", "school", "river"]}
    )
    reply = trained.post("/queue", {"text": TEXT, "candidates": ["lost", "unasked"]})
    assert reply["model"]["version"] == 1
    assert [(entry["translator"], entry["prior"]) for entry in reply["queue"]] == [("unasked", True), ("lost", False)]

    trained.delete("/clicks/lost/easy")
    assert trained.get("/translators/lost")["abilities"]["prior"]


def test_rare_words_are_predicted_unknown_more_than_common_ones(trained):
    words = trained.with_role("read").post("/unknown-words", {"translator": "t001", "text": TEXT})["words"]
    assert [word["text"] for word in words] == EVERY_WORD
    assert words[0]["probability"] < 0.1 < words[4]["probability"]


def test_only_auto_predicts_words(api):
    api.new_project(model="vktqp-d").refused(409, "POST", "/unknown-words", {"translator": "a", "text": TEXT})


def test_grading_suggestions_go_to_those_of_whom_least_is_known(crowd):
    crowd.save("sentences", *({"id": f"x{n}", "text": f"Sentence {n}."} for n in range(30)))
    crowd.save("grades", *({"translator": "a", "sentence": f"x{n}", "acceptable": False} for n in range(30)))
    crowd.save(
        "translations",
        *({"translator": k, "sentence": s, "text": "Text."} for k, s in [("a", "x0"), ("a", "s1"), ("b", "s1")]),
    )
    assert [(each["translator"], each["sentence"]) for each in crowd.get("/grading-suggestions")["suggestions"]] == [
        ("b", "s1"),
        ("a", "s1"),
    ]
    assert len(crowd.get("/grading-suggestions", limit=1)["suggestions"]) == 1


@pytest.mark.parametrize(
    ("request_", "field"),
    [
        ({}, "body"),
        ({"text": TEXT, "sentence": "s1"}, "body"),
        ({"sentence": "none"}, "sentence"),
        ({"text": TEXT, "candidates": ["a", "nobody"]}, "candidates[1]"),
        ({"text": TEXT, "clicks": [{"translator": "nobody", "unknown": []}]}, "clicks[0].translator"),
        ({"text": TEXT, "clicks": [{"translator": "a", "unknown": []}] * 2}, "clicks[1].translator"),
        ({"text": TEXT, "clicks": [{"translator": "a", "unknown": ["ferry"]}]}, "clicks[0].unknown"),
        ({"text": TEXT, "limit": 0}, "limit"),
    ],
)
def test_a_bad_question_names_its_field(crowd, request_, field):
    assert places(crowd.refused(422, "POST", "/queue", request_)) == [(None, field)]
