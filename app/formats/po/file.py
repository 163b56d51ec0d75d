"""A PO or POT file. A unit is an entry or, where that has a plural, one form of the target language."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from app.checks.constraints import Constraints
from app.errors import Invalid, quoted
from app.formats.base import Edit, File, Target, Unit, is_same_language, joined
from app.formats.po.entries import Entry, keyword_lines, read_entries
from app.formats.po.format_strings import arguments, fits, number_in
from app.formats.po.plurals import PluralRule, usual_rule

_MAX_LENGTH = re.compile(r"max-length:([0-9]{1,9})")
"""Weblate's flag."""
_FEW_NUMBERS = 4
"""msgfmt lets a form leave arguments out if no more numbers than this take it."""


class PoFile(File):
    media_type = "text/x-gettext-translation"
    unit_mark = '\nmsgid "'
    keeps_byte_order_mark = False  # msgfmt refuses one.
    encoding_declaration = re.compile(rb'"Content-Type:[^\r\n]{0,40}?charset= ?(?!CHARSET|(?i:(?:us-)?ascii))([\w-]+)')

    def _read(self) -> None:
        self._header: Entry | None = None
        self._entries: list[Entry] = []
        self._rule = usual_rule(self.languages.target)
        self._is_own_rule = False
        self._is_in_target_language: bool | None = None
        for entry in read_entries(self.text):
            if not (self._header or self._entries or entry.sources[0] or entry.context):
                self._read_header(entry)
            elif entry.sources[0].strip():
                self._refuse_another_language(entry)
                self._entries.append(entry)
                for unit in self._units_of(entry):
                    self._add(unit, entry.start)
        if not (self._header or self._entries):
            raise Invalid("the file has no PO entries")

    def _edits(self, targets: Sequence[Target | None]) -> Iterable[Edit]:
        yield from self._header_edits()
        remaining = iter(targets)
        for entry in self._entries:
            count = len(self._plural_rule(entry).numbers) if len(entry.sources) > 1 else 1
            new, old = list(islice(remaining, count)), _padded(entry.targets, count)
            # A program would show an empty form, so an entry is written once all its forms are there.
            if any(new) and all(target or (text and not entry.is_fuzzy) for target, text in zip(new, old, strict=True)):
                forms = [target or Target(text) for target, text in zip(new, old, strict=True)]
                texts = [_with_newlines_of(entry.sources[0], form.text) for form in forms]
                is_sound = all(self._fits(entry, form, text) for form, text in enumerate(texts))
                yield from entry.rewritten(texts, any(form.needs_review for form in forms) or not is_sound)
            elif len(entry.targets) != count:
                yield from entry.rewritten(old, entry.is_fuzzy or (any(old) and not self._has_forms(entry)))

    def _read_header(self, header: Entry) -> None:
        self._header = header
        self._is_in_target_language = is_same_language(self._field("Language"), self.languages.target)
        own = PluralRule.parse(self._field("Plural-Forms") or "")
        # A template may have the source language's rule.
        is_untold = self._is_in_target_language is None
        if own and (self._is_in_target_language or (is_untold and not _is_the_sources(own, self.languages.source))):
            self._rule, self._is_own_rule = own, True

    def _field(self, name: str) -> str | None:
        found = re.search(_field_pattern(name), self._header.targets[0]) if self._header else None
        return found[1].strip() if found else None

    def _refuse_another_language(self, entry: Entry) -> None:
        if self._is_in_target_language is False and set(entry.targets) - {"", *entry.sources}:
            raise self._error(
                entry.start,
                f"the file has translations into {quoted(self._field('Language') or '')}, and the project's target "
                f"language is {quoted(self.languages.target)}; send its template, or correct its `Language` header",
            )

    def _plural_rule(self, entry: Entry) -> PluralRule:
        if not self._rule:
            raise self._error(
                entry.start,
                f"the plural forms of {quoted(self.languages.target)} are not known; state them in the file's "
                "`Plural-Forms` header",
            )
        return self._rule

    def _has_forms(self, entry: Entry) -> bool:
        """Transifex writes more forms than the file's own rule has. gettext never uses them."""
        spare = len(entry.targets) - len(self._plural_rule(entry).numbers)
        return spare == 0 or (spare > 0 and self._is_own_rule)

    def _units_of(self, entry: Entry) -> Iterator[Unit]:
        limit = next((int(found[1]) for flag in entry.flags if (found := _MAX_LENGTH.fullmatch(flag))), None)
        # What stands in a file of the source language is a copy of the source.
        targets = [] if self._is_in_target_language is False else entry.targets
        unit = Unit(entry.sources[0], entry.context, entry.comments, None, entry.is_fuzzy, Constraints(limit))
        if len(entry.sources) == 1:
            yield unit._replace(target=_padded(targets, 1)[0] or None)
            return
        rule, (singular, plural) = self._plural_rule(entry), entry.sources
        is_alike = arguments(singular, entry.flags).keys() == arguments(plural, entry.flags).keys()
        for form, (numbers, target) in enumerate(zip(rule.numbers, _padded(targets, len(rule.numbers)), strict=True)):
            is_singular = numbers == [1] or (is_alike and 1 in numbers and 2 not in numbers) or not plural.strip()
            optional = number_in(singular, plural, entry.flags) if len(numbers) == 1 else None
            yield unit._replace(
                source=singular if is_singular else plural,
                context=joined([entry.context, rule.describe(form)]),
                note=joined([entry.comments, f"Plural: {plural}" if is_singular else f"Singular: {singular}"]),
                target=target or None,
                is_fuzzy=entry.is_fuzzy or not (targets and self._has_forms(entry)),
                constraints=Constraints(limit, optional_placeholder=optional),
            )

    def _fits(self, entry: Entry, form: int, text: str) -> bool:
        is_rare = len(entry.sources) > 1 and len(self._plural_rule(entry).numbers[form]) <= _FEW_NUMBERS
        return fits(entry.sources[-1], text, entry.flags, may_omit=is_rare)

    def _header_edits(self) -> Iterable[Edit]:
        fields = {}
        if not re.search("(?i)charset=utf-8", self._field("Content-Type") or ""):
            fields["Content-Type"] = "text/plain; charset=UTF-8"
        if not self._is_in_target_language:
            fields["Language"] = self.languages.target.replace("-", "_")
        has_plurals = self._field("Plural-Forms") or any(len(entry.sources) > 1 for entry in self._entries)
        if self._rule and has_plurals and self._rule.header.strip() != self._field("Plural-Forms"):
            fields["Plural-Forms"] = self._rule.header
        text = self._header.targets[0] if self._header else ""
        for name, value in fields.items():
            text, found = re.subn(_field_pattern(name), f"{name}: {value}", text, count=1)
            text = text if found else "".join(f"{line}\n" for line in [*text.splitlines(), f"{name}: {value}"])
        if self._header:
            return self._header.rewritten([text], self._header.is_fuzzy and not fields)
        return [Edit(0, 0, f'msgid ""\n{keyword_lines("msgstr", text)}\n\n')]


def _field_pattern(name: str) -> str:
    return f"(?im)^{name}:(.*)"


def _is_the_sources(rule: PluralRule, source_language: str) -> bool:
    usual = usual_rule(source_language)
    return bool(usual and usual.numbers == rule.numbers)


def _padded(forms: Sequence[str], count: int) -> list[str]:
    return [*forms, *[""] * count][:count]


def _with_newlines_of(source: str, text: str) -> str:
    """msgfmt refuses a translation that begins or ends with a newline where its source does not, and the reverse."""
    text = ("" if text.startswith("\n") else "\n") + text if source.startswith("\n") else text.lstrip("\n")
    return text + ("" if text.endswith("\n") else "\n") if source.endswith("\n") else text.rstrip("\n")
