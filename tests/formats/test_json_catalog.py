import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.support import read, refusal, texts, translate

FILE = '{\r\n\t"pier" : {"title": "The \\"old\\" pier", "depth": 1.50, "days": ["Monday", ""]},\r\n\t"on": true}\r\n'


def test_strings_are_units_and_the_rest_stays():
    assert [unit[:2] for unit in read("json", FILE).units] == [
        ('The "old" pier', "pier.title"),
        ("Monday", "pier.days.0"),
    ]
    assert translate("json", FILE, [None, None]) == FILE
    assert translate("json", FILE, [None, "Mōntag"]) == FILE.replace("Monday", "Mōntag")


@pytest.mark.parametrize(
    "catalog",
    [
        {"book": {"message": "Book", "description": "A verb", "placeholders": {"a": {"content": "$1"}}}},
        {"book": {"defaultMessage": "Book", "description": "A verb"}},
        {"@@locale": "en", "book": "Book", "@book": {"description": "A verb"}},
    ],
)
def test_a_description_is_a_note(catalog):
    assert [(unit.source, unit.note) for unit in read("json", json.dumps(catalog)).units] == [("Book", "A verb")]


def test_plural_keys_get_a_notice():
    [notice] = read("json", '{"ferry_one": "A ferry", "ferry_other": "Ferries", "phone": "Phone"}').notices
    assert notice.startswith("keys that look like plural forms: 2;")


@given(st.lists(texts, min_size=2, max_size=2))
def test_any_translations_come_back(translations):
    pier = json.loads(translate("json", FILE, translations))["pier"]
    assert [pier["title"], pier["days"][0]] == translations


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ('{\n"a": "b"\n"c": "d"}', "line 3: the file is not JSON"),
        ("[" * 102 + "]" * 102, "nested deeper"),
        ("[" * 100_000, "nested deeper"),
        ('{"a": "\\ud800"}', "lone surrogate"),
    ],
    ids=range(4),
)
def test_refusals(file, cause):
    assert cause in refusal("json", file)


def test_text_that_looks_like_metadata_is_read_in_a_plain_catalog():
    catalog = {"error": {"message": "Full", "description": "No seats"}, "@mention": "Mention"}
    assert [unit.source for unit in read("json", json.dumps(catalog)).units] == ["Full", "No seats", "Mention"]


def test_flutters_locale_follows_the_translations():
    file = '{"@@locale": "en", "pier": "Pier"}'
    assert translate("json", file, ["Cais"], target="pt-BR") == '{"@@locale": "pt_BR", "pier": "Cais"}'
    assert translate("json", file, [None]) == file
