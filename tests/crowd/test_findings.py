import pytest
from sqlalchemy import select, update
from starlette.testclient import TestClient

from app.db.migrate import open_database
from app.db.scope import Scope
from app.db.tables import Translation
from app.intake import translations
from app.intake.translations import check_old_translations
from app.main import create_app
from app.settings import Settings
from tests.support.api import ADMIN_KEY, Api, eventually, places

SOURCE, SOUND = "The ferry was moored at the quay.", "Die Fähre lag am Kai vertäut."


def kinds(reply):
    return [(finding["check"], finding["severity"]) for finding in reply["findings"]]


def translate(project, translator, text, sentence="s1", **more):
    project.save("translations", {"translator": translator, "sentence": sentence, "text": text, **more})


def found(project):
    return {item["translator"]: kinds(item) for item in project.items("/translations", sentence="s1")}


def authors(project, **query):
    return [item["translator"] for item in project.items("/translations", **query)]


@pytest.fixture
def work(crowd):
    """A sound translation by a, a copy by b, and one without its full stop by c."""
    for translator, text in zip("abc", (SOUND, SOURCE, SOUND.rstrip(".")), strict=True):
        translate(crowd, translator, text)
    return crowd


AS_STORED = {"a": [], "b": [("copy", "error")], "c": [("punctuation", "warning")]}


def test_a_read_key_checks_a_text_and_nothing_is_stored(crowd):
    reader = crowd.with_role("read")
    assert reader.post("/checks", {"source": "Delete %(name)s?", "text": "%(Name)s löschen"})["findings"] == [
        {
            "check": "placeholders",
            "severity": "error",
            "detail": "Write %(name)s exactly as the source does, in place of %(Name)s.",
        },
        {"check": "punctuation", "severity": "warning", "detail": "The source is a question. End this with “?” too."},
    ]
    assert reader.post("/checks", {"sentence": "s1", "text": SOUND}) == {"findings": []}
    assert kinds(reader.post("/checks", {"sentence": "s1", "text": SOURCE})) == [("copy", "error")]
    assert (crowd.items("/translations"), len(crowd.items("/sentences"))) == ([], 2)


def test_a_text_is_checked_in_its_projects_languages(api):
    request = {"source": SOURCE, "text": SOUND}
    assert [kinds(api.new_project(target=target).post("/checks", request)) for target in ("de", "ru", "es")] == [
        *([], [("script", "error")], [("language", "error")])
    ]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"text": SOUND}, "either `source` or `sentence`"),
        ({"text": SOUND, "source": SOURCE, "sentence": "s1"}, "either `source` or `sentence`"),
        ({"text": SOUND, "sentence": "s9"}, "no sentence 's9'"),
        ({"text": SOUND, "sentence": "s1", "translator": "z"}, "no translator 'z'"),
        ({"text": "", "sentence": "s1"}, "text"),
        ({"text": "x" * 10_001, "sentence": "s1"}, "text"),
    ],
)
def test_a_bad_request_names_its_cause(crowd, body, cause):
    assert cause in crowd.refused(422, "POST", "/checks", body)["detail"]


def test_stored_translations_have_the_findings_that_a_check_gives(work):
    assert found(work) == AS_STORED
    checked = work.post("/checks", {"sentence": "s1", "text": SOURCE})
    assert work.get("/translations/b/s1")["findings"] == checked["findings"]
    assert (authors(work, has_error=True), authors(work, has_error=False)) == (["b"], ["a", "c"])


def test_findings_follow_a_changed_text(work):
    assert kinds(work.patch("/translations/b/s1", {"text": SOUND})) == []
    translate(work, "a", "asdf")
    assert found(work) == AS_STORED | {"a": [("noise", "error")], "b": []}
    assert kinds(work.patch("/translations/a/s1", {"signals": {"seconds": 2}})) == [("noise", "error")]
    assert authors(work, has_error=True) == ["a"]


def test_nothing_else_that_stored_findings_rest_on_can_change(work):
    work.refused(409, "PATCH", "/sentences/s1", {"text": "Nobody was allowed on board."})
    for side in ("source_language", "target_language"):
        assert places(work.refused(422, "PATCH", "", {side: "fr"})) == [(None, side)]


