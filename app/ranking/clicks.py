"""Stored clicks, as the rows that models take."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Select, exists, null, select

from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import Click, Translation
from app.models.gather import ClickRow
from app.numeric.arrays import IntArray
from app.text.words import word_key

IsCounted = Callable[[int, datetime], bool]
"""Whether evidence that a translator, by `pk`, gave at this time has gone into their abilities."""


def load_clicks(
    scope: Scope, translator_pks: IntArray, sentence_pks: IntArray, is_counted: IsCounted
) -> list[ClickRow]:
    """Returns these translators' clicks on these sentences, with both numbered in the order given, which ascends."""
    if len(translator_pks) == 1:
        # One person's clicks are fewer than a list of an order's sentences would be long.
        rows = _clicks_before_translating(scope, int(translator_pks[0])).all()
    else:
        scope.session.flush()
        which = scope.among(Click.translator_pk, translator_pks.tolist()) & scope.among(
            Click.sentence_pk, sentence_pks.tolist()
        )
        rows = scope.session.execute(select_clicks(which, with_times=True)).all()
    if not rows:
        return []
    translator, sentence = ({pk: n for n, pk in enumerate(pks.tolist())} for pks in (translator_pks, sentence_pks))
    return list(as_click_rows(rows, translator, sentence, is_counted))


def select_clicks(which: ColumnElement[bool], *, with_times: bool) -> Select[*tuple[Any, ...]]:
    pair = Click.translator_pk, Click.sentence_pk
    return (
        select(*pair, Click.unknown, Click.asked, Click.updated_at if with_times else null())
        .where(which)
        .order_by(*pair)
    )


def as_click_rows(
    rows: Iterable[Sequence[Any]],
    translator: Mapping[int, int],
    sentence: Mapping[int, int],
    is_counted: IsCounted | None = None,
) -> Iterator[ClickRow]:
    key = cache(word_key)
    for k, s, unknown, asked, time in rows:
        if s in sentence and k in translator:
            counted = bool(is_counted and is_counted(k, time))
            yield ClickRow(
                translator[k], sentence[s], list(map(key, unknown)), asked and list(map(key, asked)), counted
            )


@prepared
def _clicks_before_translating(scope: Scope, translator_pk: int) -> Select[*tuple[Any, ...]]:
    """Nobody is asked to translate a sentence twice, so their other clicks bear on no choice."""
    translated = exists().where(
        Translation.translator_pk == translator_pk, Translation.sentence_pk == Click.sentence_pk
    )
    return select_clicks((Click.translator_pk == translator_pk) & ~translated, with_times=True)
