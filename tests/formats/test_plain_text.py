import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.support import refusal, sources, texts, translate

FILE = """Harbour rules
=============

  The ferry leaves at noon unless the harbour master, who is called Dr.
Quay, has closed the port.  Tickets are sold on board. Ask the crew of
Stena for help.

 * Dogs travel free
 * bicycles cost extra
2. Keep clear

42
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_sentences_are_found_across_wrapped_lines_and_the_rest_stays(line_end):
    file = FILE.replace("\n", line_end)
    assert sources("text", file) == [
        "Harbour rules",
        "The ferry leaves at noon unless the harbour master, who is called Dr. Quay, has closed the port.",
        "Tickets are sold on board.",
        "Ask the crew of Stena for help.",
        "Dogs travel free",
        "bicycles cost extra",
        "Keep clear",
    ]
    assert translate("text", file, [None] * 7) == file
    translated = translate("text", file, [None, None, "Karten an Bord.", None, "Hunde\nfrei", None, None])
    assert translated == file.replace("Tickets are sold on board.", "Karten an Bord.").replace(
        "Dogs travel free", f"Hunde{line_end}frei"
    )


def test_short_lines_are_not_joined():
    assert sources("text", "apples\npears\nDear Anna,\nThank you\n") == ["apples", "pears", "Dear Anna,", "Thank you"]


def test_sentences_of_an_unspaced_language_get_spaces_in_a_spaced_one():
    file = "船が来た。乗ろう。\n"
    assert translate("text", file, ["It came.", "Get on."], source="ja", target="en") == "It came. Get on.\n"
    assert translate("text", file, ["船来了。", "上船吧。"], source="ja", target="zh") == "船来了。上船吧。\n"


@given(st.lists(texts, min_size=3, max_size=3))
def test_any_translations_come_back(translations):
    assert translate("text", "One.  Two.\n\n\t- Three", translations) == "{}  {}\n\n\t- {}".format(*translations)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "the file is empty"),
        ("Tide".encode("utf-16-le"), "if it is UTF-16, name its `encoding`"),
        ("Fine.\nCafé".encode("cp1252"), "line 2 is not valid utf-8"),
        ("Fine.\n\n" + "word " * 2001, "line 3: a text is longer than the limit of 10,000 characters"),
    ],
    ids=range(4),
)
def test_refusals(content, cause):
    assert cause in refusal("text", content)
