"""Maps a file's columns to fields."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from app.errors import Fault, Invalid, quoted
from app.files.limits import check_columns, check_rows

_NAMES_IN_MESSAGE = 12


@dataclass
class Header:
    """Each field's column, by position and by the file's name for it, and the columns that hold no field."""

    positions: dict[str, int] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)


class Columns:
    """The fields that a file must and may have, and the caller's names for them. A second column for a field that is
    `tentative` is ignored, where one for any other is refused. A field in `headings` goes by that name, and not
    by its own. `aliases` gives the field of each further name."""

    def __init__(
        self,
        required: Sequence[str],
        optional: Sequence[str],
        renames: Iterable[str],
        tentative: Sequence[str] = (),
        headings: Mapping[str, str] | None = None,
        aliases: Mapping[str, str] | None = None,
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

    def field_of(self, name: str) -> str | None:
        """The field that a column of this name holds, or None if the column is ignored."""
        return self._field_by_name.get(name_key(name)) or None

    def check_rows(self, count: int) -> None:
        """Refuses a table with more rows than one of this kind may have."""
        check_rows(count)

    def is_renamed(self, name: str) -> bool:
        return name_key(name) in self._renamed

    def match(self, names: Sequence[str]) -> tuple[bool, int]:
        """Whether the names include every required field, and how many fields they include."""
        check_columns(len(names))
        found = {self.field_of(name) for name in names} - {None}
        return found.issuperset(self.required), len(found)

    def header(self, names: Sequence[str], row: int) -> Header:
        """The header with these names. Raises Invalid if two of them are the same field."""
        check_columns(len(names))
        header = Header()
        for position, name in enumerate(map(str.strip, names)):
            if (found := self.field_of(name)) is None or (found in header.names and found in self._tentative):
                header.ignored += [name] if name else []
            elif found in header.names:
                detail = f"column {quoted(header.names[found])} is `{found}` already; remove or rename one of them"
                raise Invalid.of([Fault(row=row, column=name, field=found, detail=detail)])
            else:
                header.positions[found], header.names[found] = position, name
        return header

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
        if absent := sorted(self._renamed.keys() - {*map(name_key, names), *assumed}):
            raise Invalid.in_field("rename", f"the file has no column {quoted(absent[0])}, only {_listed(names)}")


def rename_targets(renames: Iterable[str]) -> set[str]:
    """The fields that columns are renamed to."""
    return {name_key(rename.rpartition(":")[2]) for rename in renames}


def name_key(name: str) -> str:
    """A name normalised for comparison: NFKC, case-folded, with single spaces and no byte order mark."""
    return " ".join(unicodedata.normalize("NFKC", name[:1000]).replace("\ufeff", "").casefold().split())


def _listed(names: Sequence[str]) -> str:
    named = [quoted(name.strip()) for name in names if name.strip()]
    return ", ".join(named[:_NAMES_IN_MESSAGE]) + (", …" if len(named) > _NAMES_IN_MESSAGE else "")
