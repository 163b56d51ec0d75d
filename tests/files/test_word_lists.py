import json

from app.resources.service import find_word_list
from app.runtime.auth import OPERATOR, open_project
from tests.files.support import cells, imported, refused, workbook


def values(database, project):
    with database.reading() as session:
        return json.loads(find_word_list(open_project(session, OPERATOR, project.id, "read"), "list").content)


def test_counts_add_up_over_parts_of_speech(project, database):
    rows = [["rank", "lemma", "PoS", "freq"], [1, "moor", "v", 30], [2, True, "j", 20], [3, "moor", "n", 12]]
    reply = imported(project, "word-lists/list", workbook(rows), format="xlsx", rename=["lemma:word", "freq:frequency"])
    assert (reply["kind"], reply["rows"], reply["words"], reply["ignored_columns"]) == (
        "frequency",
        3,
        2,
        ["rank", "PoS"],
    )
    assert values(database, project) == {"moor": 42, "true": 20}


def test_the_lowest_level_holds_for_each_spelling(project, database):
    imported(project, "word-lists/list", "word,level\ncolor/colour,b1\ncolour,A1\nnull,C1\ncolor,B2\nquay,10\nquay,9\n")
    assert values(database, project) == {"color": 3, "colour": 1, "null": 5, "quay": 9}


def test_a_bad_list_or_a_dry_run_stores_nothing(project):
    assert cells(refused(project, "word-lists/list", "word,level\na,B9\nb,-1\n,A1\nd,\n")) == [
        (2, "level"),
        (3, "level"),
        (4, "word"),
        (5, "level"),
    ]
    assert refused(project, "word-lists/list", "word,level\nd,\n")["errors"][0]["field"] == "level"
    assert "either" in refused(project, "word-lists/list", "word,level,frequency\na,A1,5\n")["detail"]
    assert imported(project, "word-lists/list", "word,level\na,A1\n", dry_run=True)["words"] == 1
    assert (project.items("/word-lists"), project.items("/jobs")) == ([], [])
