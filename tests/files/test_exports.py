import csv
import io
import json
from urllib.parse import quote
from uuid import uuid4

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from translate.storage.tmx import tmxfile
from translate.storage.xliff import xlifffile

from app.files import exports
from app.files.reading.columns import Columns
from app.files.reading.formats import read_file
from app.files.schemas import FileOptions
from app.files.writing import memories, tables
from app.runtime.auth import OPERATOR, open_project
from tests.files.support import exported, imported

FORMATS = ("csv", "xlsx", "jsonl")
COLLECTIONS = ("translators", "graders", "sentences", "clicks", "translations", "grades", "machine-translations")
FORMULAS = ["=1+1", "+x", "-x", "@x", "\t=x", " =x", "\r=x", "＝x", "{=1+1}"]
TEXTS = [
    *FORMULAS,
    *["'=x", "''=x", "'tis", "NA", "007", "1e3", "TRUE", "#N/A", "2024-03-01", "[1]", "https://example.com"],
    *[" outer ", "a\r\nb\rc\nd\n", 'say "x", y; z', "\x01\x0b\x1f\x85\u2028\ufffe😀", "\ufeffx", "<r>x</r>"],
    *["_x000D_", "_x0041_x0042_", "_x0041\x01", "x" * 10_000],
]


@pytest.fixture(scope="module")
def awkward(api):
    project = api.new_project()
    people = ["007", "=a", "'=a", "Đuro K.", "1.50"]
    project.save(
        "translators", *({"id": id_} for id_ in people), {"id": "z", "price": 10**12, "capacity": 0, "active": False}
    )
    project.save("translators", {"id": "z", "cleared_flags": ["machine_translation"], "price_per_word": 7})
    project.save(
        "sentences",
        {"id": "-1", "text": "The ferry was moored.", "domain": "@sea"},
        *(
            {"id": f"{n:03}", "text": text, "references": [text, "b"], "context": text, "note": text}
            for n, text in enumerate(TEXTS)
        ),
    )
    answers = [([], None), (["ferry"], None), ([], []), ([], ["ferry"]), (["moored"], ["ferry", "moored"])]
    project.save(
        "clicks",
        *(
            {"translator": id_, "sentence": "-1", "unknown": unknown, "asked": asked}
            for id_, (unknown, asked) in zip(people, answers, strict=True)
        ),
    )
    pairs = [{"translator": "007", "sentence": f"{n:03}"} for n in range(len(TEXTS))]
    project.save("translations", *(pair | {"text": text} for pair, text in zip(pairs, TEXTS, strict=True)))
    project.save("translations", pairs[1] | {"text": TEXTS[1], "signals": {"comet": 0.1 + 0.2, '=ü, "x"': -1e15}})
    project.save(
        "machine-translations",
        *({"engine": "=007", "sentence": f"{n:03}", "text": text} for n, text in enumerate(TEXTS)),
    )
    project.save(
        "grades",
        *(pair | {"acceptable": True} for pair in pairs[1:]),
        pairs[0] | {"grader": "+g", "acceptable": False, "score": 5, "fluency": 1},
    )
    project.save(
        "graders", {"id": "+g", "price": 3, "price_per_word": 2, "active": False, "translator": "=a", "trusted": True}
    )
    project.save("graders", {"id": "default", "cleared_flags": ["unreliable"]})
    span = {"start": 0, "end": 1, "severity": "major", "category": '=Style, "x"'}
    project.save(
        "grades",
        *(pair | {"comment": text} for pair, text in zip(pairs[1:], TEXTS[1:], strict=True)),
        pairs[1] | {"grader": "r", "rating": 33.333, "errors": []},
        pairs[2] | {"grader": "r", "rating": 0, "errors": [span, {"start": 1, "end": 1, "severity": "minor"}]},
        {"translator": "z", "sentence": "-1", "grader": "r", "rating": 100, "correction": " Die Fähre lag vertäut.\n"},
    )
    return project


def content(project, collection):
    return [item | {"created_at": None, "updated_at": None} for item in project.items(f"/{collection}")]


@pytest.mark.parametrize("format_", FORMATS)
def test_what_is_exported_imports_again_unchanged(awkward, project, format_):
    for collection in COLLECTIONS:
        imported(project, collection, exported(awkward, collection, format_), format=format_)
    for collection in COLLECTIONS:
        assert content(project, collection) == content(awkward, collection)


_PIECES = st.sampled_from(["'", "=", '"', ",", " ", "\t", "\r", "\n", "_", "x0041", "\\", "\x1c", "\xa0"])
_TEXT = st.lists(_PIECES | st.characters(codec="utf-8", exclude_characters="\0")).map("".join).filter(str.strip)


