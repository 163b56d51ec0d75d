import datetime
import io
import re
from functools import reduce
from zipfile import ZipFile

import pytest
import xlsxwriter

from app.files.limits import MAX_UNPACKED_BYTES
from tests.files.support import cells, imported, refused, repacked, stored, workbook

ROWS = [["id", "text"], ["a", "One."]]
SHEET = "xl/worksheets/sheet1.xml"


def with_sheet(rows):
    return repacked(workbook(ROWS), {SHEET: f"<worksheet><sheetData>{rows}</sheetData></worksheet>"})


def test_cells_of_every_type_under_a_title_and_beside_a_note(project):
    rows = [[], [None, "Crowd"], [None, " ID", "Price", "Active"], [None, "007 ", 12.0, True], []]
    reply = imported(project, "translators", workbook([*rows, [None, 8, "4,0", "no", "left"]]), format="xlsx")
    assert stored(project, "translators", "id", "price", "active") == [("007", 12, True), ("8", 4, False)]
    assert reply["ignored_columns"] == ["unnamed column 5"]


def test_errors_and_dates_do_not_pass_for_values(project):
    rows = [[], [None, "id", "text", "reference", "note"], [None, "a", "One.", "#N/A", "#REF!"]]
    content = workbook([*rows, [None, datetime.date(2024, 3, 1), "Two."]])
    assert cells(refused(project, "sentences", content, format="xlsx")) == [(3, "reference"), (4, "id")]


def test_a_formula_counts_only_by_its_saved_value(project):
    problem = refused(project, "translators", workbook([["id", "price", "note"], ["a", "=5*12", "=1"]]), format="xlsx")
    assert cells(problem) == [(2, "price")]
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["id", "price"])
        sheet.write_formula("A2", '="a"', value="a")
        sheet.write_formula("B2", "=5*12", value=60)
    imported(project, "translators", file.getvalue(), format="xlsx")
    assert stored(project, "translators", "id", "price") == [("a", 60)]


def formatted(*numbers):
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["id", "price"])
        for column, (number, shown_as) in enumerate(numbers):
            sheet.write_number(1, column, number, book.add_format({"num_format": shown_as}))
    return file.getvalue()


def test_an_id_keeps_the_zeros_that_it_is_shown_with(project):
    imported(project, "translators", formatted((7, "000"), (1250, "$#,##0.00")), format="xlsx")
    assert stored(project, "translators", "id", "price") == [("007", 1250)]


def parts_of(content):
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize(
    ("stored_as", "shown_as", "id_"),
    [
        *(("3.0", shown_as, "3") for shown_as in ("General", "@", "0", "###0", "0.###", "[$-409]0", "_(* #,##0_)")),
        ("3.0", "000", "003"),
        ("1.2345678E7", "000000000", "012345678"),
        ("3.0", '"S"000', "S003"),
        ("123", r"000\-00", "001-23"),
        ("1.1000000000000001", 2, "1.10"),
        ("0.5", 9, "50%"),
        ("1250", "[Blue]#,##0.00 [$€-407]", "1,250.00 €"),
        ("-3", "00", "-03"),
        ("-3", "00;(00)", "(03)"),
        ("0", "000", "000"),
    ],
)
def test_a_number_is_the_id_that_it_is_shown_as(project, stored_as, shown_as, id_):
    content = formatted((77, shown_as))
    sheet = parts_of(content)[SHEET].replace(b"<v>77</v>", f"<v>{stored_as}</v>".encode())
    imported(project, "translators", repacked(content, {SHEET: sheet}), format="xlsx")
    assert stored(project, "translators", "id") == [(id_,)]


@pytest.mark.parametrize("shown_as", [7, 9, 11, "000", "0.0", "# ?/8", "0.000,", "[<1]0.000;0"])
def test_a_number_whose_format_hides_digits_or_is_no_plain_decimal_is_no_id(project, shown_as):
    assert cells(refused(project, "translators", formatted((0.125, shown_as)), format="xlsx")) == [(2, "id")]


