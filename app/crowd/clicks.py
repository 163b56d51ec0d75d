from collections.abc import Iterator, Sequence
from functools import partial

from sqlalchemy import select

from app.crowd.clickable import Clickable, NotAWord
from app.crowd.ids import PAIR_KEY, find_pair, pair_rows, pair_values
from app.crowd.schemas import Click, ClickItem, PairQuery
from app.db import tables
from app.db.scope import Scope
from app.db.upsert import Change, Upsert, Values
from app.errors import Fault
from app.ranking.training import request_training
from app.runtime.fields import Counts, Page
from app.runtime.paging import read_page

_BLANK: Values = {"unknown": [], "asked": None}


def save_clicks(scope: Scope, items: Sequence[ClickItem]) -> Counts:
    upsert = Upsert(scope, tables.Click, PAIR_KEY, _BLANK, pair_values(scope, items), partial(_respell, scope))
    if upsert.changes:
        request_training(scope, {change.after["translator_pk"] for change in upsert.changes})
    return upsert.apply()


def list_clicks(scope: Scope, query: PairQuery) -> Page[Click]:
    rows = pair_rows(scope, tables.Click, query)
    return read_page(scope.session, rows, query, lambda found: map(Click.model_validate, found))


def read_click(scope: Scope, translator: str, sentence: str) -> Click:
    return Click.model_validate(find_pair(scope, tables.Click, translator, sentence))


def delete_click(scope: Scope, translator: str, sentence: str) -> None:
    click = find_pair(scope, tables.Click, translator, sentence)
    request_training(scope, [click.translator_pk])
    scope.session.delete(click)


def _respell(scope: Scope, changes: list[Change]) -> Iterator[Fault]:
    """Words are checked after the merge, since a stored `asked` still holds where an item leaves it out."""
    with_words = [change for change in changes if change.after["unknown"] or change.after["asked"]]
    which = scope.among(tables.Sentence.pk, {change.after["sentence_pk"] for change in with_words})
    texts = scope.session.execute(select(tables.Sentence.pk, tables.Sentence.text).where(which))
    sentences = {pk: Clickable(text, scope.project.source_language) for pk, text in texts}
    for position, _, click in with_words:
        try:
            click["unknown"], click["asked"] = sentences[click["sentence_pk"]].answer(click["unknown"], click["asked"])
        except NotAWord as error:
            yield Fault(item=position, field=error.field, detail=str(error))
