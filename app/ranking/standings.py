"""A project's model and its whole crowd as arrays, kept in memory so that a queue needs no query for them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from sqlalchemy import func, select

from app.arrays import BoolArray, FloatArray, IntArray
from app.db.cache import cache_of
from app.db.scope import Scope
from app.db.tables import Translator
from app.models.base import Abilities
from app.projects.revisions import revision_is_committed
from app.ranking.evidence import load_question
from app.ranking.versions import LoadedModel, load_active_model


@dataclass(frozen=True)
class Standings:
    """Every array has a row for each translator, in the order of `pks`, which ascend."""

    loaded: LoadedModel
    revision: int
    pks: IntArray
    ids: list[str]
    prices: IntArray
    active: BoolArray
    known: BoolArray
    """Whether the model has learnt anything of the person."""
    fitted: Abilities
    abilities: Abilities
    """The fitted ones, or better where the model can take in newer evidence without a training."""

    @cached_property
    def row_by_id(self) -> dict[str, int]:
        return {id_: row for row, id_ in enumerate(self.ids)}

    def rows_of(self, translator_pks: Sequence[int]) -> IntArray:
        return np.searchsorted(self.pks, translator_pks)

    def abilities_of(self, rows: IntArray) -> Abilities:
        return {name: column[rows] for name, column in self.abilities.items()}

    def chances(self, scope: Scope, sentence_pks: Sequence[int], translator_pks: Sequence[int]) -> FloatArray:
        """Of an acceptable translation, for stored sentences (rows) and translators (columns), in the order given."""
        ascending, places = np.unique(np.array(sentence_pks, dtype=np.int64), return_inverse=True)
        question = load_question(scope, self.loaded.featurizer, translator_pks, ascending.tolist())
        return self.loaded.model.predict(self.abilities_of(self.rows_of(translator_pks)), question)[places]


def current_standings(scope: Scope) -> Standings:
    """The project's row says whether what this process holds is current, so all processes rank alike."""
    project = scope.project
    slot = cache_of(scope.session).slot(("standings", project.pk))
    with slot.lock:
        held: Standings | None = slot.value
        usable = held is not None and _has_active_model(held, scope) and held.revision <= project.revision
        standings = _catch_up(scope, held) if held and usable else _load(scope)
        if revision_is_committed(scope) and (held is None or held.revision <= project.revision):
            slot.value = standings
        return standings


def _has_active_model(standings: Standings, scope: Scope) -> bool:
    about = standings.loaded.about
    return about.version == scope.project.active_version and (about.version > 0 or about.name == scope.project.model)


def _load(scope: Scope) -> Standings:
    loaded, fitted = load_active_model(scope)
    nobody, no_one = np.zeros(0, dtype=np.int64), np.zeros(0, dtype=np.bool_)
    prior = loaded.model.prior_abilities(0)
    return _with_changes(scope, Standings(loaded, -1, nobody, [], nobody, no_one, no_one, prior, prior), fitted)


def _catch_up(scope: Scope, held: Standings) -> Standings:
    if held.revision == scope.project.revision:
        return held
    standings = _with_changes(scope, held, {})
    someone_left = len(standings.ids) != scope.session.scalar(select(func.count()).where(scope.owns(Translator)))
    return _load(scope) if someone_left else standings


def _with_changes(scope: Scope, held: Standings, fitted: Mapping[int, Mapping[str, Any]]) -> Standings:
    """Reads just the translators who have changed. New ones have the highest numbers, so they go at the end."""
    changed = scope.session.execute(
        select(Translator.pk, Translator.id, Translator.price, Translator.active, Translator.revision)
        .where(scope.owns(Translator), Translator.revision > held.revision)
        .order_by(Translator.pk)
    ).all()
    last_pk = int(held.pks.max(initial=0))
    new = [person for person in changed if person.pk > last_pk]
    known = np.array([person.pk in fitted for person in new], dtype=np.bool_)
    arrivals = held.loaded.model.prior_abilities(len(new))
    if known.any():
        for name, column in arrivals.items():
            column[known] = [fitted[person.pk][name] for person in new if person.pk in fitted]

    def extended(abilities: Abilities) -> Abilities:
        return {name: np.concatenate([column, arrivals[name]]) for name, column in abilities.items()}

    standings = replace(
        held,
        revision=scope.project.revision,
        pks=np.append(held.pks, np.array([person.pk for person in new], dtype=np.int64)),
        ids=held.ids + [person.id for person in new],
        prices=np.pad(held.prices, (0, len(new))),
        active=np.pad(held.active, (0, len(new))),
        known=np.append(held.known, known),
        fitted=extended(held.fitted),
        abilities=extended(held.abilities),
    )
    rows = standings.rows_of([person.pk for person in changed])
    standings.prices[rows] = [person.price for person in changed]
    standings.active[rows] = [person.active for person in changed]
    return standings
