"""A language's plural forms, as gettext numbers them."""

import re
from gettext import c2py
from typing import NamedTuple, Self

from babel import UnknownLocaleError
from babel.messages.plurals import get_plural
from translate.lang import data

from app.languages import base_code, plain

_HEADER = re.compile(r"\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?\s*")
_NUMBERS = [*range(1_001), 1_000_000]
_NUMBERS_COMPARED = 200
_NUMBERS_NAMED = 6


class PluralRule(NamedTuple):
    header: str
    """The value of `Plural-Forms`."""
    numbers: list[list[int]]
    """For each form, the smallest numbers that take it."""

    @classmethod
    def parse(cls, header: str) -> Self | None:
        """Returns None for a header that is no rule, such as a template's `nplurals=INTEGER`."""
        if not (parts := _HEADER.fullmatch(header)):
            return None
        numbers: dict[int, list[int]] = {form: [] for form in range(int(parts[1]))}
        try:
            form_of = c2py(parts[2].strip())
            for number in _NUMBERS:
                numbers[form_of(number)].append(number)
        except (ValueError, SyntaxError, ZeroDivisionError, KeyError):
            return None
        return cls(header, list(numbers.values()))

    def describe(self, form: int) -> str:
        numbers = self.numbers[form]
        if len(self.numbers) == 1:
            return "For any number"
        if len(numbers) < 2:
            return f"For the number {numbers[0]:,}" if numbers else "For fractions"
        named = ", ".join(map(str, numbers[:_NUMBERS_NAMED]))
        return f"For the numbers {named}{', …' * (len(numbers) > _NUMBERS_NAMED)}"


def usual_rule(tag: str) -> PluralRule | None:
    """Returns translate-toolkit's rule, which is the customary one, unless CLDR divides everyday numbers otherwise.

    CLDR's alone would have a French or Spanish translation bought for round millions.
    """
    language = plain(tag)
    names = [f"{language.language}_{language.territory}", str(language.language), base_code(tag)]
    listed = next(filter(None, map(data.languages.get, names)), None)
    customary = listed and PluralRule.parse(f"nplurals={listed[1]}; plural={listed[2]};")
    standard = next(filter(None, map(_cldr_rule, names)), None)
    if customary and standard:
        return customary if _everyday_groups(customary) == _everyday_groups(standard) else standard
    return customary or standard


def _cldr_rule(locale: str) -> PluralRule | None:
    try:
        return PluralRule.parse(str(get_plural(locale)))
    except (UnknownLocaleError, ValueError):
        return None


def _everyday_groups(rule: PluralRule) -> set[tuple[int, ...]]:
    return {tuple(number for number in form if number <= _NUMBERS_COMPARED) for form in rule.numbers} - {()}
