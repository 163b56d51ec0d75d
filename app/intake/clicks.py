"""Storing and deleting clicks: the words of a sentence that a translator does not know."""

from collections.abc import Iterator, Sequence
from functools import partial

from sqlalchemy import select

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
    upsert = Upsert(scope, tables.Click, PAIR_KEY, _DEFAULTS, pair_values(scope, items), partial(_match_words, scope))
    if upsert.changes:
        request_training(scope, {change.after["translator_pk"] for change in upsert.changes})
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
    which = scope.among(tables.Sentence.pk, {change.after["sentence_pk"] for change in with_words})
    texts = scope.session.execute(select(tables.Sentence.pk, tables.Sentence.text).where(which))
    sentences = {pk: SentenceWords(text, scope.project.source_language) for pk, text in texts}
    for position, _, click in with_words:
        try:
            words = sentences[click["sentence_pk"]]
            click["unknown"], click["asked"] = words.match_answer(click["unknown"], click["asked"])
        except NotAWord as error:
            yield Fault(item=position, field=error.field, detail=str(error))
