"""What an upload makes of a file, and what is refused."""

import pytest

from app.formats import base
from tests.documents.shop import catalog, entry, request

SRT = "1\n00:00:01,000 --> 00:00:02,000\nThe ferry leaves.\n"
XLIFF = '<?xml version="1.0"?>\n<!-- Ours -->\n<xliff version="1.2"><file><body/></file></xliff>'
DOCUMENTS = {"po": "# A comment\n\n" + catalog("Tide"), "srt": SRT, "xliff": XLIFF}


def test_a_new_document_is_201_and_its_next_version_200(shop):
    replies = [shop.project.send("POST", "/documents", **request(catalog("Tide"))) for _ in range(2)]
    assert [(each.status_code, each.json()["id"], each.json()["sentences"]) for each in replies] == [
        (201, "d", 1),
        (200, "d", 1),
    ]
    assert [(each["id"], each["version"]) for each in shop.project.items("/documents")] == [("d", 2)]


def test_sentences_are_listed_in_reading_order_with_what_the_file_says(shop):
    shop.upload(catalog("Quay"), id="first")
    shop.upload(catalog("Tide", entry("Book", comments="#. A button\n#, max-length:8\n", context="verb"), "Quay"))
    tide, book, quay = shop.project.items("/sentences", document="d", limit=1)
    assert [(each["text"], each["document"]) for each in (tide, book, quay)] == [
        ("Tide", "d"),
        ("Book", "d"),
        ("Quay", "d"),
    ]
    assert (book["context"], book["note"], book["constraints"]["max_length"]) == ("verb", "A button", 8)
    assert shop.project.get(f"/sentences/{quay['id']}")["document"] == "first"
    assert shop.project.items("/sentences", document="d", domain="law") == []
    shop.project.refused(404, "GET", "/sentences", params={"document": "other"})


def test_the_same_source_in_the_same_context_is_one_sentence(shop):
    assert shop.upload("Yes. No. Yes.\n\nCafé. Cafe\u0301.", "text")["sentences"] == 3
    assert shop.upload(catalog("Yes.", entry("Yes.", context="vote")), id="other")["sentences"] == 2
    assert len(shop.project.items("/sentences")) == 4
    assert shop.order("d", "other")["sentence_count"] == 4
    shop.work({"Yes.": "Ja."})
    assert shop.translated().startswith("Ja. No. Ja.")


def test_the_files_own_translations_are_kept_unless_fuzzy_or_unwanted(shop):
    file = catalog(entry("Tide", "Gezeiten"), entry("Quay", "Pier", "#, fuzzy\n"), "Ferry")
    assert shop.upload(file).items() >= {"sentences": 2, "kept": 1, "suggestions": 1}.items()
    assert [(each["text"], each["suggestion"]) for each in shop.sentences()] == [
        ("Quay", {"text": "Pier", "source": None}),
        ("Ferry", None),
    ]
    assert shop.upload(file, retranslate=True).items() >= {"sentences": 3, "kept": 0, "added": 1}.items()
    assert shop.sentences()[0]["suggestion"]["text"] == "Gezeiten"
    assert shop.translated() == file


def test_targets_that_all_copy_their_sources_are_no_translations(shop):
    uploaded = shop.upload(catalog(entry("Tide", "Tide"), entry("Quay", "Quay")))
    assert (uploaded["sentences"], len(uploaded["notices"])) == (2, 1)
    assert shop.upload(catalog(entry("Tide", "Tide"), entry("Quay", "Kai")))["sentences"] == 0


def test_the_original_comes_back_byte_for_byte(shop):
    shop.upload(data := "Café.\r\n".encode("cp1252"), "text", "Read me.TXT", encoding="windows-1252")
    original, translated = (
        shop.project.send("GET", f"/documents/Read me.TXT/{each}") for each in ("original", "translated")
    )
    assert (original.content, translated.text) == (data, "Café.\r\n")
    assert 'filename="Read_me.de.txt"' in translated.headers["content-disposition"]


@pytest.mark.parametrize("actual", DOCUMENTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_document_under_another_format_or_at_a_tables_route_is_told_where_to_go(shop, actual, encoding):
    data = DOCUMENTS[actual].encode(encoding)
    for named in {"po", "xliff", "srt", "text", "markdown", "json"} - {actual}:
        problem = shop.project.refused(422, "POST", "/documents", **request(data, named))
        assert f"send it with the format `{actual}`" in problem["detail"]
    for kind, query in [("sentences", {"format": "text"}), ("translations", {}), ("glossary", {"format": actual})]:
        problem = shop.project.refused(422, "POST", f"/imports/{kind}", content=data, params=query)
        assert f"/documents?format={actual}" in problem["detail"]
    assert shop.project.items("/sentences") == shop.project.items("/documents") == []


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7 words", "a PDF file"),
        (b"PK\x03\x04words", "Word or Excel"),
        (b"\xde\x12\x04\x95words", "a compiled catalog"),
        (b"WEBVTT\n\n00:01.000 --> 00:02.000\nHello", "WebVTT"),
        (b"<!doctype html><p>Hello", "HTML"),
        (b'<?xml version="1.0"?><resources/>', "only XLIFF is read"),
        (b'{\n  "a": "Hello"\n}', "the format `json`"),
    ],
)
def test_other_files_are_not_taken_for_plain_text(shop, data, cause):
    assert cause in shop.project.refused(422, "POST", "/documents", **request(data, "text"))["detail"]


def test_a_version_that_is_refused_leaves_the_last_one(shop, monkeypatch):
    shop.upload(file := catalog("Tide"))
    monkeypatch.setattr(base, "MAX_UNITS", 2)
    shop.project.refused(413, "POST", "/documents", **request(catalog("A", "B", "C")))
    shop.project.refused(422, "POST", "/documents", **request(catalog("Quay") + "msgid"))
    assert (shop.texts(), shop.translated()) == (["Tide"], file)


def test_a_form_is_refused_with_advice(shop):
    problem = shop.project.refused(
        422, "POST", "/documents", params={"id": "d", "format": "text"}, files={"f": b"Tide"}
    )
    assert "--data-binary" in problem["detail"]


def test_an_import_named_json_is_told_of_jsonl(shop):
    problem = shop.project.refused(422, "POST", "/imports/sentences", content=b"[]", params={"format": "json"})
    assert "'jsonl'" in problem["detail"]


def test_a_dry_run_shows_what_a_new_version_would_change_and_stores_nothing(project):
    def upload(text, **options):
        return project.send("POST", "/documents", content=text.encode(), params={"id": "d", "format": "text"} | options)

    assert (upload("Ahoy.", dry_run=True).status_code, project.items("/documents")) == (200, [])
    assert upload("Ahoy.").json()["preview"] == []
    before = project.items("/documents"), project.items("/sentences")
    tried = upload("Land ho.", dry_run=True, preview=True).json()
    assert (tried["version"], tried["added"], tried["removed"]) == (2, 1, 1)
    assert tried["preview"] == [{"source": "Land ho.", "context": None, "translation": None}]
    assert (project.items("/documents"), project.items("/sentences")) == before
