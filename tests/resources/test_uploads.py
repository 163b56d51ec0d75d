import pytest
from sqlalchemy import func, select

from app.db.tables import Project, Resource
from tests.support.api import places

EASY, HARD = ["kwa", "maji", "jua", "paka"], ["zimu", "kope", "funo", "tuta"]


def put_list(project, name, kind, words):
    return project.call("PUT", f"/word-lists/{name}", {"kind": kind, "words": words})


@pytest.fixture
def swahili(api, worker):
    """Words of like length in a language with no built-in frequencies: only an upload can tell them apart."""
    project = api.new_project("sw")
    people = [f"t{k}" for k in range(12)]
    project.save("translators", *({"id": k} for k in people))
    project.save("sentences", {"id": "s", "text": " ".join(EASY[:3] + HARD[:3])})
    project.save("clicks", *({"translator": k, "sentence": "s", "unknown": HARD[:3]} for k in people))
    return project


def gap(project):
    easy, hard = project.post("/unknown-words", {"translator": "t0", "text": f"{EASY[3]} {HARD[3]}"})["words"]
    return hard["probability"] - easy["probability"]


@pytest.mark.parametrize(
    ("kind", "easy", "hard", "feature"),
    [("graded", "A1", "c2", "level:mine"), ("frequency", 5000, 2, "frequency:mine")],
)
def test_a_list_becomes_a_feature(swahili, kind, easy, hard, feature):
    swahili.train()
    assert gap(swahili) == pytest.approx(0)
    put_list(swahili, "mine", kind, dict.fromkeys(EASY, easy) | {word.upper(): hard for word in HARD})
    assert feature in swahili.train()["features"]["word"]
    assert gap(swahili) > 0.1


def test_a_deleted_list_serves_its_versions_until_they_are_pruned(swahili, database):
    def stored():
        with database.reading() as session:
            return session.scalar(select(func.count(Resource.pk)).join(Project).where(Project.id == swahili.id))

    put_list(swahili, "mine", "graded", dict.fromkeys(EASY, 1) | dict.fromkeys(HARD, 9))
    swahili.train()
    swahili.delete("/word-lists/mine")
    assert (swahili.items("/word-lists"), stored()) == ([], 1)
    assert gap(swahili) > 0.1
    for _ in range(3):
        swahili.train()
    assert stored() == 0


def test_a_list_is_replaced_and_its_spellings_merged(project):
    put_list(project, "coca", "graded", {"a": 1})
    assert put_list(project, "coca", "frequency", {"The": 2, "the": 3, "sea": 1})["words"] == 2
    assert [(each["name"], each["kind"]) for each in project.items("/word-lists")] == [("coca", "frequency")]


@pytest.mark.parametrize(
    ("kind", "value"), [("frequency", -1), ("frequency", "A1"), ("graded", "D1"), ("graded", 1e300)]
)
def test_a_bad_value_names_its_word(project, kind, value):
    problem = project.refused(422, "PUT", "/word-lists/x", {"kind": kind, "words": {"fine": 1, "sea": value}})
    assert places(problem) == [(None, "words.sea")]


def test_a_corpus_changes_the_perplexity_that_the_model_sees(swahili):
    def mean_perplexity():
        return swahili.get(f"/models/{swahili.train()['version']}")["parameters"]["sentence_scaling"]["mean"][0]

    swahili.patch("", {"model": "vktqp-d"})
    without = mean_perplexity()
    assert (
        swahili.call("PUT", "/corpus", content="kwa maji jua\r\n\r\nmaji kwa paka\r\n".encode("utf-16"))["lines"] == 2
    )
    assert mean_perplexity() > without
    assert len(swahili.post("/queue", {"text": "maji mengi"})["queue"]) == 10
    swahili.delete("/corpus")
    swahili.refused(404, "GET", "/corpus")
    assert mean_perplexity() == without


@pytest.mark.parametrize(("content", "cause"), [(b"ok\ncaf\xe9", "line 2"), (b"a\0b", "NUL"), (b" ?! ", "no words")])
def test_a_bad_corpus_says_why(project, content, cause):
    assert cause in project.refused(422, "PUT", "/corpus", content=content)["detail"]


def test_a_corpus_in_a_code_page_is_read_once_it_is_named(project):
    assert project.call("PUT", "/corpus", content=b"caf\xe9", params={"encoding": "windows-1252"})["lines"] == 1
    project.refused(422, "PUT", "/corpus", content=b"cafe", params={"encoding": "klingon"})
