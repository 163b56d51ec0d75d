"""A project's model and its whole crowd as arrays, kept in memory so that a queue needs no query for them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from sqlalchemy import func, select

from app.db.cache import cache_of
from app.db.scope import Scope
from app.db.tables import Translator
from app.models.auto import AutoModel
from app.models.base import Abilities
from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.projects.revisions import revision_is_committed
from app.ranking.evidence import load_evidence, load_question, observed_translators
from app.ranking.versions import LoadedModel, load_active_model

MAX_UPDATES_AT_ONCE = 200
"""After a bulk upload the rest wait for the training that it scheduled, so that a request stays short."""


@dataclass(frozen=True)
class Standings:
    """Every array has a row for each translator, in the order of `pks`, which ascend."""

    loaded: LoadedModel
    revision: int
    pks: IntArray
    ids: list[str]
    prices: IntArray
    active: BoolArray
    in_fit: BoolArray
    fitted: Abilities
    """As the training left them, with the prior for those that it did not see."""
    known: BoolArray
    """Whether the model has learnt anything of the person, in the training or since."""
    abilities: Abilities
    """The fitted ones, with any newer evidence that the model can take in without a training."""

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
    """The project's row says whether what this process holds is current."""
    project = scope.project
    model = project.active_version or project.model, project.pinned_version
    slot = cache_of(scope.session).slot(("standings", project.pk))
    with slot.lock:
        held_model, held = slot.value or (None, None)
        # A reader's snapshot may be older than what a later request has left here.
        outdated_reader = held is not None and held.revision > project.revision
        standings = _catch_up(scope, held) if held and held_model == model and not outdated_reader else _load(scope)
        if revision_is_committed(scope) and not outdated_reader:
            slot.value = model, standings
        return standings


def _load(scope: Scope) -> Standings:
    loaded, fitted = load_active_model(scope)
    nobody, no_one = np.zeros(0, dtype=np.int64), np.zeros(0, dtype=np.bool_)
    prior = loaded.model.prior_abilities(0)
    return _with_changes(scope, Standings(loaded, -1, nobody, [], nobody, no_one, no_one, prior, no_one, prior), fitted)


def _catch_up(scope: Scope, held: Standings) -> Standings:
    if held.revision == scope.project.revision:
        return held
    standings = _with_changes(scope, held, {})
    someone_left = len(standings.ids) != scope.session.scalar(select(func.count()).where(scope.owns(Translator)))
    return _load(scope) if someone_left else standings


def _with_changes(scope: Scope, held: Standings, fitted: Mapping[int, Mapping[str, Any]]) -> Standings:
    """Reads just the translators who have changed. New ones have the highest numbers, so they go at the end."""
    changed = scope.session.execute(
        select(Translator.pk, Translator.id, Translator.price, Translator.active, Translator.evidence_revision)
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
        in_fit=np.append(held.in_fit, known),
        known=np.append(held.known, known),
        fitted=extended(held.fitted),
        abilities=extended(held.abilities),
    )
    rows = standings.rows_of([person.pk for person in changed])
    standings.prices[rows] = [person.price for person in changed]
    standings.active[rows] = [person.active for person in changed]
    seen = max(held.revision, held.loaded.revision)
    with_news = sorted((person.evidence_revision, person.pk) for person in changed if person.evidence_revision > seen)
    _take_in_evidence(scope, standings, [pk for _, pk in with_news])
    return standings


def _take_in_evidence(scope: Scope, standings: Standings, translator_pks: Sequence[int]) -> None:
    model, rows = standings.loaded.model, standings.rows_of(translator_pks)
    if not isinstance(model, AutoModel):
        return
    # No training will bring a pinned version up to date, so under one nobody is left to wait.
    rows = rows[~standings.in_fit[rows]] if scope.project.pinned_version else rows[-MAX_UPDATES_AT_ONCE:]
    for start in range(0, len(rows), MAX_UPDATES_AT_ONCE):
        _update(scope, standings, model, rows[start : start + MAX_UPDATES_AT_ONCE])


def _update(scope: Scope, standings: Standings, model: AutoModel, rows: IntArray) -> None:
    """Starts from the fitted rows, so the outcome does not depend on when a process last looked."""
    evidence = load_evidence(scope, standings.loaded.featurizer, standings.pks[rows].tolist(), translations=False)
    updated = model.update({name: column[rows] for name, column in standings.fitted.items()}, evidence)
    for name, column in standings.abilities.items():
        column[rows] = updated[name]
    standings.known[rows] = standings.in_fit[rows]
    standings.known[rows[observed_translators(evidence)]] = True
