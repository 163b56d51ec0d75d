import numpy as np
import pytest

from app.oversight.strata import Stratum
from tests.orders.desk import Desk, pair
from tests.oversight.alerts import carry_out, remedy
from tests.support.crowds import post_simulated_crowd


def test_an_empty_project_concludes_nothing(project):
    overview = project.get("/overview")
    assert (overview["quality"]["acceptable_share"], overview["saving"]["share"]) == (None, None)
    assert overview["more_grades"]["would_help"] is None
    assert project.get("/overview/vocabulary")["r"] is None
    for study in ("experiment", "evaluation"):
        assert project.get(f"/overview/{study}").items() >= {"job": None, "result": None}.items()


def delivered(project, count, **terms):
    desk = Desk(project).with_crowd("ab", count)
    desk.order(**terms)
    leases = desk.claim("a", count)
    desk.translate_all(leases)
    return leases


def grade(project, leases, grader, accepted):
    verdicts = (pair(lease) | {"grader": grader, "acceptable": n < accepted} for n, lease in enumerate(leases))
    project.save("grades", *verdicts)


def test_single_verdicts_give_no_figure_until_second_ones_check_them(project):
    leases = delivered(project, 60)
    grade(project, leases, "x", 60)
    overview = project.get("/overview")
    assert (overview["quality"]["acceptable_share"], overview["quality"]["checks_wanted"]) == (None, 36)
    carry_out(project, overview["more_grades"], "Get second opinions")
    assert project.get("/orders/o")["progress"]["grading"] == 60

    grade(project, leases, "y", 40)
    quality = project.get("/overview")["quality"]
    assert quality["headline"] == "About 81% of it is acceptable, very likely 67% to 89%"
    assert "an acceptance held 40 times in 50." in quality["details"][0]


@pytest.mark.parametrize("in_turn", [(("strict", 10), ("lenient", 20)), (("lenient", 20), ("strict", 10))])
def test_the_estimate_does_not_depend_on_which_grader_came_first(project, in_turn):
    leases = delivered(project, 20)
    for grader, accepted in (*in_turn, ("third", 20)):
        grade(project, leases, grader, accepted)
    assert project.get("/overview")["quality"]["acceptable_share"] == pytest.approx(12 / 17)


def test_the_requesters_own_decisions_are_not_passed_off_as_graders(project):
    leases = delivered(project, 3)
    project.save("grades", *(pair(each) | {"acceptable": n > 0, "overrules": True} for n, each in enumerate(leases)))
    quality = project.get("/overview")["quality"]
    assert (quality["headline"], quality["acceptable_share"]) == ("You have accepted all of it yourself", None)
    assert [each[:24] for each in quality["details"]] == ["You accepted 2 sentences", "You rejected 1 translati"]


def test_failed_attention_checks_reach_the_headline_before_any_training(api):
    project = api.new_project(attention_share=0.5)
    delivered(project, 12, min_verdicts=2)
    project.save("graders", {"id": "x"}, {"id": "y"})
    for grader in "xy":
        while tasks := project.post(f"/graders/{grader}/claim", {"suggestions": False})["items"]:
            project.post(f"/grading-tasks/{tasks[0]['id']}/answer", {"acceptable": True})
    quality = project.get("/overview")["quality"]
    assert (quality["headline"][:21], quality["acceptable_share"]) == ("Do not rely on it yet", None)


def test_what_was_accepted_ungraded_is_judged_by_its_spot_checks(project):
    delivered(project, 60, without_graders=True, accept_above=0)
    overview = project.get("/overview")
    assert (overview["quality"]["headline"][:22], overview["quality"]["acceptable_share"]) == (
        "Its quality is unknown",
        None,
    )
    assert "60 sentences were accepted without grading" in overview["quality"]["details"][0]
    assert remedy(overview["more_grades"], "Draw")["calls"][0]["path"].endswith("/orders/o/spot-checks")

    assert project.post("/orders/o/spot-checks", {"count": 20})["spot_checks"]["awaiting"] == 20
    grade(project, project.items("/assignments", spot_check=True), "x", 0)
    overview = project.get("/overview")
    assert (overview["statuses"]["ungraded"], overview["statuses"]["accepted"]) == (40, 0)
    assert overview["quality"]["acceptable_share"] < overview["quality"]["interval"]["high"] < 0.17


