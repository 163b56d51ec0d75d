"""Open sentences and the translators who could take them, as the arrays that claims, `assign` and quotes work on."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from sqlalchemy import ColumnElement, Integer, Select, cast, func, literal, or_, select, union_all

from app.crowd.same_person import seen_as_grader
from app.db.lists import Column, packed, unpacked
from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import Assignment, Grade, Order, Translation, Translator
from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.orders.matching import expected_costs
from app.orders.predictions import Predictions
from app.orders.rules import COUNTS_AS_TRIED
from app.ranking.snapshot import current_snapshot

MAX_PAIRS = 3_000_000
"""Bounds the time and memory of one request. Past it, only the most promising translators are considered."""
_SAMPLE_SIZE = 100


class People(NamedTuple):
    """Translators who can take work, with their prices."""

    pks: IntArray
    """Ascending."""
    sentence_prices: IntArray
    word_prices: IntArray
    capacity: IntArray
    """How many more leases each may hold."""

    def prices_for(self, words: int | IntArray) -> IntArray:
        """Returns their prices for a sentence of so many words, or a row of them for each of several sentences."""
        if not self.word_prices.any():
            return np.broadcast_to(self.sentence_prices, (*np.shape(words), len(self.pks)))
        return np.asarray(self.sentence_prices + np.multiply.outer(words, self.word_prices))

    def only(self, kept: BoolArray | IntArray) -> "People":
        """Returns those that a mask or an array of positions selects."""
        return People(*(column[kept] for column in self))


@dataclass(frozen=True)
class Candidates:
    """Sentences (rows) against people (columns): the chance, the price, and whether they have tried it or let a lease
    lapse."""

    sentence_pks: IntArray
    people: People
    chances: FloatArray
    prices: IntArray
    untried: BoolArray
    lapsed: BoolArray

    @classmethod
    def of(cls, predictions: Predictions, sentence_pks: IntArray, people: People) -> Self:
        tried, lapsed = past_pairs(predictions.scope, sentence_pks, people.pks)
        prices = people.prices_for(predictions.words_in(sentence_pks))
        return cls(sentence_pks, people, predictions.chances(sentence_pks, people.pks), prices, ~tried, lapsed)

    def allowed(self, min_probability: float) -> BoolArray:
        """Returns who may be given each sentence. Someone who let its lease lapse may only if no one else can."""
        able = self.untried & (self.chances >= min_probability)
        fresh = able & ~self.lapsed
        return np.where(fresh.any(axis=1, keepdims=True), fresh, able)


def has_usable_text(scope: Scope, order: Order, sentence_pks: IntArray) -> BoolArray:
    """Returns which of these open sentences an order without graders could deliver already. They come last, so that the
    money buys one translation of each sentence before a second of any."""
    if not order.without_graders:
        return np.zeros(len(sentence_pks), dtype=np.bool_)
    return np.isin(sentence_pks, unpacked(_with_usable_text(scope, order.pk).scalar(), 1))


def may_be_asked(scope: Scope, exclude_flags: Collection[str]) -> ColumnElement[bool]:
    """The SQL condition that a translator is in this project, is active, and has none of these flags."""
    active = scope.owns(Translator) & Translator.active
    if not exclude_flags:
        return active
    return active & ~scope.among(Translator.pk, current_snapshot(scope).flagged(exclude_flags).tolist())


def available_people(scope: Scope, exclude_flags: Collection[str], *, counting_leases: bool = True) -> People:
    """Returns the active translators with none of these flags and capacity left, after the leases that they hold if
    those are counted."""
    snapshot = current_snapshot(scope)
    everyone = People(snapshot.pks, snapshot.prices, snapshot.word_prices, snapshot.capacities)
    people = everyone.only(snapshot.active & ~np.isin(snapshot.pks, snapshot.flagged(exclude_flags)))
    if counting_leases:
        leases = select(Assignment.translator_pk, func.count()).where(scope.owns(Assignment)).filter_by(status="leased")
        held = dict(scope.session.execute(leases.group_by(Assignment.translator_pk)).all())
        people.capacity[:] -= np.array([held.get(pk, 0) for pk in people.pks.tolist()], dtype=np.int64)
    return people.only(people.capacity > 0)


def past_pairs(scope: Scope, sentence_pks: IntArray, translator_pks: IntArray) -> tuple[BoolArray, BoolArray]:
    """Returns, for each sentence (rows) and translator, whether they have tried it or seen it translated, and
    whether a lease on it lapsed."""
    # From whichever side there are fewer of.
    if len(translator_pks) == 1:
        found = _past_of_translator(scope, int(translator_pks[0]))
    else:
        scope.session.flush()
        pks = sentence_pks.tolist()
        found = scope.session.execute(_select_past(scope, lambda sentence, _: scope.among(sentence, pks)))
    sentence, translator, is_lapsed = unpacked(found.scalar(), 3)
    rows, columns = np.searchsorted(sentence_pks, sentence), np.searchsorted(translator_pks, translator)
    asked = (np.append(sentence_pks, 0)[rows] == sentence) & (np.append(translator_pks, 0)[columns] == translator)
    cells = np.zeros((2, len(sentence_pks), len(translator_pks)), dtype=np.bool_)
    cells[is_lapsed[asked], rows[asked], columns[asked]] = True
    return cells[0], cells[1]


def trials_allowed(order: Order, upcoming: int) -> int:
    """Returns how many of the next `upcoming` leases may be trials."""
    return max(math.floor(order.trial_share * (order.leases_made + upcoming)) - order.trials_made, 0)


def most_promising(predictions: Predictions, sentence_pks: IntArray, people: People, min_probability: float) -> People:
    """Returns all the people or, if that would pass MAX_PAIRS, those of least expected cost on a sample of
    sentences."""
    count = MAX_PAIRS // len(sentence_pks)
    if len(people.pks) <= count:
        return people
    chances = predictions.chances(sample_of(sentence_pks), people.pks)
    costs = expected_costs(chances.mean(axis=0), people.prices_for(usual_length(predictions, sentence_pks)))
    return people.only(np.sort(np.lexsort((costs, chances.max(axis=0) < min_probability))[:count]))


def random_people(sentence_pks: IntArray, people: People, rng: np.random.Generator) -> People:
    """Returns all the people, or as large a random sample as MAX_PAIRS allows."""
    return people.only(np.sort(rng.permutation(len(people.pks))[: MAX_PAIRS // len(sentence_pks)]))


def usual_length(predictions: Predictions, sentence_pks: IntArray) -> int:
    """Returns the sentences' mean number of words."""
    return math.ceil(float(predictions.words_in(sentence_pks).mean()))


