import csv
import io
import json

import pytest

from tests.files.support import cells, imported, refused, stored, workbook

HEADER = ["WorkerId", "AssignmentStatus", "Input.id1", "Input.text1", "Input.id2", "Input.text2"]
HEADER += ["Answer.text2", "Answer.text1", "Approve", "Reject"]
BATCH = [
    HEADER,
    ["A1", "Approved", "a", "The quay.", "b", "The ferry.", "Die Fähre.", "Der Kai."],
    ["A2", "Rejected", "a", "The quay.", "b", "The ferry.", "{}", "Das Ufer."],
    ["A3", "Submitted", "c", "The tide.", "", "", "{}", "Die Flut."],
]
PEOPLE = ["WorkerId:translator", "AssignmentStatus:acceptable"]
BY_ID = [*PEOPLE, "Input.id*:sentence", "Input.text*:source", "Answer.text*:text"]
BY_TEXT = [*PEOPLE, "Input.text*:source", "Answer.text*:text"]
WORK = [("A1", "a", "Der Kai."), ("A1", "b", "Die Fähre."), ("A2", "a", "Das Ufer."), ("A3", "c", "Die Flut.")]


def as_csv(rows):
    csv.writer(file := io.StringIO(), quoting=csv.QUOTE_ALL).writerows(rows)
    return file.getvalue()


def as_jsonl(rows):
    return "\n".join(json.dumps(dict(zip(rows[0], row, strict=False))) for row in rows[1:])


def load(project, content, rename, kind="translations", call=imported, **options):
    content = as_csv(content) if isinstance(content, list) else content
    return call(project, kind, content, rename=rename, create_translators=True, **options)


def work(project):
    return stored(project, "translations", "translator", "sentence", "text")


@pytest.mark.parametrize(("format_", "write"), [("csv", as_csv), ("jsonl", as_jsonl), ("xlsx", workbook)])
def test_a_batch_brings_sentences_translations_and_verdicts(project, format_, write):
    reply = load(project, write(BATCH), BY_ID, format=format_, preview=True)
    assert work(project) == WORK
    assert stored(project, "sentences", "id", "text") == [("a", "The quay."), ("b", "The ferry."), ("c", "The tide.")]
    assert stored(project, "grades", "translator", "acceptable") == [("A1", True), ("A1", True), ("A2", False)]
    assert (reply["rows"], reply["created"], len(reply["preview"])) == (3, 4, 4)
    assert reply["notices"][0].startswith("results with no text were passed over: 1;")


def test_each_numbered_column_may_be_named_alone_and_in_any_order(project):
    load(project, BATCH, ["Input.id*:id", "Input.text*:text"], "sentences", make_ids=True)
    named = ["Answer.text2:text", "Answer.text1:text", "Input.id1:sentence", "Input.id2:sentence"]
    load(project, BATCH, [*PEOPLE, *named])
    assert work(project) == WORK


def test_items_come_in_the_order_of_their_numbers(project):
    load(project, [["t10", "t9"], ["Ten.", "Nine."]], ["t*:text"], "sentences", make_ids=True)
    assert stored(project, "sentences", "text") == [("Nine.",), ("Ten.",)]


def test_columns_without_numbers_are_paired_in_the_order_of_naming(project):
    rows = [["left", "right", "left id", "right id"], ["One.", "Two.", "a", "b"]]
    load(project, rows, ["left:text", "right:text", "left id:id", "right id:id"], "sentences")
    assert stored(project, "sentences", "id", "text") == [("a", "One."), ("b", "Two.")]


def test_without_ids_a_sentence_is_found_by_its_text_or_added(project):
    project.save("sentences", {"id": "a", "text": "The\nquay. "}, {"id": "b", "text": "The ferry."})
    reply = load(project, BATCH, BY_TEXT, preview=True)
    assert reply["collections"]["sentences"] == {"created": 1, "updated": 0}
    assert reply["preview"][0]["values"].items() >= {"source": "The quay.", "sentence": "a"}.items()
    assert work(project)[:3] == WORK[:3]
    assert load(project, BATCH, BY_TEXT)["created"] == 0