@pytest.mark.parametrize("format_", FORMATS)
@settings(max_examples=40)
@given(st.lists(st.tuples(_TEXT, _TEXT), min_size=1))
def test_any_text_survives(format_, rows):
    write = {"csv": tables.write_csv, "xlsx": tables.write_xlsx, "jsonl": tables.write_json_lines}[format_]
    write(tables.Sheet("sheet", ["text", "reference"], rows), file := io.BytesIO())
    table = read_file(file.getvalue(), Columns(["text", "reference"], [], []), "sentences", FileOptions(format=format_))
    assert [(record.cells["text"], record.cells["reference"]) for record in table.records] == rows


def test_no_text_becomes_a_formula(awkward):
    for kind in (*COLLECTIONS, "accepted"):
        rows = csv.reader(io.StringIO(exported(awkward, kind, "csv").decode("utf-8-sig"), newline=""))
        assert not [cell for row in rows for cell in row if cell.lstrip(" ").startswith(tuple("=+-@\t\r＝"))]
        sheet = openpyxl.load_workbook(io.BytesIO(exported(awkward, kind, "xlsx"))).active
        assert sheet.max_row > 1
        assert not [cell for row in sheet for cell in row if cell.data_type in ("f", "e") or cell.hyperlink]


@pytest.mark.parametrize("format_", FORMATS)
def test_an_empty_collection_imports_again(project, format_):
    assert imported(project, "grades", exported(project, "grades", format_), format=format_)["created"] == 0


def test_signals_and_cleared_flags_have_a_column_only_where_they_are_used(awkward, crowd):
    def headers(project):
        return [
            exported(project, kind, "csv").decode("utf-8-sig").split()[0] for kind in ("translators", "translations")
        ]

    crowd.save("translations", {"translator": "a", "sentence": "s1", "text": "Die Fähre.", "signals": {}})
    assert headers(crowd) == ["id,price,capacity,active", "translator,sentence,text,verdict"]
    assert headers(awkward) == [
        "id,price,capacity,active,cleared_flags,price_per_source_word",
        "translator,sentence,text,verdict,signals",
    ]


def test_each_part_of_a_review_has_a_column_only_where_it_is_used(crowd):
    def header():
        return exported(crowd, "grades", "csv").decode("utf-8-sig").split()[0]

    crowd.save("grades", {"translator": "a", "sentence": "s1", "score": 4})
    assert header() == "translator,sentence,grader,acceptable,score,fluency,adequacy"
    crowd.save("grades", {"translator": "a", "sentence": "s1", "rating": 0, "errors": []})
    assert header() == "translator,sentence,grader,acceptable,score,fluency,adequacy,rating,errors"


def texts_in(project, kind, format_):
    content = exported(project, kind, format_)
    if reader := {"tmx": tmxfile, "xliff": xlifffile}.get(format_):
        return [unit.target for unit in reader.parsestring(content).units]
    table = read_file(content, Columns(["text"], [], []), kind, FileOptions(format=format_))
    return [record.cells["text"] for record in table.records]


def test_the_latest_accepting_correction_is_delivered_and_a_copy_delivers_the_same(api, crowd):
    own, first, latest = (f"Die Fähre lag am {place}." for place in ("Kay", "Ufer", "Kai"))
    work = {"translator": "a", "sentence": "s1"}
    crowd.post("/orders", {"id": "o", "sentences": ["s1"]})
    crowd.post("/orders/o/claim", {"translator": "a"})
    crowd.save("translations", work | {"text": own})
    crowd.save("grades", work | {"grader": "x", "score": 5}, work | {"grader": "y", "score": 5, "correction": first})
    crowd.save("grades", work | {"grader": "x", "correction": latest})
    crowd.save("grades", work | {"grader": "z", "score": 1, "correction": "Das Boot lag am Kai."})
    for format_ in (*FORMATS, "tmx", "xliff"):
        assert texts_in(crowd, "accepted", format_) == texts_in(crowd, "orders/o", format_) == [latest]
    assert [texts_in(crowd, "translations", format_) for format_ in FORMATS] == [[own]] * 3

    copy = api.new_project()
    for collection in COLLECTIONS:
        imported(copy, collection, exported(crowd, collection, "csv"))
    assert texts_in(copy, "accepted", "csv") == [latest]


def test_a_cell_too_long_for_a_workbook_is_refused_not_cut(project):
    project.save("sentences", {"id": "a", "text": "One.", "references": ["x" * 10_000] * 100})
    problem = project.refused(422, "GET", "/exports/sentences", params={"format": "xlsx"})
    assert "`references` in row 2" in problem["detail"]
    assert imported(project, "sentences", exported(project, "sentences", "csv"))["updated"] == 1


@pytest.fixture
def graded(crowd, monkeypatch):
    monkeypatch.setattr(memories, "_UNITS_AT_ONCE", 1)
    crowd.patch("", {"accept_at": 4})
    rows = ["a,s2,Gut,4", "a,s1,</body> & \x01so\x0bfort,5", "b,s2,Besser,5", "c,s2,Schlecht,2", "b,s1,Offen,"]
    imported(crowd, "translations", "\n".join(["translator,sentence,text,score", *rows]))
    return crowd