@pytest.mark.parametrize(("truth", "checks"), [(0.5, 10), (0.9, 10), (0.7, 60), (0.97, 60)])
def test_the_interval_holds_the_truth_whatever_the_model_assumed(truth, checks):
    passes = np.random.default_rng(0).binomial(checks, truth, 2000).tolist()
    intervals = [Stratum(100, 0.3, passed, checks).interval for passed in passes]
    assert np.mean([each.low <= truth <= each.high for each in intervals]) > 0.9


@pytest.mark.parametrize("model", ["auto", "vktqp-d"])
def test_grades_by_coin_flip_show_no_link_with_the_words_known_and_real_ones_do(api, worker, model):
    project = api.new_project(model=model)
    post_simulated_crowd(project, size=60, sentences=30, each=10, grades=600)
    real = project.get("/overview/vocabulary")
    assert (len(real["points"]), real["interval"]["low"] > 0) == (60, True), real["r"]

    rng = np.random.default_rng(0)
    project.save("grades", *(pair(each) | {"acceptable": bool(rng.integers(2))} for each in project.items("/grades")))
    project.train()
    flipped = project.get("/overview/vocabulary")
    assert flipped["interval"]["low"] < 0 < flipped["interval"]["high"]
    assert flipped["headline"].startswith("No link")
    assert len(project.get("/overview/vocabulary", limit=7)["points"]) == 7


def test_the_saving_comes_from_an_experiment_until_an_order_measures_one(project, worker):
    post_simulated_crowd(project, size=20, sentences=30, each=20, grades=400)
    options = {"models": ["vktqp-d", "auto"], "training_sizes": [0, "all"], "folds": 3}
    whole = project.result(project.post("/experiments", options))
    [score] = [each for each in whole["columns"][-1]["scores"] if each["model"] == "auto"]
    saving = project.get("/overview")["saving"]
    assert (saving["source"], saving["share"], saving["interval"]) == (
        "experiment",
        score["cost_reduction"],
        score["interval"],
    )
    assert whole["columns"][0]["ability_plots"]
    assert project.get("/overview/experiment")["result"]["columns"][0]["ability_plots"] == []

    sentences = [{"id": f"new{n}", "text": "Good morning."} for n in range(20)]
    project.save("sentences", *sentences)
    project.post("/orders", {"id": "o", "sentences": [each["id"] for each in sentences], "random_share": 0.5})
    grade(project, project.post("/orders/o/assign")["items"], "x", 20)
    saving = project.get("/overview")["saving"]
    assert (saving["source"], saving["share"], saving["headline"][:19]) == ("random_slice", 0, "No saving is proven")


def test_an_evaluation_is_cut_to_a_sample_and_names_the_best_metric(project, worker):
    words = ["die", "Fähre", "lag", "am", "Kai", "bis", "die", "Bö", "nachließ"]
    project.save("sentences", {"id": "s", "text": "The ferry lay at the quay.", "references": [" ".join(words)]})
    work = [{"translator": f"t{n}", "sentence": "s"} for n in range(1, 10)]
    project.save("translators", *({"id": each["translator"]} for each in work))
    project.save("translations", *(each | {"text": " ".join(words[:n])} for n, each in enumerate(work, 1)))
    project.save("grades", *(each | {"rating": 10 * n} for n, each in enumerate(work, 1)))
    project.result(project.post("/evaluations", {"metrics": ["wer", "bleu"]}))
    latest = project.get("/overview/evaluation", limit=3)
    assert [each["translator"] for each in latest["result"]["translators"]] == ["t9", "t6", "t3"]
    assert latest["headline"] == "Automatic scores follow your graders closely"
    assert latest["details"] == ["The best is `wer`, with a correlation of 1.00 over 9 translations."]

    project.save("grades", *(each | {"rating": 100 - 10 * n} for n, each in enumerate(work, 1)))
    project.result(project.post("/evaluations", {"metrics": ["wer"]}))
    assert project.get("/overview/evaluation")["headline"].endswith("in no way that shows")
