from collections.abc import Sequence

from app.crowd.schemas import Translator, TranslatorItem, TranslatorQuery
from app.db import tables
from app.db.paging import read_page
from app.db.scope import Scope
from app.db.upsert import Upsert
from app.fields import Counts, Page
from app.projects.revisions import next_revision, note_new_evidence

_BLANK = {"price": 0, "capacity": None, "active": True}


def save_translators(scope: Scope, items: Sequence[TranslatorItem]) -> Counts:
    upsert = Upsert(scope, tables.Translator, ["id"], _BLANK, [item.given() for item in items])
    return upsert.apply(revision=next_revision(scope))


def list_translators(scope: Scope, query: TranslatorQuery) -> Page[Translator]:
    rows = scope.rows(tables.Translator, **query.filters())
    return read_page(scope.session, rows, query, lambda found: map(Translator.model_validate, found))


def find_translator(scope: Scope, id_: str) -> tables.Translator:
    return scope.find(tables.Translator, "translator", id_)


def erase_translator(scope: Scope, id_: str) -> None:
    """Foreign keys take the person's clicks, tests, texts, grades and fitted parameters with them."""
    scope.session.delete(find_translator(scope, id_))
    next_revision(scope)
    note_new_evidence(scope)
