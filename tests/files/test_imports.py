import pytest

from app.files.imports import Import
from app.runtime.auth import OPERATOR, open_project
from app.runtime.fields import MAX_BATCH_ITEMS
from tests.files.support import cells, imported, refused, stored

TRANSLATIONS = "translator,sentence,text,acceptable,score\na,s1,Eins,yes,\nb,s1,Zwei,,2\nnew,s2,Drei,,\n"


def test_translations_bring_their_grades_and_if_asked_their_translators(crowd):
    problem = refused(crowd, "translations", TRANSLATIONS)
    assert cells(problem) == [(4, "translator")]
    assert "`create_translators`" in problem["detail"]

    reply = imported(crowd, "translations", TRANSLATIONS, create_translators=True)
    assert (reply["rows"], reply["created"], reply["updated"]) == (3, 3, 0)
    created = {name: counts["created"] for name, counts in reply["collections"].items()}
    assert created == {"translators": 1, "translations": 3, "grades": 2}
    assert stored(crowd, "translations", "text", "verdict") == [("Eins", True), ("Zwei", False), ("Drei", None)]
    assert imported(crowd, "translations", TRANSLATIONS)["updated"] == 3


def test_a_translation_may_have_a_row_for_each_grader(crowd):
    header = "translator,sentence,text,grader,score\na,s1,Eins,x,5\n"
    assert cells(refused(crowd, "translations", f"{header}a,s1,Zwei,y,4\na,s1,Eins,x,4\n")) == [
        (3, "text"),
        (4, "sentence"),
    ]
    assert imported(crowd, "translations", f"{header}a,s1,Eins,not yet,\na,s1,Eins,,4\n")["created"] == 1
    imported(crowd, "translations", "translator,sentence,text,grader,score\na,s1,Eins,x,\n")
    assert stored(crowd, "grades", "grader", "score") == [("x", 5), ("default", 4)]


def test_an_absent_column_keeps_and_an_empty_cell_clears(project):
    imported(project, "sentences", "id,text,reference,domain\na,One.,Eins.,sea\nb,Two.,Zwei.,sea\n")
    imported(project, "sentences", "id,text,domain\na,One.,\n")
    imported(project, "sentences", "id,text,reference\nb,Two.,\n")
    assert stored(project, "sentences", "references", "domain") == [(["Eins."], None), ([], "sea")]


def test_an_empty_unknown_means_all_were_known_and_a_missing_one_is_an_error(crowd):
    imported(crowd, "clicks", 'translator,sentence,unknown,asked\na,s1,,\nb,s1,"quay, Moored",\nc,s1,[],ferry quay\n')
    assert stored(crowd, "clicks", "unknown", "asked") == [
        ([], None),
        (["moored", "quay"], None),
        ([], ["ferry", "quay"]),
    ]
    assert cells(refused(crowd, "clicks", "translator,sentence,unknown\na,s2\n")) == [(2, "unknown")]
    refused(crowd, "clicks", '{"translator": "a", "sentence": "s2", "unknown": null}', format="jsonl")


def test_columns_are_renamed_and_the_rest_listed(project):
    content = "Key,Source: en,text,domain,Note\na,One.,Eins.,sea,x\n"
    reply = imported(project, "sentences", content, rename=["key:id", "Source: en:text", "domain:"])
    assert reply["ignored_columns"] == ["text", "domain", "Note"]
    assert stored(project, "sentences", "id", "text", "domain") == [("a", "One.", None)]
    for slip, cause in [("Sauce:domain", "no column 'sauce'"), ("Note:notes", "FIELD is one of"), ("Note", "COLUMN:")]:
        assert cause in refused(project, "sentences", content, rename=["key:id", slip])["detail"]


