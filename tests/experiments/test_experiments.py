import json

import pytest

from tests.support.crowds import post_simulated_crowd
from tests.support.processes import Processes

REQUEST = {"models": ["click-rate", "vktqp-d"], "training_sizes": [0, "all"], "folds": 3}
ARGUMENTS = ["--model", "click-rate", "--model", "vktqp-d", "--training-size", "0,all", "--folds", "3"]


@pytest.fixture
def command(settings, tmp_path):
    return lambda *arguments: Processes(settings.database_url, tmp_path).run("experiment", *arguments)


def test_the_job_and_the_command_give_the_same_table(project, worker, command):
    post_simulated_crowd(project, size=12, sentences=24, each=16, grades=192)
    result = project.result(project.post("/experiments", REQUEST))
    assert [(column["training_size"], len(column["scores"])) for column in result["columns"]] == [(0, 2), ("all", 2)]
    assert result["columns"][0]["ability_plots"][0]["points"][0].keys() == {"vocabulary_ability", "translation_ability"}

    printed = json.loads(command(project.id, *ARGUMENTS, "--json").stdout)
    rates = [[score["cost_reduction"] for score in each["columns"][1]["scores"]] for each in (result, printed)]
    assert rates[0] == pytest.approx(rates[1])
    assert f"{rates[0][0]:.3f}" in command(project.id, *ARGUMENTS).stdout


def test_a_job_that_the_data_cannot_support_fails_and_says_why(crowd, worker):
    job = crowd.wait(crowd.post("/experiments", REQUEST))
    assert (job["status"], job["result"], job["error"]["status"]) == ("failed", None, 422)
    assert "sentences" in job["error"]["detail"]


def test_bad_options_are_refused_at_once(crowd, command):
    assert "twice" in crowd.refused(422, "POST", "/experiments", {"models": ["auto", "auto"]})["detail"]
    assert command(crowd.id, "--folds", "1").stderr.startswith("dragoman: folds:")
