import pytest

from tests.support.api import places


def test_settings_have_defaults_that_null_restores(project):
    assert project.get().items() >= {"model": "auto", "accept_at": 5, "active_version": 0, "notices": []}.items()
    changes = {"model": "vktqp-i", "accept_at": 3, "vocabulary_precision": 2.0}
    assert project.patch("", changes).items() >= changes.items()
    restored = project.patch("", {"model": None, "vocabulary_precision": None})
    assert (restored["model"], restored["accept_at"], restored["vocabulary_precision"]) == ("auto", 3, None)


def test_an_id_is_taken_once(api, project):
    api.refused(409, "POST", "/projects", {"id": project.id, "source_language": "en", "target_language": "ja"})


@pytest.mark.parametrize("tag", ["english", "en_english", "xyz_Latn", "C.UTF-8", "zz-ZZZZ-1", "", "e"])
def test_a_language_is_a_bcp_47_tag(api, tag):
    problem = api.refused(422, "POST", "/projects", {"id": "x", "source_language": tag, "target_language": "pt-BR"})
    assert places(problem) == [(None, "source_language")]


@pytest.mark.parametrize("language", ["sw", "th", "et"])
def test_a_language_without_frequencies_says_so(api, language):
    project = api.new_project(language)
    assert "no built-in word frequencies" in project.get()["notices"][0]
    assert project.id in [each["id"] for each in api.items("/projects", source_language=language)]


def test_deleting_a_project_takes_its_data_jobs_and_keys(api, crowd, worker):
    crowd.save("clicks", {"translator": "a", "sentence": "s1", "unknown": []})
    job, holder = crowd.post("/trainings"), crowd.with_role("write")
    crowd.result(job)
    crowd.post("/queue", {"sentence": "s1"})
    crowd.delete()
    api.refused(404, "GET", f"/jobs/{job['id']}")

    api.post("/projects", {"id": crowd.id, "source_language": "en", "target_language": "de"})
    holder.refused(401, "GET", "")
    assert crowd.post("/queue", {"text": "Hello."})["queue"] == []