def test_tmx_has_every_accepted_translation(graded):
    store = tmxfile.parsestring(exported(graded, "accepted", "tmx"))
    assert [(unit.getid(), unit.source[:9], unit.gettarget("de")) for unit in store.units] == [
        ("s1", "The ferry", "</body> & \ufffdso fort"),
        ("s2", "A well-kn", "Besser"),
        ("s2", "A well-kn", "Gut"),
    ]


def test_xliff_has_each_sentences_best_translation_as_its_target(graded):
    store = xlifffile.parsestring(content := exported(graded, "accepted", "xliff"))
    assert b"1.1" not in content
    assert {node.tag.partition("}")[0] for node in store.document.iter()} == {"{urn:oasis:names:tc:xliff:document:1.2"}
    assert (store.getsourcelanguage(), store.gettargetlanguage()) == ("en", "de")
    assert [
        (unit.xmlelement.get("id"), unit.target, unit.isapproved(), [other.target for other in unit.getalttrans()])
        for unit in store.units
    ] == [("s1", "</body> & \ufffdso fort", True, []), ("s2", "Besser", True, ["Gut"])]


@pytest.mark.parametrize(("format_", "reader"), [("tmx", tmxfile), ("xliff", xlifffile)])
def test_a_memory_is_well_formed_whatever_it_holds(awkward, project, format_, reader):
    assert reader.parsestring(exported(project, "accepted", format_)).units == []
    assert len(reader.parsestring(exported(awkward, "accepted", format_)).units) == len(TEXTS) - 1
    project.refused(422, "GET", "/exports/clicks", params={"format": format_})


def test_an_orders_results(crowd):
    crowd.post("/orders", {"id": "spring", "sentences": ["s2", "s1"]})
    leases = {crowd.post("/orders/spring/claim", {"translator": id_})["items"][0]["sentence"]: id_ for id_ in "ab"}
    work = f"translator,sentence,text,score\n{leases['s1']},s1,=Gut,5\n{leases['s2']},s2,Schlecht,1\n"
    imported(crowd, "translations", work, dry_run=True)
    assert crowd.get("/orders/spring")["accepted"] == 0
    imported(crowd, "translations", work)

    lines = exported(crowd, "orders/spring", "jsonl").splitlines()
    assert list(map(json.loads, lines)) == crowd.items("/orders/spring/results")
    rows = csv.DictReader(io.StringIO(exported(crowd, "orders/spring", "csv").decode("utf-8-sig")))
    assert [(row["sentence"], row["text"]) for row in rows] == [("s2", "Schlecht"), ("s1", "'=Gut")]
    assert openpyxl.load_workbook(io.BytesIO(exported(crowd, "orders/spring", "xlsx"))).active.max_row == 3
    for format_, reader in [("tmx", tmxfile), ("xliff", xlifffile)]:
        assert [unit.target for unit in reader.parsestring(exported(crowd, "orders/spring", format_)).units] == ["=Gut"]
    crowd.refused(404, "GET", "/exports/orders/autumn")


def test_an_ungraded_acceptance_is_marked_in_a_translation_memory(crowd):
    crowd.post("/orders", {"id": "o", "sentences": ["s1"], "accept_above": 0.01})
    crowd.post("/orders/o/claim", {"translator": "a"})
    crowd.save("translations", {"translator": "a", "sentence": "s1", "text": "Die Fähre."})
    [in_tmx] = tmxfile.parsestring(exported(crowd, "orders/o", "tmx")).units
    [in_xliff] = xlifffile.parsestring(exported(crowd, "orders/o", "xliff")).units
    assert (in_tmx.getnotes(), in_xliff.getnotes(), in_xliff.isapproved()) == ("ungraded", "a\nungraded", False)
    assert in_xliff.xmlelement.find("{*}target").get("state") == "translated"


def test_an_export_does_not_see_what_is_written_meanwhile(crowd, database):
    class Interrupted(io.BytesIO):
        def write(self, data):
            crowd.save("translators", {"id": uuid4().hex})
            return super().write(data)

    with database.reading() as session:
        exports.export(open_project(session, OPERATOR, crowd.id, "read"), "translators", "csv", file := Interrupted())
    assert len(file.getvalue().splitlines()) == 4


def test_the_files_name_is_safe_in_a_header(api):
    id_ = f'."Đ";\\ {(unique := uuid4().hex)}'
    api.post("/projects", {"id": id_, "source_language": "en", "target_language": "de"})
    reply = api.at_project(quote(id_)).send("GET", "/exports/grades")
    assert reply.headers["content-disposition"] == (
        f"attachment; filename=\"_______{unique}-grades.csv\"; filename*=UTF-8''__%C4%90____{unique}-grades.csv"
    )