def test_findings_follow_a_sentence_that_was_reworded_between_translations(crowd):
    translate(crowd, "a", SOUND)
    crowd.delete("/translations/a/s1")
    crowd.patch("/sentences/s1", {"text": "The ferry was moored at quay %d."})
    translate(crowd, "a", SOUND)
    assert found(crowd) == {"a": [("placeholders", "error")]}


def test_a_project_softens_and_switches_off_checks_for_what_is_stored_too(work):
    checks = {"copy": "warning", "punctuation": "off"}
    assert work.patch("", {"checks": checks})["checks"] == checks
    assert found(work) == {"a": [], "b": [("copy", "warning")], "c": []}
    assert kinds(work.post("/checks", {"sentence": "s1", "text": SOURCE})) == [("copy", "warning")]
    assert (authors(work, has_error=True), authors(work, has_error=False)) == ([], ["a", "b", "c"])

    work.patch("", {"checks": {"copy": "off"}})
    assert found(work) == AS_STORED | {"b": []}
    assert work.patch("", {"checks": None})["checks"] == {}
    assert found(work) == AS_STORED


def test_a_check_that_was_off_when_a_text_was_stored_finds_it_later(api):
    project = api.new_project(checks={"copy": "off"})
    project.save("translators", {"id": "b"})
    project.save("sentences", {"id": "s1", "text": SOURCE})
    translate(project, "b", SOURCE)
    assert found(project) == {"b": []}
    project.patch("", {"checks": {}})
    assert (found(project), authors(project, has_error=True)) == ({"b": [("copy", "error")]}, ["b"])


@pytest.mark.parametrize("checks", [{"spelling": "off"}, {"numbers": "error"}, ["copy"]])
def test_only_known_checks_can_be_softened(project, checks):
    assert "checks" in project.refused(422, "PATCH", "", {"checks": checks})["detail"]


def test_one_text_for_two_sentences_is_a_warning_on_both_while_it_lasts(work):
    request = {"sentence": "s2", "text": SOUND}
    assert [kinds(work.post("/checks", request | {"translator": each})) for each in ("a", "b", None)] == [
        *([("repeated", "warning")], [], [])
    ]
    assert kinds(work.post("/checks", {"sentence": "s1", "text": SOUND, "translator": "a"})) == []

    for translator in "ab":
        translate(work, translator, SOUND, "s2")
    assert [kinds(item) for item in work.items("/translations", translator="a")] == [[("repeated", "warning")]] * 2
    assert kinds(work.get("/translations/b/s2")) == []
    work.delete("/translations/a/s2")
    assert found(work) == AS_STORED


def stored_checks(project, database):
    with database.reading() as session:
        scope = Scope.open(session, project.id)
        columns = Translation.failed_checks, Translation.measures, Translation.updated_at
        return session.execute(select(*columns).where(scope.owns(Translation)).order_by(Translation.pk)).all()


def forget_checks(project, database):
    """Leaves its translations as an upgrade does."""
    with database.writing() as session:
        scope = Scope.open(session, project.id, lock=True)
        values = {"failed_checks": None, "measures": None, "updated_at": Translation.updated_at}
        session.execute(update(Translation).where(scope.owns(Translation)).values(values))


def test_the_worker_checks_translations_that_an_upgrade_left_unchecked(work, database, worker):
    before = stored_checks(work, database)
    forget_checks(work, database)
    eventually(lambda: all(row.failed_checks is not None for row in stored_checks(work, database)))
    assert stored_checks(work, database) == before


class TestWithoutAWorker:
    @pytest.fixture
    def database(self, database_url):
        database = open_database(database_url)
        yield database
        database.close()

    @pytest.fixture
    def project(self, database, database_url):
        with TestClient(create_app(Settings(database_url=database_url, api_key=ADMIN_KEY))) as client:
            yield Api(client).new_project()

    def test_unchecked_translations_read_the_same_and_are_checked_a_few_at_a_time(self, work, database, monkeypatch):
        monkeypatch.setattr(translations, "_CHECKED_AT_ONCE", 2)
        listed = work.items("/translations")
        forget_checks(work, database)
        assert work.items("/translations") == listed
        assert authors(work, has_error=False) == []

        unchecked = []
        for _ in range(3):
            check_old_translations(database)
            unchecked.append(sum(row.failed_checks is None for row in stored_checks(work, database)))
        assert unchecked == [1, 0, 0]
        assert (work.items("/translations"), authors(work, has_error=True)) == (listed, ["b"])