def test_one_reply_has_the_faults_of_every_stage(crowd):
    rows = ["a,s1,quay", "a,s9,", "b,s1,harbour", "a,s1,", "c,s1,[1]", "c,s2,café,extra", "b/c,s2,"]
    problem = refused(crowd, "clicks", "\n".join(["Translator,Sentence,Unknown", *rows]))
    assert cells(problem) == [
        (3, "Sentence"),
        (4, "Unknown"),
        (5, "Sentence"),
        (6, "Unknown"),
        (7, None),
        (8, "Translator"),
    ]
    assert problem["errors"][2]["detail"] == "row 2 has the same translator and sentence"
    assert crowd.items("/clicks") == []


def test_a_file_of_several_batches_is_checked_and_stored_as_one(crowd):
    rows = [f"a,s1,g{n},5" for n in range(MAX_BATCH_ITEMS + 1)]
    header = "translator,sentence,grader,score"
    problem = refused(crowd, "grades", "\n".join([header, "z,s1,g,5", *rows, rows[0], "a,s9,g,5", "b,s1,g,"]))
    assert [row for row, _ in cells(problem)] == [2, *range(len(rows) + 3, len(rows) + 6)]
    assert crowd.items("/grades") == []
    assert imported(crowd, "grades", "\n".join([header, *rows]))["created"] == len(rows)


def test_a_row_at_odds_with_what_is_stored_is_a_conflict(crowd):
    imported(crowd, "translations", "translator,sentence,text,score\na,s1,Eins,5\n")
    assert cells(refused(crowd, "translations", "translator,sentence,text\nb,s1,X\na,s1,Y\n", 409)) == [(3, "text")]
    assert len(refused(crowd, "translations", "translator,sentence,text\nz,s1,X\na,s1,Y\n")["errors"]) == 2


def test_a_row_of_totals_is_no_translator(project):
    assert cells(refused(project, "translators", "id,price\na,5\nb,7\nTotal,12\n")) == [(4, "id")]
    assert imported(project, "translators", "id,price\na,5\nb,7\nTotal,9\n")["created"] == 3


def test_a_dry_run_answers_alike_and_leaves_no_trace(crowd, database):
    def state():
        with database.reading() as session:
            revision = open_project(session, OPERATOR, crowd.id, "read").project.revision
        return revision, [crowd.items(f"/{each}") for each in ("translators", "translations", "grades", "jobs")]

    before = state()
    dry = imported(crowd, "translations", TRANSLATIONS, create_translators=True, dry_run=True)
    assert state() == before
    assert dry == imported(crowd, "translations", TRANSLATIONS, create_translators=True) | {"dry_run": True}
    assert len(crowd.items("/jobs")) == 1


@pytest.mark.parametrize(
    ("media_type", "content"),
    [("text/csv; charset=utf-8", "id\na"), ("application/x-ndjson", '{"id": "a"}'), ("text/plain", "id\na")],
)
def test_the_content_type_names_the_format(project, media_type, content):
    reply = project.call("POST", "/imports/translators", content=content, headers={"Content-Type": media_type})
    assert reply["created"] == 1


def test_a_body_of_no_known_format_is_refused(project):
    assert "format" in project.refused(422, "POST", "/imports/translators", content="id\na")["detail"]
    assert "not a form" in project.refused(422, "POST", "/imports/translators", files={"file": b"id\na"})["detail"]


def test_the_key_is_checked_before_the_file_is_read(project):
    refused(project.with_role("read"), "sentences", "not a table", 403)


def test_the_file_is_read_before_the_project_is_locked(project, database, monkeypatch):
    read = Import.__init__

    def read_beside_another_writer(*arguments):
        with database.writing() as session:
            open_project(session, OPERATOR, project.id, "write").project.accept_at = 3
        read(*arguments)

    monkeypatch.setattr(Import, "__init__", read_beside_another_writer)
    assert imported(project, "translators", "id\na")["created"] == 1
    assert project.get()["accept_at"] == 3


