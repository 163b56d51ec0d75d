"""Validates a file's records as the API's items, and collects the faults by row and column."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import chain, takewhile
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from app.crowd import schemas
from app.crowd.grade_schemas import DEFAULT_GRADER, GradeItem
from app.crowd.grader_schemas import GraderItem
from app.db.scope import Scope
from app.errors import MAX_FAULTS, Fault
from app.files import kinds
from app.files.reading.cells import read_cell
from app.files.reading.table import Record, Table
from app.files.schemas import FileOptions
from app.intake import clicks, graders, grades, machine_translations, sentences, translations, translators
from app.runtime.fields import Counts, Input

InputT = TypeVar("InputT", bound=Input)


class CollectionSpec(NamedTuple):
    """A collection's item schema, the fields that identify an item, and the function that stores a batch."""

    item: type[Input]
    key: tuple[str, ...]
    save: Callable[[Scope, Sequence[Any]], Counts]


# In the order of storing: later collections refer to earlier ones.
COLLECTIONS: dict[kinds.Collection, CollectionSpec] = {
    "translators": CollectionSpec(schemas.TranslatorItem, ("id",), translators.save_translators),
    "graders": CollectionSpec(GraderItem, ("id",), graders.save_graders),
    "sentences": CollectionSpec(schemas.SentenceItem, ("id",), sentences.save_sentences),
    "clicks": CollectionSpec(schemas.ClickItem, ("translator", "sentence"), clicks.save_clicks),
    "translations": CollectionSpec(schemas.TranslationItem, ("translator", "sentence"), translations.save_translations),
    "grades": CollectionSpec(GradeItem, ("translator", "sentence", "grader"), grades.save_grades),
    "machine-translations": CollectionSpec(
        schemas.MachineTranslationItem, ("engine", "sentence"), machine_translations.save_machine_translations
    ),
}

_TOTALS = ("total", "totals", "grand total", "sum")
_PREVIEWED_ROWS = 10


class Entry(NamedTuple):
    """A valid item, with its row and the file's name for each field."""

    row: int
    names: Mapping[str, str]
    item: Any


