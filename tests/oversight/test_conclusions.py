import numpy as np
import pytest

from app.oversight.quality import Stratum
from tests.orders.desk import Desk, pair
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
    assert overview["more_grades"]["would_help"]

    grade(project, leases[:20], "y", 15)
    quality = project.get("/overview")["quality"]
    assert quality["headline"] == "About 77% of it is acceptable, very likely 53% to 89%"
    assert "A second grader agreed with 15 of 20 acceptances." in quality["details"][0]


def test_what_was_accepted_ungraded_is_judged_by_its_spot_checks(project):
    leases = delivered(project, 60, accept_above=0, spot_check_share=1)
    quality = project.get("/overview")["quality"]
    assert "hardly checked" in quality["headline"]
    assert "60 sentences were accepted without grading" in quality["details"][0]

    grade(project, leases[:20], "x", 0)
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