@pytest.mark.parametrize(
    ("in_names", "in_links"),
    [
        ({"/": "\\"}, {}),
        ({"/": "\\"}, {"worksheets/": "worksheets\\", "xl/": "\\xl\\"}),
        ({"xl/": "/XL/", "sharedStrings": "SHAREDSTRINGS"}, {"worksheets/": "../xl/./worksheets/"}),
        ({"xl/": "", "workbook": "book", "sheet1": "a b"}, {"xl/workbook": "book", "sheet1": "a%20b"}),
        ({"sharedStrings": "texts", "styles": "looks"}, {"sharedStrings.": "texts.", "styles.": "looks."}),
        ({}, {"schemas.openxmlformats.org/officeDocument/2006": "purl.oclc.org/ooxml/officeDocument"}),
    ],
    ids=["backslashes", "in links too", "case and dots", "no folder", "other names", "strict"],
)
def test_parts_are_found_however_they_are_named(project, in_names, in_links):
    def changed(text, changes):
        return reduce(lambda text, change: text.replace(*change), changes.items(), text)

    with ZipFile(file := io.BytesIO(), "w") as archive:
        for name, xml in parts_of(formatted((7, "000"), (12, "General"))).items():
            archive.writestr(changed(name, in_names), changed(xml.decode(), in_links) if ".rels" in name else xml)
    imported(project, "translators", file.getvalue(), format="xlsx")
    assert stored(project, "translators", "id", "price") == [("007", 12)]


def test_a_chart_on_a_sheet_of_its_own_is_passed_over(project):
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        chart = book.add_chart({"type": "bar"})
        chart.add_series({"values": "=Crowd!A2:A2"})
        book.add_chartsheet().set_chart(chart)
        book.add_worksheet("Crowd").write_column("A1", ["id", "a"])
    assert imported(project, "translators", file.getvalue(), format="xlsx")["notices"] == []


@pytest.mark.parametrize("shown_as", [1, 3, "General", "@", "0_ ", "#,##0;[Red]-#,##0"])
def test_a_whole_number_that_is_shown_as_one_is_an_id(project, shown_as):
    imported(project, "translators", formatted((12, shown_as), (4, "0.00")), format="xlsx")
    assert stored(project, "translators", "id", "price") == [("12", 4)]


@pytest.mark.parametrize("shown_as", ["yyyy-mm-dd", "mm:ss.0", "[$-409]d-mmm"])
def test_a_date_is_no_price(project, shown_as):
    problem = refused(project, "translators", formatted((1, "0"), (45_000, shown_as)), format="xlsx")
    assert "date or time" in problem["detail"]


def test_a_text_that_was_written_as_a_formula_does_not_become_zero(project):
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["id", "text"])
        sheet.write_row("A2", ["a", "=== Heading ==="])
    assert cells(refused(project, "sentences", file.getvalue(), format="xlsx")) == [(2, "text")]


def test_a_zero_that_a_spreadsheet_worked_out_is_a_value(project):
    saved = workbook([["id", "price"], ["a", "=5-5"]])
    with ZipFile(io.BytesIO(saved)) as parts:
        sheet = re.sub(rb"<v ?/>|<v></v>", b"<v>0</v>", parts.read(SHEET))
        book = parts.read("xl/workbook.xml").replace(b'fullCalcOnLoad="1"', b"")
    imported(project, "translators", repacked(saved, {SHEET: sheet, "xl/workbook.xml": book}), format="xlsx")
    assert stored(project, "translators", "price") == [(0,)]


def test_a_formula_with_no_value_below_the_last_value_is_not_overlooked(project):
    problem = refused(project, "translators", workbook([["id"], ["a"], ["=A2"]]), format="xlsx")
    assert cells(problem) == [(3, "id")]


def test_an_error_is_found_on_its_own_sheet(project):
    content = workbook(Notes=[["Read me"], ["#REF!"]], Good=[["id"], ["a"]], Bad=[["id"], ["b"], ["#N/A"]])
    assert imported(project, "translators", content, format="xlsx", sheet="Good")["created"] == 1
    assert cells(refused(project, "translators", content, format="xlsx", sheet="Bad")) == [(3, "id")]


