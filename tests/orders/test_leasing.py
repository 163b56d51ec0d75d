"""Who is given what, by `claim` and by `assign`."""

from collections import Counter

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from app.orders import candidates, planning
from app.text.features import Featurizer
from tests.orders.desk import TEXTS, Desk
from tests.support.crowds import name, post_simulated_crowd

FRESH = [f"new{n}" for n in range(12)]


@pytest.fixture(params=["auto", "vktqp-d"])
def trained(request, api, database, worker):
    """Eight simulated people whom the model has seen, and twelve new sentences, some of which they have clicked on."""
    project = api.new_project(model=request.param)
    crowd = post_simulated_crowd(project, size=8, sentences=30, each=15, grades=100)
    project.train()
    project.save("translators", *({"id": name(k), "price": 8 + k, "capacity": 2} for k in range(8)))
    texts = dict(zip(FRESH, crowd.sentences(12), strict=True))
    project.save("sentences", *({"id": id_, "text": text} for id_, text in texts.items()))
    words = {id_: text.rstrip(".").split() for id_, text in texts.items()}
    project.save(
        "clicks",
        {"translator": name(0), "sentence": "new1", "unknown": words["new1"][:4]},
        {"translator": name(0), "sentence": "new2", "unknown": words["new2"][:1], "asked": words["new2"][:3]},
        {"translator": name(1), "sentence": "new2", "unknown": []},
    )
    return Desk(project, database)


def queue_chances(project):
    queues = {id_: project.post("/queue", {"sentence": id_})["queue"] for id_ in FRESH}
    return {(id_, each["translator"]): each["probability"] for id_, queue in queues.items() for each in queue}


def test_a_claim_gets_the_sentences_with_the_best_chance_in_the_queue(trained):
    chances = queue_chances(trained.project)
    trained.project.patch(f"/translators/{name(0)}", {"capacity": None})
    trained.order(*FRESH)
    leases = trained.claim(name(0), 5) + trained.claim(name(0), 20)
    assert [lease["sentence"] for lease in leases] == sorted(FRESH, key=lambda id_: -chances[id_, name(0)])
    for lease in leases:
        assert lease["probability"] == pytest.approx(chances[lease["sentence"], name(0)])
        assert (lease["model_version"], lease["basis"]) == (1, "best")


def test_assign_costs_the_least_that_the_queues_allow(trained):
    chances = queue_chances(trained.project)
    costs = np.array([[(8 + k) / chances[id_, name(k)] for k in range(8)] for id_ in FRESH]).repeat(2, axis=1)
    trained.order(*FRESH)
    leases = trained.assign()
    assert max(Counter(lease["translator"] for lease in leases).values()) == 2
    least = costs[linear_sum_assignment(costs)].sum()
    assert sum(lease["price"] / lease["probability"] for lease in leases) == pytest.approx(least)


def test_capacity_counts_leases_across_orders(desk):
    desk.project.save(
        "translators", {"id": "a", "capacity": 2}, {"id": "b", "capacity": 0}, {"id": "c", "active": False}
    )
    desk.order("s1")
    desk.order("s2", "s3", id="other")
    [lease] = desk.claim("a")
    assert len(desk.assign(order="other")) == 1
    assert (
        desk.why_nothing("a", "other") == desk.why_nothing("b") == desk.act("assign", "other")["reason"] == "capacity"
    )
    desk.translate(lease)
    assert len(desk.claim("a", 5, "other")) == 1


def test_a_retried_claim_leases_nothing_twice(desk):
    desk.order()
    first, again = (
        desk.project.post("/orders/o/claim", {"translator": "a"}, headers={"Idempotency-Key": desk.project.id})
        for _ in range(2)
    )
    assert (first, desk.totals()) == (again, ("open", 0, 10, 0))


def test_a_claim_by_a_stranger_names_the_field(desk):
    desk.order()
    problem = desk.project.refused(422, "POST", "/orders/o/claim", {"translator": "z"})
    assert problem["detail"] == "translator: there is no translator 'z'"


