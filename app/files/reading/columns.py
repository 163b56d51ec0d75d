"""Maps a file's columns to fields."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from app.errors import Fault, Invalid, quoted
from app.files.limits import check_columns, check_rows

_NAMES_IN_MESSAGE = 12
_NUMBER = re.compile(r"[0-9]+")
_NUMBERS_TRIED = 4


@dataclass
class Group:
    """The columns of one item: for each field, the position and the file's name."""

    positions: dict[str, int] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)


@dataclass
class Header:
    """A row's groups of columns by number, and the columns that hold no field. Most have one group, with no number."""

    groups: dict[int | None, Group]
    ignored: list[str]


class Columns:
    """The fields that a file must and may have, and the caller's names for them. A second column for a field that is
    `tentative` is ignored, where one for any other is refused. A field in `headings` goes by that name, and not
    by its own. `aliases` gives the field of each further name.

    If several columns are renamed to one of the `keys`, which tell items apart, a row holds several items. Each has
    the columns with its number, such as `Input.id2` and `Answer.text2`, and those of the fields that have just one.
    """

    def __init__(
        self,
        required: Sequence[str],
        optional: Sequence[str],
        renames: Iterable[str],
        tentative: Sequence[str] = (),
        headings: Mapping[str, str] | None = None,
        aliases: Mapping[str, str] | None = None,
        keys: Collection[str] = (),
    ) -> None:
        self.required, self.fields, self._tentative = required, (*required, *optional), tentative
        self._renamed: dict[str, str] = {}
        for rename in renames:
            name, colon, target = rename.rpartition(":")
            if not (colon and name_key(name)) or name_key(target) not in ("", *self.fields):
                detail = f"{quoted(rename)} should be COLUMN:FIELD, where FIELD is one of {', '.join(self.fields)}"
                raise Invalid.in_field("rename", detail)
            self._renamed[name_key(name)] = name_key(target)
        # A column that is renamed to a field takes the place of one that has the field's own name.
        own = {(headings or {}).get(name, name): name for name in self.fields} | dict(aliases or {})
        taken = set(self._renamed.values())
        self._field_by_name = {name: field for name, field in own.items() if field not in taken} | self._renamed
        self._patterns = {name for name in self._renamed if "*" in name} if keys else set()
        self._numbers = _numbers_of_repeats(self._renamed)
        numbered = {self._renamed[name] for name in (*self._patterns, *self._numbers)}
        self.numbered = set() if numbered.isdisjoint(keys) else numbered - {""}
        """The fields for which each group has a column of its own."""
        self._keys = keys

    def field_of(self, name: str) -> str | None:
        """The field that a column of this name holds, or None if the column is ignored."""
        return self._field_by_name.get(self._look_up(name)[0]) or None

    def check_rows(self, count: int) -> None:
        """Refuses a table with more rows than one of this kind may have."""
        check_rows(count)

    def is_renamed(self, name: str) -> bool:
        return self._look_up(name)[0] in self._renamed

    def match(self, names: Sequence[str]) -> tuple[bool, int]:
        """Whether the names include every required field, and how many fields they include."""
        check_columns(len(names))
        found = {self.field_of(name) for name in names} - {None}
        return found.issuperset(self.required), len(found)

    def header(self, names: Sequence[str], row: int) -> Header:
        """The header with these names. Raises Invalid if two of them are the same field."""
        check_columns(len(names))
        groups, ignored = defaultdict[int | None, Group](Group), list[str]()
        # A heading may have a star of its own, as the mark of a required field.
        literal = self._patterns.intersection(map(name_key, names))
        for position, name in enumerate(map(str.strip, names)):
            key, number = self._look_up(name)
            found = None if key in literal and key != name_key(name) else self.field_of(name)
            group = groups[number if found in self.numbered else None]
            if found is None or (found in group.names and found in self._tentative):
                ignored += [name] if name else []
            elif found in group.names:
                detail = f"column {quoted(group.names[found])} is `{found}` already; remove or rename one of them"
                if number is not None and self._keys and not self.numbered:
                    detail += f", or map numbered columns to {' or '.join(f'`{key}`' for key in self._keys)} too"
                raise Invalid.of([Fault(row=row, column=name, field=found, detail=detail)])
            else:
                group.positions[found], group.names[found] = position, name
        shared = groups.pop(None, Group())
        in_order = sorted(groups.items(), key=lambda numbered: numbered[0] or 0)
        own = {n: Group(shared.positions | each.positions, shared.names | each.names) for n, each in in_order}
        return Header(own or {None: shared}, ignored)

    def require(self, names: Sequence[str], row: int) -> None:
        """Refuses a header that lacks a required column."""
        found = {self.field_of(name) for name in names}
        if missing := [name for name in self.required if name not in found]:
            detail = (
                f"the header has no column {' or '.join(f'`{name}`' for name in missing)}, only {_listed(names)}; "
                f"name the columns, or map them with `rename`, as in 'My column:{missing[0]}'"
            )
            raise Invalid.of([Fault(row=row, field=missing[0], detail=detail)])

    def require_renamed(self, names: Sequence[str], assumed: Sequence[str] = ()) -> None:
        """Refuses a `rename` of a column that is neither in `names` nor `assumed`, as it is probably a typo."""
        if absent := sorted(self._renamed.keys() - {*(self._look_up(name)[0] for name in names), *assumed}):
            raise Invalid.in_field("rename", f"the file has no column {quoted(absent[0])}, only {_listed(names)}")

    def _look_up(self, name: str) -> tuple[str, int | None]:
        """The name's key, or the pattern that has a `*` for one of its numbers; and the number of its group."""
        key = name_key(name)
        if self._patterns and key not in self._renamed:
            for number in islice(_NUMBER.finditer(key), _NUMBERS_TRIED):
                if (pattern := f"{key[: number.start()]}*{key[number.end() :]}") in self._patterns:
                    return pattern, int(number[0])
        return key, self._numbers.get(key)


def _numbers_of_repeats(renamed: Mapping[str, str]) -> dict[str, int]:
    """Numbers the columns that are renamed to one field: by the last number in their names, or else in order."""
    names_by_field, numbers = defaultdict(list), dict[str, int]()
    for name, target in renamed.items():
        names_by_field[target].append(name)
    for names in (names for names in names_by_field.values() if len(names) > 1):
        own = [int(found[-1]) for name in names if (found := _NUMBER.findall(name))]
        numbers |= zip(names, own if len(set(own)) == len(names) else range(1, len(names) + 1), strict=True)
    return numbers


def rename_targets(renames: Iterable[str]) -> set[str]:
    """The fields that columns are renamed to."""
    return {name_key(rename.rpartition(":")[2]) for rename in renames}


def name_key(name: str) -> str:
    """A name normalised for comparison: NFKC, case-folded, with single spaces and no byte order mark."""
    return " ".join(unicodedata.normalize("NFKC", name[:1000]).replace("\ufeff", "").casefold().split())


def _listed(names: Sequence[str]) -> str:
    named = [quoted(name.strip()) for name in names if name.strip()]
    return ", ".join(named[:_NAMES_IN_MESSAGE]) + (", …" if len(named) > _NAMES_IN_MESSAGE else "")
