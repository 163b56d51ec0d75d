"""Storing and deleting clicks: the words of a sentence that a translator does not know."""

from collections.abc import Iterator, Sequence
from functools import partial

from app.crowd.findings import sources_of
from app.crowd.ids import find_pair
from app.crowd.schemas import ClickItem
from app.crowd.words import NotAWord, SentenceWords
from app.db import tables
from app.db.scope import Scope
from app.errors import Fault
from app.intake.upsert import PAIR_KEY, Change, Upsert, Values, pair_values
from app.ranking.training import request_training
from app.runtime.fields import Counts

_DEFAULTS: Values = {"unknown": [], "asked": None}


def save_clicks(scope: Scope, items: Sequence[ClickItem]) -> Counts:
    """Stores the batch, with each word as its sentence spells it."""
    return store_clicks(scope, pair_values(scope, items))


def store_clicks(scope: Scope, rows: Sequence[Values | list[Fault]], *, are_taps: bool = False) -> Counts:
    """The same for rows that name their translator and sentence by `pk`. Taps are those on our own pages."""
    upsert = Upsert(scope, tables.Click, PAIR_KEY, _DEFAULTS, rows, partial(_match_words, scope))
    if upsert.changes:
        request_training(scope, {change.after["translator_pk"] for change in upsert.changes}, for_taps=are_taps)
    return upsert.apply()


def delete_click(scope: Scope, translator: str, sentence: str) -> None:
    click = find_pair(scope, tables.Click, translator, sentence)
    request_training(scope, [click.translator_pk])
    scope.session.delete(click)


def _match_words(scope: Scope, changes: list[Change]) -> Iterator[Fault]:
    """Replaces each entry by the sentence's own word, and yields a fault where there is none.

    It runs after the merge, since a stored `asked` still holds where an item leaves it out.
    """
    with_words = [change for change in changes if change.after["unknown"] or change.after["asked"]]
    sources = sources_of(scope, {change.after["sentence_pk"] for change in with_words}) if with_words else {}
    sentences = {pk: SentenceWords(source.text, scope.project.source_language) for pk, source in sources.items()}
    for position, _, click in with_words:
        try:
            words = sentences[click["sentence_pk"]]
            click["unknown"], click["asked"] = words.match_answer(click["unknown"], click["asked"])
        except NotAWord as error:
            yield Fault(item=position, field=error.field, detail=str(error))
