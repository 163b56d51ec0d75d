"""How an export protects its texts from a spreadsheet, in ways that an import can undo."""

import re

EXACT_TEXT_PROPERTY = "Dragoman exact text"
"""The property by which an exported workbook says that the spaces around its texts are to be kept."""

# Leading apostrophes match too, so that a text which already begins with one survives the round trip.
_FORMULA = re.compile(r"'*+(?:[\t\r\n]|\s*+[-+=@－＋＝＠])")


def escape_formula(text: str) -> str:
    """The text, after an apostrophe if a spreadsheet could run it as a formula (OWASP, "CSV Injection")."""
    return f"'{text}" if _FORMULA.match(text) else text


def unescape_formula(cell: str) -> str:
    """The inverse of `escape_formula`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