def test_odd_cells_in_the_header_are_named_plainly(project):
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["id", "=A1"])
        sheet.write_number("C1", 0.5, book.add_format({"num_format": "0%"}))
    assert imported(project, "translators", file.getvalue(), format="xlsx")["ignored_columns"] == ["#N/A", "0.5"]


def test_a_cell_merged_downwards_holds_for_each_row(project):
    rows = [[], [None, "id", "text", "domain"], [None, "a", "One.", "sea"], [None, "b", "Two."], [None, "c", "Three."]]
    imported(project, "sentences", workbook(rows, merge="D3:D4"), format="xlsx")
    assert stored(project, "sentences", "domain") == [("sea",), ("sea",), (None,)]


def test_the_sheet_is_the_one_with_the_columns_or_the_kinds_name(project):
    other = [["id", "text"], ["b", "Two."]]
    imported(project, "sentences", workbook(Notes=[["Read me"]], Empty=[], Data=ROWS), format="xlsx")
    imported(project, "sentences", workbook(Old=other, Sentences=ROWS), format="xlsx")
    assert stored(project, "sentences", "id") == [("a",)]

    both = workbook(May=ROWS, June=other)
    assert "'May', 'June'" in refused(project, "sentences", both, format="xlsx")["detail"]
    assert "'May', 'June'" in refused(project, "sentences", both, format="xlsx", sheet="July")["detail"]
    imported(project, "sentences", both, format="xlsx", sheet="june")
    assert stored(project, "sentences", "id") == [("a",), ("b",)]


def test_formatting_far_below_the_table_is_no_matter(project):
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["id", "a"])
        sheet.write_blank("XFD1048576", None, book.add_format({"bold": True}))
    assert imported(project, "translators", file.getvalue(), format="xlsx")["created"] == 1


@pytest.mark.parametrize(
    "far",
    [
        '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>',
        "<x:row xmlns:x='x'><x:c r='xfd1048576'><x:v>1</x:v></x:c></x:row>",
        f'<row r="1048576">{"<c/>" * 9000}<c><v>1</v></c></row>',
    ],
    ids=["plain", "prefixed", "counted"],
)
def test_a_tiny_workbook_that_claims_a_huge_sheet_is_refused(project, far):
    content = with_sheet(f'<row r="1"><c r="A1"><v>1</v></c></row>{far}')
    assert len(content) < 10_000
    assert "reaches row 1,048,576" in refused(project, "sentences", content, 413, format="xlsx")["detail"]


def test_a_workbook_that_unpacks_past_the_limit_is_refused(project):
    padded = repacked(workbook(ROWS), {SHEET: b" " * MAX_UNPACKED_BYTES})
    one_text_many_times = repacked(
        with_sheet('<row><c t="s"><v>0</v></c></row>' * 200),
        {"xl/sharedStrings.xml": f"<sst><si><t>{'x' * 2**20}</t></si></sst>"},
    )
    for content in (padded, one_text_many_times):
        assert "128 MiB" in refused(project, "sentences", content, 413, format="xlsx")["detail"]


@pytest.mark.parametrize(
    "content",
    [
        workbook(ROWS)[:-100],
        with_sheet("<row><c>"),
        with_sheet('<row><c t="s"><v>99</v></c></row>'),
        with_sheet('<row r="-1"><c r="A0"><v>1</v></c></row>'),
        repacked(workbook(ROWS), {SHEET: '<!DOCTYPE a [<!ENTITY b "c">]><worksheet><sheetData/></worksheet>'}),
        repacked(workbook(ROWS), {"xl/workbook.xml": ""}),
    ],
    ids=["cut short", "unclosed", "no such text", "no such row", "entities", "no sheets"],
)
def test_a_damaged_workbook_is_refused(project, content):
    assert "damaged" in refused(project, "sentences", content, format="xlsx")["detail"]
