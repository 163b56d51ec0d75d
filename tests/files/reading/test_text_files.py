import pytest

from app.files.limits import MAX_CELLS, MAX_ROWS
from tests.files.support import cells, imported, refused, stored, workbook

CLEAN = 'id,text,domain\n007,NA,sea\ns2,"Café; one, ""two""\nthree",\n'
SENTENCES = [("007", "NA", "sea"), ("s2", 'Café; one, "two"\nthree', None)]
SECOND = '"Café; one, ""two""\nthree"'

AS_SAVED = {
    "clean": CLEAN,
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "Excel's Unicode text": f"id\ttext\tdomain\r\n007\tNA\tsea\r\ns2\t{SECOND}\t\r\n".encode("utf-16"),
    "old Mac line ends": f"id,text,domain\r007,NA,sea\rs2,{SECOND},",
    "semicolons": f"id;text;domain\n007;NA;sea\ns2;{SECOND};\n",
    "sep line": f"sep=^\r\nid^text^domain\n007^NA^sea\ns2^{SECOND}^\n",
    "title": f'"Spring" batch; text, first\n\nID,1234\n{CLEAN}',
    "empty rows": f"id,text,domain\n\n007,NA,sea\n  \n,,\ns2,{SECOND},\n,,\n\n",
    "case and spaces": f" ID , Text,DOMAIN \n 007 , NA , sea\ns2, {SECOND}, \n",
    "other order, and an empty column": f"domain,text,id,\nsea,NA,007,\n,{SECOND},s2,\n",
    "code fence": f"```csv\n{CLEAN}```\n",
    "spaces after quotes": f'id,text,domain\n"007" ,NA,"sea"  \ns2, {SECOND} ,\n',
    "two files joined, the second typed otherwise": f'id, text ,domain\n007,NA,sea\n\ufeff"ID",Text \ns2,{SECOND}\n',
    "a short row": CLEAN.removesuffix(",\n"),
    "two files joined": f"id,text,domain\n007,NA,sea\nid,text,domain\ns2,{SECOND},\n",
}


