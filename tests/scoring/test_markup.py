import string

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from app.scoring.markup import Figure, ResultTable, stars, write_tables
from tests.scoring.markdown import PARSER, read_tables

PIECES = [*string.punctuation, "a", "1", " ", "\n", "&amp;", "<b>", "](x)", "<http://example.org>"]


@pytest.mark.parametrize(
    ("p", "mark"), [(1, ""), (0.05, ""), (0.049, "*"), (0.01, "*"), (0.009, "**"), (1 / 1001, "***")]
)
def test_stars(p, mark):
    assert stars(p) == mark


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).filter(str.strip))
@example("a\\|b")
def test_text_stays_text_in_markdown(text):
    table = ResultTable(f"Of {text}", [f"h{text}", "Score"], [[text, Figure("-1.5", "**", is_bold=True)]])
    written, shown = write_tables([table], "markdown"), " ".join(text.split())
    assert read_tables(written) == [[{" ".join(f"h{text}".split()): shown, "Score": "<b>-1.5</b>**"}]]
    assert [(each.type, each.content) for each in PARSER.parse(written)[1].children] == [("text", f"Of {shown}")]


@pytest.mark.parametrize(
    ("text", "written"),
    [
        (r"\input{x}", r"\textbackslash{}input\{x\}"),
        ("R&D_50% #1 $", r"R\&D\_50\% \#1 \$"),
        ("^^5c~", r"\textasciicircum{}\textasciicircum{}5c\textasciitilde{}"),
        ("[1em] *", "{[}1em{]} {*}"),
        ("a|<b>", r"a\textbar{}\textless{}b\textgreater{}"),
        ("a---b''\n\nc", "a-{}-{}-b'{}' c"),
    ],
)
def test_text_stays_text_in_latex(text, written):
    lines = write_tables([ResultTable(text, [text, "A", "B"], [[text, Figure("-1.5", "**", True), None]])], "latex")
    assert rf"\caption{{{written}}}" in lines
    assert f"\\toprule\n{written} & A & B \\\\\n\\midrule\n" in lines
    assert rf"{written} & \textbf{{$-$1.5}}$^{{**}}$ & -- \\" in lines


def test_a_long_table_is_cut_into_pages_in_latex_and_loses_no_row():
    written = write_tables(
        [ResultTable("Long.", ["Name"], [[f"n{n}"] for n in range(71)], signatures=["A note"])], "latex"
    )
    assert [written.count(part) for part in (r"\begin{table}", r"\end{table}", "Name", "A note")] == [3, 3, 3, 1]
    assert all(f"\nn{n} \\\\\n" in written for n in range(71))
