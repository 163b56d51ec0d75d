"""Writes tables of figures as Markdown or LaTeX. Whatever a caption or cell holds stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

Markup = Literal["markdown", "latex"]

SIGNIFICANCE_LEVELS = "* p < 0.05, ** p < 0.01, *** p < 0.001"
UNTESTED = "†"

_ROWS_ON_A_PAGE = 35
# GitHub's Markdown also makes formulas of $…$, and emoji of :…:, and links of "://", "www." and "@".
_SPECIAL_IN_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~$@]|:(?=//|[\w+-]+:)|(?<=www)\.", re.IGNORECASE)
_IN_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "#$%&_{}"}
    # After the end of a row, TeX would take "[" or "*" for an argument.
    | {character: f"{{{character}}}" for character in "[]*"}
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
        '"': r"\texttt{\char34}",
        "†": r"\dag{}",
        "↓": r"$\downarrow$",
        "ρ": r"$\rho$",
        "τ": r"$\tau$",
        "α": r"$\alpha$",
        "κ": r"$\kappa$",
    }
)
_LIGATURE = re.compile(r"([-',])(?=\1)")


class Figure(NamedTuple):
    """A number as it is to be printed, with its significance mark."""

    text: str
    mark: str = ""
    is_bold: bool = False


Cell = str | Figure | None
"""Text, a figure, or nothing to report."""


@dataclass(frozen=True)
class ResultTable:
    """The first `text_columns` are aligned left, and the others right. `signatures` stand below it."""

    caption: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    text_columns: int = 1
    signatures: Sequence[str] = ()


def stars(p_value: float) -> str:
    """The mark of a p-value, by `SIGNIFICANCE_LEVELS`."""
    return "*" * sum(p_value < level for level in (0.05, 0.01, 0.001))


def write_tables(tables: Iterable[ResultTable], markup: Markup) -> str:
    """The tables that have rows, as text to paste into a document."""
    if markup == "markdown":
        return "\n".join(_markdown_table(table) for table in tables if table.rows)
    preamble = "% Needs \\usepackage{booktabs,graphicx}. For names in other scripts than Latin, use LuaLaTeX.\n"
    return "\n".join([preamble, *(page for table in tables for page in _latex_tables(table))])


def _markdown_table(table: ResultTable) -> str:
    rule = ["---" if column < table.text_columns else "---:" for column in range(len(table.headings))]
    headings, *rows = ([_markdown_cell(cell) for cell in row] for row in (table.headings, *table.rows))
    grid = "\n".join(f"| {' | '.join(row)} |" for row in (headings, rule, *rows))
    signatures = "".join(f"- `{each}`\n" for each in table.signatures)
    return f"{_markdown_text(table.caption)}\n\n{grid}\n" + (signatures and f"\n{signatures}")


def _markdown_cell(cell: Cell) -> str:
    if not isinstance(cell, Figure):
        return _markdown_text(cell or "–")
    # Not "**": followed by an escaped star, only some parsers take that for the end of bold text.
    return (f"__{cell.text}__" if cell.is_bold else cell.text) + _markdown_text(cell.mark)


def _markdown_text(text: str) -> str:
    return _SPECIAL_IN_MARKDOWN.sub(r"\\\g<0>", _on_one_line(text))


def _latex_tables(table: ResultTable) -> Iterator[str]:
    """A float cannot break, so a long table becomes one for each page. A wide one shrinks to the line's width."""
    alignment = "l" * table.text_columns + "r" * (len(table.headings) - table.text_columns)
    for start in range(0, len(table.rows), _ROWS_ON_A_PAGE):
        end = start + _ROWS_ON_A_PAGE
        is_last = end >= len(table.rows)
        lines = [
            r"\begin{table}[htbp]",
            r"\centering",
            rf"\caption{{{_latex_text('Continued.' if start else table.caption)}}}",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{{alignment}}}",
            r"\toprule",
            _latex_row(table.headings),
            r"\midrule",
            *map(_latex_row, table.rows[start:end]),
            r"\bottomrule",
            r"\end{tabular}}",
            *(_latex_signature(each) for each in table.signatures if is_last),
            r"\end{table}" if is_last else r"\end{table}\clearpage",
        ]
        yield "\n".join(lines) + "\n"


def _latex_signature(signature: str) -> str:
    breakable = r"\textbar\allowbreak{}".join(map(_latex_text, signature.split("|")))
    return rf"\par{{\scriptsize\raggedright {breakable}\par}}"


def _latex_row(cells: Sequence[Cell]) -> str:
    return " & ".join(map(_latex_cell, cells)) + r" \\"


def _latex_cell(cell: Cell) -> str:
    if not isinstance(cell, Figure):
        return _latex_text(cell) if cell else "--"
    text = cell.text.replace("-", "$-$")
    mark = cell.mark.replace(UNTESTED, r"\dagger")
    return (rf"\textbf{{{text}}}" if cell.is_bold else text) + (mark and f"$^{{{mark}}}$")


def _latex_text(text: str) -> str:
    return _LIGATURE.sub(r"\1{}", _on_one_line(text).translate(_IN_LATEX))


def _on_one_line(text: str) -> str:
    return " ".join(text.split())