@pytest.mark.parametrize("content", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_as_people_save_it_gives_what_a_clean_one_does(project, content):
    reply = imported(project, "sentences", content)
    assert (reply["created"], reply["ignored_columns"]) == (2, [])
    assert stored(project, "sentences", "id", "text", "domain") == SENTENCES


def test_a_legacy_code_page_is_read_once_it_is_named(project):
    legacy = CLEAN.encode("windows-1252")
    assert "line 3 is not valid utf-8" in (detail := refused(project, "sentences", legacy)["detail"])
    assert "`encoding`" in detail
    imported(project, "sentences", legacy, encoding="windows-1252")
    assert stored(project, "sentences", "id", "text", "domain") == SENTENCES


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("", {}, "the file is empty"),
        ("\n \n", {}, "the file is empty"),
        ("key,source\na,b\n", {}, "no column `id` or `text`, only 'key', 'source'"),
        ("id,text,Text\na,b,c\n", {}, "column 'text' is `text` already"),
        ("id,text\na,One, two\n", {}, "row 2: has 3 cells, but the header has 2"),
        ('id,text\na,b\nc,"Open\nd,e\n', {}, "row 3: a cell that begins with a quotation mark"),
        ('id\ttext\na\t"Open\nb\tand shut"\n', {}, "row 2: a quotation mark opens here"),
        ("id,text\na,b\ntext,id\nd,c\n", {}, "row 3: is a header with its columns in another order"),
        ('id,text\na,"One" "two"\n', {}, "row 2: a cell that begins with a quotation mark"),
        ("id,text\na,b\0\n", {}, "NUL"),
        (CLEAN.encode("utf-16le").replace(b"\xe9", b"e"), {}, r"no column `id` or `text`, only 'i\x00d\x00'"),
        (CLEAN, {"encoding": "klingon"}, "not a known encoding"),
        (CLEAN, {"encoding": "iso-2022-kr"}, "encoding"),
        (CLEAN, {"format": "xlsx"}, "not an XLSX workbook"),
        (workbook([["id", "text"]]), {}, "needs `xlsx`"),
        ('{"id": "a", "text": "b"},\n', {"format": "jsonl"}, "row 1: is not one JSON object"),
        ('{"id": "a", "text": "\\ud800"}\n', {"format": "jsonl"}, "row 1: is not one JSON object"),
        ('{"id": "a", "text": "b"}\n\n7\n', {"format": "jsonl"}, "row 3: should be a JSON object"),
        ('{"id": "a", "text": "b"}\n{"id": "c"}', {"format": "jsonl"}, "row 2, column 'text': this field is required"),
        ("[" * 100_000, {"format": "jsonl"}, "not JSON"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_file_that_cannot_be_read_names_the_cause(project, content, options, cause):
    assert cause in refused(project, "sentences", content, **options)["detail"]
    assert project.items("/sentences") == []


def test_spaces_around_a_text_count_only_inside_quotes(project):
    imported(project, "sentences", 'id,text\na, One \nb," Two "\n')
    assert stored(project, "sentences", "text") == [("One",), (" Two ",)]


def test_a_space_after_a_quote_within_a_text_stays(project):
    imported(project, "sentences", 'id,text\na,"One,"" ,two"\n')
    assert stored(project, "sentences", "text") == [('One," ,two',)]


@pytest.mark.parametrize(
    "rows",
    [
        [('"Stop," he said.', "Halt."), ('"Why?"', "Warum?")],
        [('"Why?"', "Warum?"), ('He said "no".', "Nein.")],
        [('"Hello.', 'Hallo."')],
    ],
)
def test_tsv_without_quoting_keeps_its_quotation_marks(project, rows):
    content = "".join(f"{id_}\t{text}\t{reference}\n" for id_, (text, reference) in enumerate(rows))
    imported(project, "sentences", f"id\ttext\treference\n{content}", format="tsv")
    assert stored(project, "sentences", "text", "references") == [(text, [reference]) for text, reference in rows]


@pytest.mark.parametrize(("written", "text"), [('"a\tb"', "a\tb"), ('"a\nb"', "a\nb"), ('"""a"""', '"a"')])
def test_tsv_from_a_spreadsheet_loses_only_the_quotes_that_it_added(project, written, text):
    imported(project, "sentences", f"id\ttext\n1\t{written}\n", format="tsv")
    assert stored(project, "sentences", "text") == [(text,)]


def test_a_row_is_counted_as_a_spreadsheet_shows_it(project):
    problem = refused(project, "sentences", 'Title\n\nid,Text\na,"One\ntwo"\n\nb,\n')
    assert (cells(problem), problem["detail"]) == ([(6, "Text")], "row 6, column 'Text': must not be empty")


@pytest.mark.parametrize(
    "content",
    [
        '{"id": 7, "Price": "4,0", "note": 1}\r\n\r\n{"id": "b", "active": false, "capacity": null}',
        '[{"id": "7", "price": 4.0, "note": 1},\n {"id": "b", "active": "no"}]',
    ],
)
def test_json_lines(project, content):
    assert imported(project, "translators", content, format="jsonl")["ignored_columns"] == ["note"]
    assert stored(project, "translators", "id", "price", "active") == [("7", 4, True), ("b", 0, False)]


def test_a_second_text_file_adds_to_the_first(project):
    first = imported(project, "sentences", 'One, "two".\r\n\r\n Three\u2028four. \r\nOne, "two".', format="text")
    second = imported(project, "sentences", 'Five.\nOne, "two".\n', format="text")
    assert [(reply["created"], reply["updated"], len(reply["notices"])) for reply in (first, second)] == [
        (2, 0, 1),
        (1, 1, 0),
    ]
    assert stored(project, "sentences", "text") == [('One, "two".',), ("Three\u2028four.",), ("Five.",)]


def test_a_table_saved_as_text_is_still_a_table(project):
    imported(project, "sentences", AS_SAVED["Excel's Unicode text"], format="text")
    assert stored(project, "sentences", "id", "text", "domain") == SENTENCES


@pytest.mark.parametrize(
    ("head", "piece", "times", "format_", "limit"),
    [
        ("id,text\n", "a,b\n", MAX_ROWS + 1, "csv", "250,000 rows"),
        ("", "a\n", MAX_ROWS + 1, "text", "250,000 rows"),
        ("", "{}\n", MAX_ROWS + 1, "jsonl", "250,000 rows"),
        ("id,text\na", ",", MAX_CELLS, "csv", "4,000,000 cells"),
        ("id,text", ",x", 20_000, "csv", "16,384 columns"),
        ("[", "{},", MAX_CELLS // 2, "jsonl", "4,000,000 cells"),
    ],
)
def test_a_file_past_a_limit_is_refused(project, head, piece, times, format_, limit):
    assert limit in refused(project, "sentences", head + piece * times, 413, format=format_)["detail"]


def test_a_table_saved_as_text_does_not_pass_for_sentences(project):
    content = "Key\tSource\r\n1\tHello there\r\n".encode("utf-16")
    assert "`rename`" in refused(project, "sentences", content, format="text")["detail"]
    imported(project, "sentences", content, format="text", rename=["Key:id", "Source:text"])
    assert stored(project, "sentences", "id", "text") == [("1", "Hello there")]


def test_two_files_from_excel_joined_end_to_end(project):
    imported(project, "sentences", "\ufeffid,text\n1,a\n\ufeffid,text\n2,b\n")
    assert stored(project, "sentences", "id") == [("1",), ("2",)]
