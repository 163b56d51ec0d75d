"""Whether the source's numbers are there, however the target language writes them."""

import re
import unicodedata
from typing import NamedTuple

from app.checks.codes import listed
from app.checks.pair import Pair

# A space joins digits only as a thousands separator.
_NUMBER = re.compile(r"\d++(?:[.,'’٫٬，．]\d++|[ \u00a0\u202f\u2009]\d{3}(?!\d))*+")
_DIGITS = re.compile(r"\d+")
_SCALES = re.compile(
    r"[万萬億亿兆千百만억천]|\b(?:mi[lo]|[bm]illi|mrd|thousand|tausend|lakh|crore|тыс|млн|млрд)", re.IGNORECASE
)
_HAN_NUMERALS = re.compile("[〇一二两三四五六七八九十百千]")
_MAX_SPELLED = 20
_HOURS = 12


class _Number(NamedTuple):
    written: str
    whole: str
    """Its digits in ASCII, without separators: the same for 1,000.5 and 1.000,5."""
    parts: frozenset[str]
    """The groups between its separators, which a date such as 4.3.2024 may have in any order."""


def find_number_faults(pair: Pair) -> str | None:
    source, text = pair.source.prose, pair.translation.prose
    if not (digits := _DIGITS.findall(source)) or digits == _DIGITS.findall(text):
        return None
    # 3 million is 300万.
    scaled = bool(_SCALES.search(source) or _SCALES.search(text))
    wanted, given = _numbers(source, scaled), _numbers(text, scaled)
    lost, added = _unmatched(wanted, given), _unmatched(given, wanted)
    if lost and added:
        return f"The source has {listed(_written(lost))} where this has {listed(_written(added))}. Check the numbers."
    lost = [number for number in lost if not _may_be_spelled(number)]
    if lost and not _HAN_NUMERALS.search(text):
        return f"The source has {listed(_written(lost))}, and this does not. Check the numbers."
    return None


def _numbers(text: str, scaled: bool) -> list[_Number]:
    def trimmed(digits: str) -> str:
        return digits.strip("0") if scaled else digits.lstrip("0")

    numbers = []
    for written in _NUMBER.findall(text):
        groups = ["".join(str(unicodedata.decimal(digit)) for digit in group) for group in _DIGITS.findall(written)]
        is_date = (
            len(groups) > 1
            and all(len(group) != 3 for group in groups[1:])
            and (len(groups) > 2 or scaled or len(groups[1]) > 1)
        )
        if whole := trimmed("".join(groups)):
            numbers.append(
                _Number(
                    written, whole, frozenset(filter(None, map(trimmed, groups))) if is_date else frozenset([whole])
                )
            )
    return numbers


def _unmatched(numbers: list[_Number], others: list[_Number]) -> list[_Number]:
    known = {form for other in others for form in (other.whole, *other.parts)}
    # 3 pm is 15:00.
    known |= {str((int(form) + _HOURS) % (2 * _HOURS)) for form in known if len(form) <= 2 and int(form) < 2 * _HOURS}
    unmatched = (number for number in numbers if number.whole not in known)
    return [number._replace(parts=rest) for number in unmatched if (rest := number.parts - known)]


def _may_be_spelled(number: _Number) -> bool:
    """Whether it is small or round, as a month or "a hundred" is."""
    return all(len(part.rstrip("0")) == 1 or (len(part) == 2 and int(part) <= _MAX_SPELLED) for part in number.parts)


def _written(numbers: list[_Number]) -> list[str]:
    return list(dict.fromkeys(number.written for number in numbers))