def test_a_sentence_that_was_let_lapse_goes_to_others_first(desk):
    desk.project.patch("/translators/a", {"price": 1})
    desk.order("s1", "s3")
    [easy] = desk.claim("a")
    desk.lapse(easy)
    assert [lease["sentence"] for lease in desk.claim("a")] == ["s3"]
    [lease] = desk.assign()
    assert lease["translator"] != "a"
    desk.project.post(f"/assignments/{lease['id']}/decline")
    assert [lease["sentence"] for lease in desk.claim("a")] == ["s1"]


def test_sentences_are_featurised_once_until_one_changes(desk, monkeypatch):
    desk.order("s1", "s3")
    desk.lapse(*desk.claim("a"))
    featurised, featurise = [], Featurizer.sentence_features
    monkeypatch.setattr(
        Featurizer, "sentence_features", lambda self, texts: featurised.extend(texts) or featurise(self, texts)
    )
    [lease] = desk.claim("b")
    assert (lease["sentence"], featurised) == ("s1", [])
    desk.lapse(lease)
    desk.project.save("sentences", {"id": "s1", "text": TEXTS[2]}, {"id": "s3", "text": TEXTS[0]})
    assert desk.claim("c")[0]["sentence"] == "s3"


def test_below_the_minimum_only_trials_go_out_and_only_their_share(project):
    desk = Desk(project).with_crowd("abc", 40)
    desk.order(min_probability=0.6, trial_share=0)
    assert desk.why_nothing("a") == desk.act("assign")["reason"] == "min_probability"
    project.patch("/orders/o", {"trial_share": 0.1})
    leases = [desk.claim(translator, 10) for translator in "aabc"]
    assert list(map(len, leases)) == [3, 0, 1, 0]
    assert {lease["basis"] for some in leases for lease in some} == {"trial"}


def test_assign_gives_its_share_of_trials_to_the_uncertain_who_would_get_nothing(project):
    desk = Desk(project).with_crowd(["known", "new1", "new2", "new3"], 60)
    project.save("translators", {"id": "best", "price": 6}, {"id": "known", "price": 9}, {"id": "agency", "price": 900})
    verdicts = enumerate(desk.sentences[:40])
    project.save("grades", *({"translator": "known", "sentence": id_, "acceptable": n % 2 == 0} for n, id_ in verdicts))
    desk.order(*desk.sentences[40:], trial_share=0.1)
    given = Counter((lease["translator"], lease["basis"]) for lease in desk.assign())
    assert given == {("best", "best"): 18, ("new1", "trial"): 1, ("new2", "trial"): 1}


def test_no_trial_goes_to_someone_too_dear_to_be_the_best_value_however_able(project):
    desk = Desk(project).with_crowd("a", 40)
    project.save("translators", {"id": "agency", "price": 900})
    desk.order()
    assert {lease["translator"] for lease in desk.assign()} == {"a"}


def test_a_trial_is_not_a_sentence_that_they_let_lapse(project, database):
    desk = Desk(project, database).with_crowd("ab", 20)
    desk.order()
    desk.lapse(*desk.claim("a", 20))
    assert {lease["translator"] for lease in desk.assign()} == {"b"}


def test_claims_spend_only_the_trial_share_of_a_short_budget(project):
    desk = Desk(project).with_crowd("abc", 200)
    desk.order(budget=400, min_probability=0.6)
    assert [len(desk.claim(translator, 5)) for translator in "abc"] == [2, 0, 0]


def test_waves_give_out_the_random_slice_when_no_one_passes_the_minimum(project):
    desk = Desk(project).with_crowd("ab", 30)
    desk.order(min_probability=0.999, random_share=0.2, trial_share=0)
    leases = [lease for _ in range(8) for lease in desk.assign(limit=1)]
    assert [lease["basis"] for lease in leases] == ["random"] * 6