def test_machine_translations_are_checked_row_by_row(crowd):
    rows = ["Engine;Sentence;Output", "online;s1;Die Fähre.", "other;s1;Das Boot."]
    bad = [*rows, "online;s9;Nichts.", "online;s1;Noch einmal.", ";s2;Ohne Namen."]
    problem = refused(crowd, "machine-translations", "\n".join(bad), rename="Output:text")
    assert cells(problem) == [(4, "Sentence"), (5, "Sentence"), (6, "Engine")]
    assert imported(crowd, "machine-translations", "\n".join(rows), rename="Output:text")["created"] == 2
    assert stored(crowd, "machine-translations", "engine", "text") == [("online", "Die Fähre."), ("other", "Das Boot.")]


def test_signals_are_a_json_object_and_an_empty_cell_clears_them(crowd):
    def table(*signals):
        return "translator|sentence|text|signals\n" + "\n".join(map("{}|s1|Gut.|{}".format, "abc", signals))

    problem = refused(crowd, "translations", table("0.83", "{comet: 1}", '{"comet": "high"}'))
    assert cells(problem) == [(2, "signals"), (3, "signals"), (4, "signals")]
    assert all('such as {"comet": 0.83}' in fault["detail"] for fault in problem["errors"][:2])
    imported(crowd, "translations", table('{"comet": 0.83}', '{"seconds": 41}'))
    imported(crowd, "translations", table(""))
    assert stored(crowd, "translations", "signals") == [({},), ({"seconds": 41},)]


def test_cleared_flags_are_a_list_or_words(project):
    imported(project, "translators", 'id|cleared_flags\na|machine_translation\nb|["machine_translation"]\nc|')
    assert stored(project, "translators", "cleared_flags") == [(["machine_translation"],)] * 2 + [([],)]
    assert cells(refused(project, "translators", "id,cleared_flags\na,pasting")) == [(2, "cleared_flags")]


def test_graders_come_with_their_terms_and_their_tie_to_a_translator(crowd):
    content = "id,price,active,translator,trusted\nx,3,no,a,\ny,4,,new,yes\nz,,,,\n"
    assert cells(refused(crowd, "graders", f"{content}Total,7,,,\n")) == [(3, "translator"), (5, "id")]
    assert imported(crowd, "graders", content, create_translators=True)["created"] == 3
    assert stored(crowd, "graders", "id", "price", "active", "translator", "trusted") == [
        ("x", 3, False, "a", False),
        ("y", 4, True, "new", True),
        ("z", 0, True, None, False),
    ]


def test_a_preview_shows_the_first_rows_as_they_were_understood(project):
    file = "ID;Price;Active\n" + "".join(f" t{n} ;1.200;yes\n" for n in range(12))
    options = {"format": "csv", "decimal": "comma"}
    preview = project.call("POST", "/imports/translators", content=file, params=options | {"preview": True})["preview"]
    assert (len(preview), preview[0]) == (10, {"row": 2, "values": {"id": "t0", "price": 1200, "active": True}})
    assert "preview" not in project.call("POST", "/imports/translators", content=file, params=options)


@pytest.mark.parametrize("header", ["id,text,references,domain", "sentence,text,engine,x"])
def test_an_engine_is_named_once_for_a_whole_file(crowd, header):
    file, options = f"{header}\ns1,Die Fähre lag am Kai.,,\n".encode(), {"format": "csv", "engine": "online"}
    crowd.call("POST", "/imports/machine-translations", content=file, params=options)
    assert crowd.get("/machine-translations/online/s1")["text"] == "Die Fähre lag am Kai."
    assert "engine" in crowd.refused(422, "POST", "/imports/sentences", content=file, params=options)["detail"]


def test_sentences_without_ids_get_them_from_their_texts(project):
    for file in ("text\nAhoy.\nLand ho.\nAhoy.\n", "id,text\n,Land ho.\nown,Ahoy.\n"):
        project.call("POST", "/imports/sentences", content=file, params={"format": "csv", "make_ids": True})
    assert [(each["id"][:2], each["text"]) for each in project.items("/sentences")] == [
        ("s-", "Ahoy."),
        ("s-", "Land ho."),
        ("ow", "Ahoy."),
    ]
