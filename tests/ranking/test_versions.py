import pytest
from sqlalchemy import select, update

from app.db.tables import FittedAbility, ModelVersion, Project
from app.ranking.snapshot import MAX_UPDATED
from tests.support.crowds import post_simulated_crowd

QUESTION = {"text": "Flotsam drifted to leeward of the capsized dinghy.", "limit": 100}


@pytest.fixture
def project(api, worker):
    project = api.new_project()
    post_simulated_crowd(project, size=6, sentences=10, each=5, grades=12)
    return project


def test_a_version_tells_its_settings_data_and_convergence(project):
    project.patch("", {"model": "vktqp-d", "vocabulary_precision": 0.5, "translation_precision": 8})
    version = project.train()
    assert version["settings"].items() >= {"vocabulary_precision": 0.5, "translation_precision": 8}.items()
    assert version["data"].items() >= {"translators": 6, "clicks": 30, "verdicts": 12}.items()
    assert version["converged"]
    assert project.items("/models") == [version]
    assert "word_scaling" in project.get("/models/1")["parameters"]
    assert project.get("/translators/t000")["abilities"]["unreliability"] is not None


@pytest.mark.parametrize("model", ["auto", "vktqp-d"])
def test_the_same_data_gives_the_same_model(project, model):
    project.patch("", {"model": model})
    assert project.train()["objective"] == project.train()["objective"]
    assert project.get("/models/1")["parameters"] == project.get("/models/2")["parameters"]


def test_a_pinned_version_ranks_as_it_did_and_outlasts_pruning(project):
    project.train()
    first = project.post("/queue", QUESTION)["queue"]
    project.patch("", {"pinned_version": 1})
    project.save(
        "grades", *({"translator": first[0]["translator"], "sentence": f"s{s}", "score": 1} for s in range(10))
    )
    for _ in range(4):
        project.train()
    assert [each["version"] for each in project.items("/models")] == [1, 3, 4, 5]
    assert project.post("/queue", QUESTION)["queue"] == first

    project.refused(422, "PATCH", "", {"pinned_version": 2})
    assert project.patch("", {"pinned_version": None})["active_version"] == 5
    assert project.post("/queue", QUESTION)["queue"][0]["translator"] != first[0]["translator"]


def test_the_last_model_answers_until_the_chosen_one_is_trained(project):
    project.train()
    project.patch("", {"model": "vktqp-i"})
    reply = project.post("/queue", QUESTION)
    assert reply["model"]["name"] == "auto"
    assert "vktqp-i" in reply["notices"][-1]


def test_a_pinned_version_takes_in_any_number_of_newcomers(project):
    project.train()
    project.patch("", {"pinned_version": 1})
    newcomers = [f"new{n}" for n in range(MAX_UPDATED + 1)]
    project.save("translators", *({"id": id_} for id_ in newcomers))
    project.save("clicks", *({"translator": id_, "sentence": "s1", "unknown": []} for id_ in newcomers))
    queue = project.post("/queue", QUESTION | {"candidates": newcomers, "limit": len(newcomers)})["queue"]
    assert [entry["prior"] for entry in queue] == [False] * len(newcomers)
    assert [entry["probability"] for entry in queue] == pytest.approx([queue[0]["probability"]] * len(newcomers))


def stored_version(session, project):
    return session.scalars(select(ModelVersion).join(Project).where(Project.id == project.id)).one()


def test_a_column_that_is_newer_than_the_stored_model_keeps_its_prior(project, database):
    project.train()
    with database.writing() as session:
        rows = select(FittedAbility).filter_by(model_version_pk=stored_version(session, project).pk)
        for row in session.scalars(rows):
            row.parameters = {name: value for name, value in row.parameters.items() if name != "vocabulary_ability"}
    project.save("translators", {"id": "stranger"})
    abilities = project.items("/abilities")
    assert len({each["vocabulary_ability"] for each in abilities}) == 1
    assert len({each["translation_ability"] for each in abilities}) == 7


def test_a_model_from_a_later_release_is_refused_until_the_next_training(project, database):
    project.train()
    with database.writing() as session:
        version = stored_version(session, project)
        version.parameters = version.parameters | {"format_version": 99}
    assert "format 99" in project.refused(409, "POST", "/queue", QUESTION)["detail"]
    project.train()
    assert len(project.post("/queue", QUESTION)["queue"]) == 6


@pytest.mark.parametrize("model", ["auto", "vktqp-d"])
def test_a_version_ranks_as_it_did_once_its_language_has_frequencies(api, worker, database, model):
    project = api.new_project(source="sw", model=model)
    post_simulated_crowd(project, size=6, sentences=10, each=5, grades=12)
    project.train()
    before = project.post("/queue", QUESTION)["queue"]
    with database.writing() as session:
        session.execute(update(Project).filter_by(id=project.id).values(source_language="en"))
    project.train()
    assert project.post("/queue", QUESTION)["queue"] != before
    project.patch("", {"pinned_version": 1})
    assert project.post("/queue", QUESTION)["queue"] == before