def test_an_empty_assign_names_what_stops_those_who_have_not_tried(project):
    desk = Desk(project).with_crowd("", 1)
    desk.order(budget=10, min_probability=0.01)
    assert desk.act("assign")["reason"] == "no_translators"
    project.save("translators", {"id": "a", "price": 1}, {"id": "b", "price": 50})
    desk.attempt("a", False)
    assert desk.act("assign")["reason"] == "budget"
    project.patch("/translators/b", {"price": 2, "capacity": 0})
    assert desk.act("assign")["reason"] == "capacity"
    project.patch("/translators/b", {"capacity": 1})
    assert len(desk.assign()) == 1


def test_a_crowd_past_the_limit_is_used_from_the_best_value_down(project, monkeypatch):
    for module in (candidates, planning):
        monkeypatch.setattr(module, "MAX_PAIRS", 12)
    desk = Desk(project).with_crowd("", 6)
    project.save("translators", *({"id": str(price), "price": price, "capacity": 2} for price in range(9, 0, -1)))
    assert project.post("/quotes", {"sentences": desk.sentences})["saving"] > 0
    desk.order()
    assert [sorted(lease["price"] for lease in desk.assign()) for _ in range(3)] == [[1, 1, 2, 2], [3, 3], []]


@pytest.mark.parametrize("by", ["claim", "assign"])
def test_the_random_slice_measures_the_saving(project, by):
    """All are as good as each other, but the model gives the work to the one who asks a third of the mean price."""
    desk = Desk(project).with_crowd("bc", 120, price=40)
    project.save("translators", {"id": "a", "price": 10})
    desk.order(random_share=0.5, trial_share=0)
    assert project.get("/orders/o/saving")["cost"] is None
    leases = desk.assign() if by == "assign" else [each for k in "abc" * 2 for each in desk.claim(k, 20)]
    assert Counter(lease["basis"] for lease in leases) == {"best": 60, "random": 60}
    assert {lease["translator"] for lease in leases if lease["basis"] == "random"} == set("abc")
    project.save(
        "grades", *({key: lease[key] for key in ("translator", "sentence")} | {"score": 5} for lease in leases)
    )
    saving = project.get("/orders/o/saving")
    assert (saving["final"], saving["random"]["accepted"], saving["attempts"]["estimate"]) == (True, 60, 0)
    # The draw follows from the rows' numbers, which earlier tests move. test_saving.py tests the interval's coverage.
    chosen, drawn = (sum(each["price"] for each in leases if each["basis"] == basis) for basis in ("best", "random"))
    cost = saving["cost"]
    assert cost["interval"]["low"] < cost["estimate"] == pytest.approx(1 - chosen / drawn)
    assert cost["estimate"] < cost["interval"]["high"]
    assert by == "claim" or chosen == 60 * 10


def test_a_quote_for_one_attempt_is_what_assign_then_does(trained):
    chances = queue_chances(trained.project)
    quote = trained.project.post("/quotes", {"sentences": FRESH, "max_attempts": 1})
    trained.order(*FRESH)
    leases = trained.assign()
    assert quote["expected"]["cost"] == sum(lease["price"] for lease in leases)
    assert quote["expected"]["accepted"] == pytest.approx(sum(lease["probability"] for lease in leases))
    assert quote["at_random"]["accepted"] == pytest.approx(sum(chances.values()) / 8)
    assert quote["saving"] > 0


def test_a_quote_leaves_out_what_is_done_or_out_of_reach(desk):
    desk.project.save("grades", {"translator": "a", "sentence": "s1", "score": 5})
    quote = desk.project.post("/quotes", {"sentences": desk.sentences, "min_probability": 1})
    assert (quote["already_accepted"], quote["out_of_reach"], quote["saving"]) == (1, 2, None)
    assert desk.project.post("/quotes", {"sentences": ["s1"]})["expected"]["cost"] == 0
