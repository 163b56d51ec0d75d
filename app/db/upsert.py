"""A batch write in two steps, so that a service can check what would change before anything does."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

from sqlalchemy import insert, select, update

from app.db.scope import Scope
from app.db.tables import ProjectTable, now
from app.errors import Fault, Invalid
from app.runtime.fields import Counts

Values = dict[str, Any]


class Change(NamedTuple):
    position: int
    before: Values | None
    after: Values

    def rewords(self, column: str) -> bool:
        """Whether a stored text is replaced by another, and not just by the same with its accents encoded anew."""
        return bool(self.before and normalize("NFC", self.before[column]) != normalize("NFC", self.after[column]))


class Upsert:
    """The writer holds the project's lock, so the rows read here cannot change before `apply`.

    `blank` names every column beside the key, with the value that it has when it is new or cleared. A column that a
    row leaves out keeps its stored value. An item that could not be made a row comes as its faults, and `vet` finds
    those that show only after the merge, so that one refusal names every bad item.
    """

    def __init__(
        self,
        scope: Scope,
        table: type[ProjectTable],
        key: Sequence[str],
        blank: Values,
        items: Sequence[Values | list[Fault]],
        vet: Callable[[list[Change]], Iterable[Fault]] = lambda _: (),
    ) -> None:
        self._scope, self._table = scope, table
        rows = {position: item for position, item in enumerate(items) if isinstance(item, dict)}
        keys = {position: tuple(row[column] for column in key) for position, row in rows.items()}

        columns = [getattr(table, column) for column in (*key, *blank, "pk")]
        query = select(*columns).where(scope.keys_among(columns[: len(key)], keys.values()))
        # A key of row numbers implies the project. Saying so again makes SQLite read all the project's rows.
        if not key[0].endswith("_pk"):
            query = query.where(scope.owns(table))
        stored: Mapping[tuple[Any, ...], Values] = {
            tuple(row[: len(key)]): row._asdict() for row in scope.session.execute(query)
        }
        self._merged = []
        for position, row in rows.items():
            before = stored.get(keys[position])
            given = {column: blank[column] if value is None else value for column, value in row.items()}
            self._merged.append(Change(position, before, (before or blank) | given))
        unread = (fault for item in items if isinstance(item, list) for fault in item)
        Invalid.raise_any([*unread, *_repeated(keys, key), *vet(self.changes)])

    @property
    def changes(self) -> list[Change]:
        """The rows that are new or differ from what is stored. `vet` may amend their `after`."""
        return [change for change in self._merged if change.after != change.before]

    def apply(self, **stamp: object) -> Counts:
        """`stamp` holds further values for every row that changes."""
        time = now()
        new = {"project_pk": self._scope.project.pk, "created_at": time, "updated_at": time, **stamp}
        inserts = [change.after | new for change in self.changes if not change.before]
        updates = [change.after | {"updated_at": time, **stamp} for change in self.changes if change.before]
        if inserts:
            self._scope.session.connection().execute(insert(self._table), inserts)
        if updates:
            self._scope.session.execute(update(self._table), updates)
        return Counts(created=len(inserts), updated=len(self._merged) - len(inserts))


def _repeated(keys: Mapping[int, tuple[Any, ...]], columns: Sequence[str]) -> Iterator[Fault]:
    fields = [column.removesuffix("_pk") for column in columns]
    seen = set()
    for position, key in keys.items():
        if key in seen:
            yield Fault(item=position, field=fields[-1], detail=f"an earlier item has the same {' and '.join(fields)}")
        seen.add(key)