def test_a_text_that_fits_two_sentences_or_not_its_own_is_refused(project):
    project.save("sentences", *({"id": id_, "text": "The ferry."} for id_ in "ab"))
    problem = load(project, BATCH, BY_TEXT, call=refused)
    assert (cells(problem), "'a' and 'b' both have" in problem["detail"]) == ([(2, "Input.text2")], True)
    assert cells(load(project, BATCH, BY_ID, call=refused)) == [(2, "Input.text1")]
    assert len(project.items("/sentences")) == 2


def test_each_fault_names_its_own_column(project):
    rows = [HEADER, ["A1", "Approved", "a", "One.", "b", "Two.", "\0", "\0"], ["A2", "", "", "", "", "", "", "Eins."]]
    problem = load(project, rows, BY_ID, call=refused)
    assert set(cells(problem)) == {(2, "Answer.text1"), (2, "Answer.text2"), (3, "Input.text1")}


def test_numbered_answers_need_numbered_sentences(project):
    problem = load(project, BATCH, [*PEOPLE, "Input.id1:sentence", "Answer.text*:text"], call=refused)
    assert "map numbered columns to" in problem["detail"]


def test_a_heading_with_a_star_of_its_own_is_no_pattern(project):
    load(project, [["ID*", "Text*", "Text2"], ["a", "One.", "Two."]], ["ID*:id", "Text*:text"], "sentences")
    assert stored(project, "sentences", "id", "text") == [("a", "One.")]


def test_answers_that_share_one_cell(project):
    def row(worker, first, second, is_sure):
        answers = {"text1": first, "text2": second, "sure": {"yes": is_sure, "no": not is_sure}}
        return [worker, "The quay.", "The ferry.", json.dumps([answers])]

    rows = [["WorkerId", "Input.text1", "Input.text2", "Answer.taskAnswers"]]
    rows += [row("A1", "Der Kai.", "Die Fähre.", True), row("A2", "Das Ufer.", "", False)]
    rename = ["WorkerId:translator", "Input.text*:source", "Answer.text*:text", "Answer.sure:acceptable"]
    load(project, rows, rename)
    assert stored(project, "translations", "text", "verdict") == [
        ("Der Kai.", True),
        ("Die Fähre.", True),
        ("Das Ufer.", False),
    ]
    assert cells(load(project, [*rows, ["A3", "One.", "Two.", "[{"]], rename, call=refused)) == [(4, rows[0][3])]


def test_statuses_are_verdicts_or_await_one(project):
    project.save("sentences", {"id": "a", "text": "The quay."})
    statuses = ["APPROVED", "accept", "REJECTED", "SUBMITTED", "AWAITING REVIEW", "EXPIRED"]
    lines = ["INPUT:id\tASSIGNMENT:worker_id\tASSIGNMENT:status", *(f"a\t{each}\t{each}" for each in statuses)]
    rename = ["INPUT:id:sentence", "ASSIGNMENT:worker_id:translator", "ASSIGNMENT:status:acceptable"]
    reply = load(project, "\n".join(lines), rename, "grades", format="tsv")
    assert stored(project, "grades", "acceptable") == [(True,), (True,), (False,)]
    assert reply["notices"] == ["results with no verdict or rating were passed over: 3; the first is in row 5"]


def test_braces_are_blank_only_where_they_cannot_be_meant(project):
    load(project, [["id", "text"], ["a", "{}"]], [], "sentences")
    rows = [["translator", "sentence", "text", "score", "adequacy", "Answer.remark"], ["t", "a", "{}", 4, "{}", "{}"]]
    load(project, rows, ["Answer.remark:comment"])
    assert work(project) == [("t", "a", "{}")]
    assert stored(project, "grades", "score", "adequacy", "comment") == [(4, None, None)]
    load(project, [["translator", "sentence", "unknown"], ["t", "a", "{}"]], [], "clicks")
    assert stored(project, "clicks", "unknown") == [([],)]
