import datetime

import pytest

from app.files.reading.cells import read_cell


@pytest.mark.parametrize(
    ("field", "cell", "value"),
    [
        *(("score", cell, 4) for cell in ("4", " 4 ", "4.0", "4,0", "4,00", "4.0E+00", "４", 4.0, 4)),
        *(("price", cell, 1_250_000) for cell in ("1,250,000", "1.250.000", "1\u202f250\u202f000", "1’250’000")),
        ("price", "1.200E+03", 1200),
        ("price", "1,250.00", 1250),
        ("price", "1.250,00", 1250),
        ("frequency", "0,125", 0.125),
        *(("acceptable", cell, True) for cell in ("yes", "TRUE", "1", "Y", "WAHR", 1.0, True)),
        *(("active", cell, False) for cell in ("No", "false", "0", 0.0, False)),
        ("id", "007", "007"),
        ("id", 7.0, "7"),
        ("id", " a ", "a"),
        ("text", "NA", "NA"),
        ("text", " a ", " a "),
        ("text", 0.1, "0.1"),
        ("word", True, "TRUE"),
        ("unknown", "", []),
        ("unknown", "quay\xa0 moored", ["quay", "moored"]),
        ("unknown", '["quay"]', ["quay"]),
        ("asked", "", None),
        ("asked", "[]", []),
        ("level", " b2", "B2"),
        ("domain", "  ", None),
    ],
)
def test_a_cell_is_read_as_it_was_meant(field, cell, value):
    read = read_cell(field, cell)
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize(
    ("field", "cell", "cause"),
    [
        *(("score", cell, "not a number") for cell in ("NaN", "inf", "n/a", "about 4", "1_0", "-", "9" * 5000, True)),
        ("score", "4,5", "whole number"),
        ("score", "1e999", "whole number"),
        ("price", "1,250", "may be 1.25 or 1250"),
        ("acceptable", "maybe", "yes or no"),
        ("id", 1.234567890123457e19, "lost its last digits"),
        ("id", datetime.date(2024, 3, 1), "format the column as text"),
        ("domain", float("nan"), "leave the cell empty"),
        ("text", {"a": 1}, "should be text"),
        ("references", "Die Fähre", "`reference`"),
        ("unknown", "['quay']", "not a JSON array"),
        ("references", "[" * 100_000, "not a JSON array"),
        ("references", "x" * 2_000_001, "limit of 2,000,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_cell_that_cannot_be_read_names_the_cause(field, cell, cause):
    with pytest.raises(ValueError, match=cause):
        read_cell(field, cell)


def test_the_decimal_mark_settles_a_number_with_two_readings():
    assert [read_cell("frequency", "1,250", mark) for mark in ("point", "comma")] == [1250, 1.25]
