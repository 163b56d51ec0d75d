"""How a spreadsheet shows a number under a format code (ECMA-376, 18.8.31), with a point as the decimal mark."""

import re
from decimal import Decimal

BUILT_IN_FORMATS = {
    **dict.fromkeys(["5", "6", "7", "8", "42", "44"], "¤0"),  # Money, whose sign is that of the reader's country.
    **dict.fromkeys(["4", "39", "40", "43"], "#,##0.00"),
    **dict.fromkeys(["11", "48"], "0.00E+00"),
    **dict.fromkeys(["12", "13"], "# ?/?"),
    "2": "0.00",
    "9": "0%",
    "10": "0.00%",
}
"""By id, those that change a number's digits or signs (18.8.30)."""
MAX_FORMAT_LENGTH = 255

_TOKEN = re.compile(r'"[^"]*+"|\[[^\[\]]*+\]|[\\_*].|.', re.DOTALL)
_WHOLE_NUMBER = re.compile(r"(?:0|#|#,##0)(?:_.)?\\? ?(?:;.*)?")
_PLACEHOLDERS = frozenset("0#?")
# Powers of ten, fractions, conditions, and the digits of other scripts.
_NOT_SHOWN = re.compile(r"[Ee/¤]|\[(?:[<>=]|DBNum|NatNum|\$[^-]*-[0-9A-F]{7}).*", re.IGNORECASE)
_SIGNIFICANT_DIGITS = 15


def changes_digits(code: str) -> bool:
    """Whether the format shows a number with other digits or signs. A date's does not count."""
    signs = {token.lower() for token in _TOKEN.findall(code)}
    return not signs.isdisjoint(_PLACEHOLDERS) and signs.isdisjoint("ymdhs") and not _WHOLE_NUMBER.fullmatch(code)


def shown_number(stored: float, code: str) -> str | None:
    """The number as it is shown. None if that hides some of its digits, or the format is not one of plain decimals."""
    tokens = _TOKEN.findall(code)
    if not abs(stored) < 10**_SIGNIFICANT_DIGITS or any(map(_NOT_SHOWN.fullmatch, tokens)):
        return None
    sign, tokens = _section(stored, tokens)
    number = Decimal(f"{abs(stored):.{_SIGNIFICANT_DIGITS}g}").scaleb(2 * tokens.count("%"))
    whole, _, decimals = f"{number:f}".partition(".")
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = _whole_part(whole.lstrip("0"), tokens[:point]), _decimals(decimals.rstrip("0"), tokens[point + 1 :])
    if before is None or after is None:
        return None
    # A spreadsheet leaves the mark of `0.##` standing after a whole number. It is no part of the id.
    return (sign + before + "." * after[:1].isdigit() + after).strip() or None


def _section(stored: float, tokens: list[str]) -> tuple[str, list[str]]:
    """The sign to show, and the part of the format for a positive, a negative or a zero number."""
    sections: list[list[str]] = [[]]
    for token in tokens:
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    own = 0 if stored > 0 else 1 if stored < 0 else 2
    return ("", sections[own]) if own < len(sections) else ("-" * (stored < 0), sections[0])


def _whole_part(digits: str, tokens: list[str]) -> str | None:
    """Fills the placeholders from the right. The first takes all digits that are left."""
    places = [position for position, token in enumerate(tokens) if token in _PLACEHOLDERS]
    # A comma after the last placeholder divides by a thousand.
    if not places or "," in tokens[places[-1] :]:
        return None
    zeros = [position for position in places if tokens[position] == "0"]
    digits = digits.zfill(sum(position >= zeros[0] for position in places) if zeros else 0)
    if "," in tokens[places[0] :]:
        grouped = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", digits)
        return "".join([*map(_literal, tokens[: places[0]]), grouped, *map(_literal, tokens[places[-1] + 1 :])])
    shown = list(map(_literal, tokens))
    for position in reversed(places[1:]):
        digits, shown[position] = digits[:-1], digits[-1:]
    shown[places[0]] = digits
    return "".join(shown)


def _decimals(digits: str, tokens: list[str]) -> str | None:
    """Fills the placeholders from the left. None if the digits outnumber them."""
    shown = []
    for token in tokens:
        if token in _PLACEHOLDERS:
            shown.append(digits[:1] or "0" * (token == "0"))
            digits = digits[1:]
        else:
            shown.append(_literal(token))
    return None if digits or "," in tokens else "".join(shown)


def _literal(token: str) -> str:
    """What a token that is no placeholder shows. Padding and colours show nothing, and `[$€-407]` its currency."""
    match token[0]:
        case '"':
            return token[1:-1]
        case "\\":
            return token[1:]
        case "[" if token.startswith("[$"):
            return token[2:-1].partition("-")[0]
        case "[" | "_" | "*":
            return ""
    return token
