"""Batch writes in two steps, so that the caller can check what would change before anything does."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar
from unicodedata import normalize

from sqlalchemy import update

from app.crowd.ids import pks_by_id
from app.crowd.schemas import Pair
from app.db.lookups import rows_with_keys
from app.db.scope import Scope
from app.db.tables import ProjectTable, Sentence, Translator, now
from app.errors import DragomanError, Fault, Invalid, quoted
from app.runtime.fields import Counts

Values = dict[str, Any]
ItemT = TypeVar("ItemT")

PAIR_KEY = ("translator_pk", "sentence_pk")


class Change(NamedTuple):
    """One item of a batch: its position, the stored row if there is one, and the row that it would become."""

    position: int
    before: Values | None
    after: Values

    def alters(self, column: str) -> bool:
        """Whether a stored row's value in this column would change."""
        return bool(self.before and self.before[column] != self.after[column])

    def replaces_text(self, column: str) -> bool:
        """Whether the stored text in this column would change, other than in how its accents are encoded."""
        return bool(self.before and normalize("NFC", self.before[column]) != normalize("NFC", self.after[column]))


class Upsert:
    """A batch of rows, merged with those stored under the same keys. Nothing is written until `apply`.

    `defaults` names every column beside the key, with the value that it has when it is new or cleared. A column that
    a row leaves out keeps its stored value. An item that could not be made a row comes as its faults, and `check`
    finds those that show only after the merge, so that one Invalid names every bad item.

    The writer holds the project's lock, so the rows read here cannot change before `apply`.
    """

    def __init__(
        self,
        scope: Scope,
        table: type[ProjectTable],
        key: Sequence[str],
        defaults: Values,
        items: Sequence[Values | list[Fault]],
        check: Callable[[list[Change]], Iterable[Fault]] = lambda _: (),
    ) -> None:
        self._scope, self._table = scope, table
        rows = {position: item for position, item in enumerate(items) if isinstance(item, dict)}
        keys = {position: tuple(row[column] for column in key) for position, row in rows.items()}

        found = rows_with_keys(scope, table, tuple(key), (*defaults, "pk"), keys.values())
        stored: Mapping[tuple[Any, ...], Values] = {tuple(row[: len(key)]): row._asdict() for row in found}
        self._merged = []
        for position, row in rows.items():
            before = stored.get(keys[position])
            given = {column: defaults[column] if value is None else value for column, value in row.items()}
            self._merged.append(Change(position, before, (before or defaults) | given))
        unread = (fault for item in items if isinstance(item, list) for fault in item)
        Invalid.raise_any([*unread, *_repeated(keys, key), *check(self.changes)])

    @property
    def changes(self) -> list[Change]:
        """The rows that are new or differ from what is stored. `check` may amend their `after`."""
        return [change for change in self._merged if change.after != change.before]

    def alters(self, *columns: str) -> bool:
        """Whether any stored row would change in any of these columns."""
        return any(change.alters(column) for change in self._merged for column in columns)

    def apply(self, **extra: object) -> Counts:
        """Writes the changes, each with the `extra` columns too, and returns how many items were new and how many
        not."""
        time = now()
        new = {"project_pk": self._scope.project.pk, "created_at": time, "updated_at": time, **extra}
        inserts = [change.after | new for change in self.changes if not change.before]
        updates = [change.after | {"updated_at": time, **extra} for change in self.changes if change.before]
        self._scope.insert(self._table, inserts)
        if updates:
            self._scope.session.execute(update(self._table), updates)
        return Counts(created=len(inserts), updated=len(self._merged) - len(inserts))


def save_one(scope: Scope, save: Callable[[Scope, Sequence[ItemT]], Counts], item: ItemT) -> None:
    """Saves one item as a batch of one, so that each rule is written once. Its faults name no position."""
    try:
        save(scope, [item])
    except DragomanError as error:
        if not error.faults:
            raise
        raise error.of([fault.model_copy(update={"item": None}) for fault in error.faults]) from None


def pair_values(scope: Scope, items: Sequence[Pair]) -> list[Values | list[Fault]]:
    """Returns each item's fields with its translator and sentence as `pk`s, or its faults if either is unknown."""
    translators = pks_by_id(scope, Translator, {item.translator for item in items})
    sentences = pks_by_id(scope, Sentence, {item.sentence for item in items})

    def values(position: int, item: Pair) -> Values | list[Fault]:
        ids = (("translator", item.translator, translators), ("sentence", item.sentence, sentences))
        if unknown := [(field, id_) for field, id_, known in ids if id_ not in known]:
            return [
                Fault(item=position, field=field, detail=f"there is no {field} {quoted(id_)}") for field, id_ in unknown
            ]
        pks = {"translator_pk": translators[item.translator], "sentence_pk": sentences[item.sentence]}
        return item.model_dump(exclude_unset=True, exclude={"translator", "sentence"}) | pks

    return [values(position, item) for position, item in enumerate(items)]


def _repeated(keys: Mapping[int, tuple[Any, ...]], columns: Sequence[str]) -> Iterator[Fault]:
    fields = [column.removesuffix("_pk") for column in columns]
    seen = set()
    for position, key in keys.items():
        if key in seen:
            yield Fault(item=position, field=fields[-1], detail=f"an earlier item has the same {' and '.join(fields)}")
        seen.add(key)