class Upload:
    """The valid items of one file by collection, and the faults found so far."""

    def __init__(self, table: Table, options: FileOptions) -> None:
        self.options = options
        self.rows = len({record.row for record in table.records})
        self.ignored, self.notices = table.ignored, table.notices
        self.entries: dict[kinds.Collection, list[Entry]] = defaultdict(list)
        self._faults = {(fault.row, fault.field): fault for fault in table.faults}
        self._first_rows: dict[tuple[object, ...], tuple[int, Input | None]] = {}
        self._preview: defaultdict[tuple[int, int | None], dict[str, Any]] = defaultdict(dict)

    @property
    def faults(self) -> list[Fault]:
        return list(self._faults.values())

    @property
    def at_fault_limit(self) -> bool:
        """Whether there are as many faults as a reply can list."""
        return len(self._faults) >= MAX_FAULTS

    def report(self) -> dict[str, Any]:
        """The fields of a `FileReport`."""
        return {
            "rows": self.rows,
            "ignored_columns": self.ignored,
            "notices": self.notices,
            "dry_run": self.options.dry_run,
            "preview": [{"row": row, "values": values} for (row, _), values in self._preview.items()],
        }

    def refuse(self, where: Record | Entry, field: str | None, detail: str, check: str | None = None) -> None:
        """Records a fault in a row's field, unless that cell has one already."""
        name = field and outer_field(field)
        single = where.names.get("reference") if name == "references" else None
        column = name and where.names.get(name, single or field)
        fault = Fault(row=where.row, column=column, field=field, detail=detail, check=check)
        self._faults.setdefault((where.row, name and where.names.get(name, name)), fault)

    def add(self, collection: kinds.Collection, record: Record, *, may_repeat: bool = False) -> Input | None:
        """Adds the record as an item of the collection, and returns the item, or None if it is invalid.

        A repeated key is a fault, unless `may_repeat` is set and the item equals the first with that key.
        """
        spec = COLLECTIONS[collection]
        values = self.read(record, spec.item)
        item = self.check(record, spec.item, values)
        key = [values.get(field) or (DEFAULT_GRADER if field == "grader" else None) for field in spec.key]
        if None in key:
            return None
        row, first = self._first_rows.get((collection, *key), (None, None))
        if row is None:
            self._first_rows[collection, *key] = record.row, item
            self.entries[collection] += [Entry(record.row, record.names, item)] if item else []
        elif not may_repeat:
            self.refuse(record, spec.key[:2][-1], f"row {row} has the same {' and '.join(spec.key)}")
        elif item and first and (field := _first_difference(item, first)):
            self.refuse(record, field, f"row {row} has the same {' and '.join(spec.key)}, but differs here")
        return item

    def read(self, record: Record, model: type[Input]) -> dict[str, object]:
        """The record's values for the model's fields. A cell that cannot be read becomes a fault."""
        values: dict[str, object] = {}
        wanted = model.model_fields
        for field, cell in record.cells.items():
            if field in wanted or (field == "reference" and "references" in wanted):
                try:
                    values[field] = read_cell(field, cell, self.options.decimal)
                except ValueError as error:
                    self.refuse(record, field, str(error))
        if "reference" in values:
            single = values.pop("reference")
            if single and values.get("references"):
                self.refuse(record, "reference", "the row has `references` too; give one or the other")
            values["references"] = [single] if single else values.get("references")
        return values

    def check(
        self, record: Record, model: type[InputT], values: Mapping[str, object], *, preview: bool = True
    ) -> InputT | None:
        """The values as a validated item, or None if the record has a fault."""
        try:
            item = model.model_validate(values)
        except ValidationError as error:
            for each in error.errors():
                fault = Fault.from_validation(each, each["loc"])
                self.refuse(record, fault.field, "must not be empty" if each["input"] is None else fault.detail)
            return None
        if preview and self.options.preview:
            self.show(record, item.given())
        has_fault = self._faults and any(
            (record.row, record.names.get(each, each)) in self._faults for each in record.cells
        )
        return None if has_fault else item

    def show(self, record: Record, values: Mapping[str, object]) -> None:
        """Adds the values to the preview, if there is one and the record is among the first."""
        place = record.row, record.group
        if self.options.preview and (place in self._preview or len(self._preview) < _PREVIEWED_ROWS):
            self._preview[place] |= values

    def replace_sentence_ids(self, ids: Mapping[str, str]) -> None:
        """Points the work on each of these sentences to another, in the preview too."""
        for entry in chain.from_iterable(self.entries.values()):
            if id_ := ids.get(getattr(entry.item, "sentence", "")):
                entry.item.sentence = id_
        for values in self._preview.values():
            if id_ := ids.get(values.get("sentence", "")):
                values["sentence"] = id_

    def valid_entries(self, records: Sequence[Record], model: type[Input]) -> list[Entry]:
        """The records that are valid as this model. The others become faults."""
        return [
            Entry(record.row, record.names, item)
            for record in self.until_fault_limit(records)
            if (item := self.check(record, model, self.read(record, model)))
        ]

    def refuse_total(self, entries: Sequence[Entry], label: str, amounts: Collection[str]) -> None:
        """Records a fault if the last row is named Total and sums the others, as it is no person or word."""
        if len(entries) > 2 and getattr(entries[-1].item, label).casefold().rstrip(":") in _TOTALS:
            for amount in amounts:
                *parts, total = (getattr(entry.item, amount) or 0 for entry in entries)
                if total and not any(isinstance(part, str) for part in (*parts, total)) and total == sum(parts):
                    self.refuse(entries[-1], label, "this row adds up the others; delete it")

    def until_fault_limit(self, records: Sequence[Record]) -> Iterator[Record]:
        """The records, stopping early once the fault limit is reached."""
        return takewhile(lambda _: not self.at_fault_limit, records)


def outer_field(path: str) -> str:
    """The field that holds the place of a fault: `errors` for `errors[0].end`."""
    return re.split(r"[.\[]", path)[0]


def _first_difference(item: Input, other: Input) -> str | None:
    return next((field for field, value in item if value != getattr(other, field)), None)
