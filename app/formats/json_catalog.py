"""JSON catalogs, flat or nested. A unit is a string value, and its context is the path of keys that leads to it."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence

from app.errors import Invalid, TooLarge
from app.formats.base import MAX_DEPTH, TOO_DEEP, Edit, File, Target, Unit

MAX_VALUES = 2_000_000

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_LOCALE = re.compile(r'[{,]\s*+"@@locale"\s*+:\s*+"([\w-]*+)"')
_MESSAGE_KEYS = ("message", "defaultMessage")
_ABOUT_A_MESSAGE = {"description", "placeholders"}
_PLURAL_KEY = re.compile(r"(?:^|[_.])(?:one|other|plural)$")


class JsonCatalog(File):
    media_type = "application/json"

    def _read(self) -> None:
        if sum(map(self.text.count, ",[{")) > MAX_VALUES:
            raise TooLarge(f"the file has more than the limit of {MAX_VALUES:,} JSON values")
        try:
            # As pairs, since a key may come twice. No number is needed.
            catalog = json.loads(self.text, object_pairs_hook=tuple, parse_int=float, strict=False)
        except json.JSONDecodeError as error:
            raise self._error(error.pos, f"the file is not JSON: {error.msg}") from None
        except RecursionError:
            raise Invalid(TOO_DEEP) from None
        self._spans: list[tuple[int, int]] = []
        strings = _strings(catalog, (), has_messages=_has_only_messages(catalog))
        for written, unit in zip(_STRING.finditer(self.text), strings, strict=True):
            if unit and unit.source.strip():
                self._spans.append(written.span())
                self._add(unit, written.start())
        if plurals := sum(bool(_PLURAL_KEY.search(unit.context or "")) for unit in self.units):
            self.notices.append(
                f"keys that look like plural forms: {plurals:,}; each is translated, and none is added for the target "
                "language's own forms"
            )

    def _edits(self, targets: Sequence[Target | None]) -> Iterable[Edit]:
        # Flutter refuses a file whose name and `@@locale` differ.
        if any(targets) and (locale := _LOCALE.search(self.text)):
            yield Edit(*locale.span(1), self.languages.target.replace("-", "_"))
        written = zip(self._spans, targets, strict=True)
        yield from (Edit(*span, json.dumps(target.text, ensure_ascii=False)) for span, target in written if target)


def _strings(
    value: object, path: tuple[str, ...], note: object = None, is_text: bool = True, has_messages: bool = False
) -> Iterator[Unit | None]:
    """Yields something for every string, in the file's order: a unit, or None for a key or for metadata."""
    if len(path) > MAX_DEPTH:
        raise Invalid(TOO_DEEP)
    if isinstance(value, str):
        yield Unit(value, ".".join(path) or None, note if isinstance(note, str) else None) if is_text else None
    elif isinstance(value, list):
        for position, item in enumerate(value):
            yield from _strings(item, (*path, str(position)), is_text=is_text)
    elif isinstance(value, tuple):
        members = dict(value)
        is_message = has_messages and len(path) == 1 and _is_described_message(members)
        for key, member in value:
            # Flutter's ARB files describe a message under "@key".
            about = value if is_message else members.get(f"@{key}")
            description = dict(about).get("description") if isinstance(about, tuple) else None
            is_marked = key.startswith("@@" if isinstance(member, str) else "@") or key == "$schema"
            is_metadata = is_marked or (is_message and key in _ABOUT_A_MESSAGE)
            yield None
            yield from _strings(member, (*path, key), description, is_text and not is_metadata, has_messages)


def _has_only_messages(catalog: object) -> bool:
    """In any other catalog, a `description` beside a `message` is text for the user."""
    entries = [value for key, value in catalog if key != "$schema"] if isinstance(catalog, tuple) else []
    return all(isinstance(each, tuple) and dict(each).keys() & _MESSAGE_KEYS for each in entries)


def _is_described_message(members: dict[str, object]) -> bool:
    """Whether it is an entry as web extensions and FormatJS write them."""
    return len(others := members.keys() - _ABOUT_A_MESSAGE) == 1 and others.pop() in _MESSAGE_KEYS
