import pytest
import srt
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.support import read, refusal, sources, texts, translate

FILE = """1
00:00:01,000 --> 00:00:03,500  X1:40 X2:600 Y1:20 Y2:50
- Is this the <i>ferry</i>?
- It is.

2
00:00:04,000 --> 00:00:05,000
♪ ♪

7
00:00:06.000-->00:00:08.000
{\\an8}Pier
12


"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_cue_is_a_unit_and_only_its_text_changes(line_end):
    file = FILE.replace("\n", line_end)
    units = read("srt", file).units
    assert [(unit.source, unit.constraints.seconds) for unit in units] == [
        ("- Is this the <i>ferry</i>?\n- It is.", 2.5),
        ("Pier\n12", 2),
    ]
    assert translate("srt", file, [None, None]) == file
    assert translate("srt", file, [None, "Kai\n12"]) == file.replace("Pier", "Kai")


@pytest.mark.parametrize(
    "file",
    [
        "00:00:01,000 --> 00:00:02,000\nOne\n\n00:00:03,000 --> 00:00:04,000\nTwo",
        "1\n00:00:01,000 --> 00:00:02,000\nOne\n2\n00:00:03,000 --> 00:00:04,000\nTwo\n",
        "\n\n1 \n\n0:00:01,000 --> 0:00:02,000\n\nOne \n \n\ufeff2\n\n00:00:03,000 --> 00:00:04,000\n Two\n",
    ],
)
def test_files_as_tools_and_people_write_them(file):
    assert sources("srt", file) == ["One", "Two"]


def test_a_byte_order_mark_stays_since_players_go_by_it():
    assert translate("srt", FILE.encode("utf-16"), [None, None]) == "\ufeff" + FILE


@given(st.lists(texts, min_size=2, max_size=2))
def test_any_translations_come_back_but_for_blank_lines(translations):
    file = "1\n00:00:01,000 --> 00:00:02,000\nOne\n\n2\n00:00:03,000 --> 00:00:04,000\nTwo\n\n"
    result = translate("srt", file, translations)
    cues = list(srt.parse(result))
    assert [(cue.index, cue.start.seconds) for cue in cues] == [(1, 1), (2, 3)]
    for cue, text in zip(cues, translations, strict=True):
        lines = [line for line in text.replace("\u2060", "").splitlines() if line.strip()]
        assert cue.content.replace("\u2060", "").split("\n") == lines
    assert len(read("srt", result).units) <= 2


def test_an_arrow_is_written_as_it_is():
    assert "Kai --> Fähre & <Bus>\n\n" in translate("srt", FILE, ["Kai --> Fähre & <Bus>", None])


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (FILE.replace("00:00:04,000 -->", "00:00:04,000 –>"), "line 7: '00:00:04,000 –> 00:00:05,000' stands where"),
        ("Just some prose.\n", "line 1: 'Just some prose.' stands where SRT has a timing"),
        (FILE.replace("00:00:03,500", "9" * 30 + ":00:03,500"), "time is too large"),
    ],
)
def test_a_broken_timing_is_not_taken_for_text(file, cause):
    assert cause in refusal("srt", file)


@pytest.mark.parametrize("timing", ["2 00:00:03,000 --> 00:00:04,000", "2\n00: 00: 03,000 -> 00: 00: 04,000"])
def test_a_misspelled_timing_does_not_join_two_cues(timing):
    assert "stands where SRT has a timing" in refusal("srt", f"1\n00:00:01,000 --> 00:00:02,000\nA\n\n{timing}\nB\n")


@pytest.mark.parametrize(("end", "source"), [("Pier\n\n2\n", "Pier"), ("Pier\n2\n", "Pier\n2")])
def test_a_last_number_without_a_cue_is_not_text(end, source):
    assert sources("srt", f"1\n00:00:01,000 --> 00:00:02,000\n{end}") == [source]
