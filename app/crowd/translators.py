from collections.abc import Sequence

from app.crowd.schemas import Translator, TranslatorItem, TranslatorQuery
from app.db import tables
from app.db.scope import Scope
from app.db.upsert import Upsert, Values
from app.orders.hooks import after_crowd_changed
from app.ranking.snapshot import next_revision
from app.runtime.fields import Counts, Page
from app.runtime.paging import read_page

_BLANK = {"price": 0, "capacity": None, "active": True}


def save_translators(scope: Scope, items: Sequence[TranslatorItem]) -> Counts:
    upsert = Upsert(scope, tables.Translator, ["id"], _BLANK, [item.given() for item in items])
    counts = upsert.apply(revision=next_revision(scope))
    if any(_is_active(change.before) != _is_active(change.after) for change in upsert.changes):
        after_crowd_changed(scope)
    return counts


def list_translators(scope: Scope, query: TranslatorQuery) -> Page[Translator]:
    rows = scope.rows(tables.Translator, **query.filters())
    return read_page(scope.session, rows, query, lambda found: map(Translator.model_validate, found))


def find_translator(scope: Scope, id_: str) -> tables.Translator:
    return scope.find(tables.Translator, "translator", id_)


def _is_active(translator: Values | None) -> bool:
    return bool(translator and translator["active"])
