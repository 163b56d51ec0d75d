"""Keeps text in a CSV file from running as a formula (OWASP, "CSV Injection"), in a way that can be undone."""

import re

# Apostrophes already in front count too, so that a text that looks defused is told from one that is.
_FORMULA = re.compile(r"'*+(?:[\t\r\n]|\s*+[-+=@－＋＝＠])")


def defuse(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def restore(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