def sample_of(sentence_pks: IntArray, size: int = _SAMPLE_SIZE) -> IntArray:
    """Returns up to so many of the sentences, evenly spaced."""
    return sentence_pks[:: -(-len(sentence_pks) // size)]


@prepared
def _with_usable_text(scope: Scope, order_pk: int) -> Select[str]:
    pending = (
        select(Assignment.sentence_pk).where(scope.owns(Assignment)).filter_by(order_pk=order_pk, judged="pending")
    )
    return packed(pending.where(Assignment.text_probability.is_not(None)))


@prepared
def _past_of_translator(scope: Scope, translator_pk: int) -> Select[str]:
    return _select_past(scope, lambda _, translator: translator == translator_pk)


def _select_past(scope: Scope, wanted: Callable[[Column, Column], ColumnElement[bool]]) -> Select[str]:
    """Returns a packed query for sentence, translator, and 1 if their lease lapsed or else 0."""

    def pairs(table: type[Assignment | Translation | Grade]) -> Select[int | None, int | None]:
        return select(table.sentence_pk, table.translator_pk).where(wanted(table.sentence_pk, table.translator_pk))

    asked = pairs(Assignment).where(or_(*(Assignment.status == each for each in (*COUNTS_AS_TRIED, "expired"))))
    asked = asked.add_columns(cast(Assignment.status == "expired", Integer))
    worked = (
        each.add_columns(literal(0)) for each in (pairs(Translation), pairs(Grade), *seen_as_grader(scope, wanted))
    )
    return packed(select(union_all(asked, *worked).subquery()))
