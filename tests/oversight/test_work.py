import json
import unicodedata

import pytest

from tests.orders.desk import GERMAN, Desk, german


def listed(project, **filters):
    page = project.get("/work", **filters)
    assert page["total"] == len(page["items"])
    return [row["sentence"] for row in page["items"]]


def hand_in(desk, sentence, translator="a", **terms):
    desk.order(sentence, id=sentence, **terms)
    [lease] = desk.claim(translator, order=sentence)
    desk.translate(lease)
    return lease


@pytest.fixture(scope="module")
def worked(api):
    """The sentences s1 to s9 have one status each."""
    desk = Desk(api.new_project()).with_crowd("abc", 9)
    desk.grade(hand_in(desk, "s1"), True, grader="x", correction="Die Katze ruhte auf der Matte.")
    hand_in(desk, "s2", accept_above=0)
    desk.order("s3", id="s3")
    desk.grade(desk.claim("a", order="s3")[0], True)
    hand_in(desk, "s4", "b")
    tied = hand_in(desk, "s5", min_verdicts=2)
    desk.grade(tied, True, grader="x")
    desk.grade(tied, False, grader="y")
    desk.order("s6", id="s6")
    desk.claim("a", order="s6")
    desk.order("s7", id="s7")
    desk.grade(hand_in(desk, "s8", max_attempts=1), False)
    desk.project.save("translations", {"translator": "c", "sentence": "s1", "text": "asdf"})
    return desk.project


def test_each_status_is_given_counted_and_filtered_alike(worked):
    statuses = ["accepted", "ungraded", "no_text", "grading", "tied", "leased", "open", "attention", "unordered"]
    assert [row["status"] for row in worked.items("/work", limit=4)] == statuses
    assert worked.get("/overview")["statuses"] == dict.fromkeys(statuses, 1) | {"dropped": 0}
    assert [listed(worked, status=status) for status in statuses] == [[f"s{n}"] for n in range(1, 10)]


def test_a_row_shows_the_delivered_translation_unless_someone_is_asked_about(worked):
    first = worked.get("/work")["items"][0]
    assert (first["text"], first["translations"]) == ("Die Katze ruhte auf der Matte.", 2)
    assert first["shown"].items() >= {"translator": "a", "text": GERMAN[0], "delivered": True}.items()
    assert [grade["grader"] for grade in first["shown"]["grades"]] == ["x"]
    [junk] = worked.items("/work", translator="c")
    assert (junk["shown"]["text"], junk["shown"]["delivered"], junk["text"]) == ("asdf", False, first["text"])
    assert junk["shown"]["findings"][0]["severity"] == "error"
    assert worked.items("/work/s1/translations", limit=1) == [first["shown"], junk["shown"]]


@pytest.mark.parametrize(
    ("filters", "sentences"),
    [
        ({"search": "s4"}, ["s4"]),
        ({"search": "FERRY"}, ["s2", "s5", "s8"]),
        ({"search": "FÄHRE"}, ["s2", "s5", "s8"]),
        ({"search": unicodedata.normalize("NFD", "fähre")}, ["s2", "s5", "s8"]),
        ({"search": "ruhte"}, ["s1"]),
        ({"search": "%"}, []),
        ({"search": "ferry", "status": "tied"}, ["s5"]),
        ({"having": "error"}, ["s1"]),
        ({"having": "correction"}, ["s1"]),
        ({"having": "rejection"}, ["s8"]),
        ({"having": "flagged_graders_only"}, []),
        ({"grader": "x"}, ["s1", "s5"]),
        ({"translator": "b"}, ["s4"]),
        ({"order": "s7"}, ["s7"]),
    ],
    ids=str,
)
def test_filters(worked, filters, sentences):
    assert listed(worked, **filters) == sentences


def test_an_unknown_name_in_a_filter_is_refused(worked):
    for field in ("order", "document", "translator"):
        assert f"no {field} 'zz'" in worked.refused(422, "GET", "/work", params={field: "zz"})["detail"]


def test_a_document_comes_in_reading_order_and_what_is_outside_can_be_ordered(desk):
    project = desk.project
    for text in ("Second one.", "First one.\n\nSecond one.\n\nFirst one."):
        project.call("POST", "/documents", content=text.encode(), params={"id": "d", "format": "text"})
    assert [row["source"] for row in project.items("/work", document="d", limit=1)] == ["First one.", "Second one."]
    assert listed(project, outside_documents=True) == desk.sentences

    done = {"translator": "a", "sentence": "s1"}
    desk.translate(done, german(done))
    desk.grade(done, True)
    desk.order("s2")
    quote = project.post("/quotes", {"outside_documents": True})
    assert (quote["sentences"], quote["words"], quote["already_accepted"]) == (1, 12, 1)
    project.post("/orders", {"id": "rest", "outside_documents": True})
    assert listed(project, order="rest") == ["s3"]
    project.refused(409, "POST", "/orders", {"id": "again", "outside_documents": True})


def test_what_has_gone_from_a_document_is_neither_counted_nor_bought_until_it_is_back(project):
    def upload(text):
        project.call("POST", "/documents", content=text.encode(), params={"id": "d", "format": "text"})
        overview = project.get("/overview")
        return overview["sentences"], {status: count for status, count in overview["statuses"].items() if count}

    desk = Desk(project).with_crowd("ab", 0)
    upload("The old price.")
    project.post("/orders", {"id": "o", "documents": ["d"], "max_attempts": 1})
    desk.grade(desk.hand_in("a", "Der alte Preis."), False)
    assert upload("The new price.") == (1, {"unordered": 1, "dropped": 1})
    assert (project.post("/quotes", {"outside_documents": True})["sentences"], project.get("/alerts")["items"]) == (
        0,
        [],
    )
    assert upload("The old price.") == (1, {"attention": 1})


def test_the_export_of_what_is_delivered_shows_the_gaps_and_what_was_not_graded(worked):
    rows = list(map(json.loads, worked.send("GET", "/exports/delivered", params={"format": "jsonl"}).text.splitlines()))
    assert len(rows) == 9
    texts = [(row["text"], row["graded"]) for row in rows[:3]]
    assert texts == [("Die Katze ruhte auf der Matte.", True), (GERMAN[1], False), (None, None)]


def test_a_search_ignores_case_in_any_script(project):
    project.save("sentences", {"id": "road", "text": "ΟΔΟΣΤΡΩΜΑ"}, {"id": "city", "text": "İstanbul"})
    assert [listed(project, search=text) for text in ("ΟΔΟΣ", "istanbul")] == [["road"], ["city"]]
