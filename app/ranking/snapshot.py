"""A project's model and its whole crowd as arrays, kept in memory so that a queue needs no query for them.

A snapshot is a function of what is stored. A process that has followed every change and one that has just started hold
the same, so all API processes give the same queue.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

import numpy as np
from sqlalchemy import func, select

from app.db.cache import cache_of
from app.db.scope import Scope
from app.db.tables import Translator
from app.models.base import Abilities, Flag
from app.numeric.arrays import BoolArray, IntArray
from app.ranking.evidence import load_evidence, observed_translators
from app.ranking.versions import LoadedModel, load_active_model

MAX_UPDATED = 1_000
"""Between trainings, only the people with the newest evidence are updated, so that a request after a bulk upload stays
short. The rest wait for the training that the upload asked for."""

UNLIMITED = 10**9
"""The capacity of someone who has no limit."""
_DECIMALS = 9
"""The last digits of an update depend on who else is in its batch, and must not break a tie."""
_UNCOMMITTED = "has an uncommitted revision"


@dataclass(frozen=True)
class Snapshot:
    """Every array has a row for each translator, in the order of `pks`, which ascend."""

    loaded: LoadedModel
    revision: int
    pks: IntArray
    ids: list[str]
    prices: IntArray
    word_prices: IntArray
    capacities: IntArray
    active: BoolArray
    evidence_revisions: IntArray
    in_fit: BoolArray
    """Whether the training saw any evidence on the person."""
    fitted: Abilities
    """As the training left them, with the prior for those that it did not see."""
    known: BoolArray
    """Whether the model has learnt anything of the person, in the training or since."""
    abilities: Abilities
    """The fitted ones, updated with any newer evidence that the model takes in without a training."""
    up_to_date: BoolArray
    """Whether `abilities` counts all of the person's clicks, word tests and grades."""
    cleared: Mapping[int, Sequence[str]]
    """By `pk`, the flags that the requester has cleared."""
    post_editing: bool

    @cached_property
    def row_by_id(self) -> dict[str, int]:
        return {id_: row for row, id_ in enumerate(self.ids)}

    @cached_property
    def flags(self) -> dict[Flag, BoolArray]:
        """Who has each flag. One that is cleared goes at once, though the model forgets it only when it is trained."""
        flags = self.loaded.model.flags(self.abilities)
        if self.post_editing:
            flags.pop("machine_translation", None)
        for flag, raised in flags.items():
            raised[self.rows_of([pk for pk, cleared in self.cleared.items() if flag in cleared])] = False
        return flags

    def flags_of(self, row: int) -> list[str]:
        return [flag for flag, raised in self.flags.items() if raised[row]]

    def flagged(self, flags: Collection[str]) -> IntArray:
        """Returns the `pk`s of those who have any of these flags."""
        raised = [self.flags[flag] for flag in self.flags if flag in flags]
        return self.pks[np.any(raised, axis=0)] if raised else self.pks[:0]

    def has_counted(self, translator_pk: int, time: datetime) -> bool:
        """Whether a click or grade of this time has gone into the person's abilities."""
        read_at = self.loaded.read_at
        return bool(self.up_to_date[np.searchsorted(self.pks, translator_pk)] or (read_at and time <= read_at))

    def rows_of(self, translator_pks: Sequence[int] | IntArray) -> IntArray:
        return np.searchsorted(self.pks, translator_pks)

    def abilities_of(self, rows: IntArray) -> Abilities:
        return {name: column[rows] for name, column in self.abilities.items()}


def next_revision(scope: Scope) -> int:
    """Returns a new revision of the project, to stamp on the translators who change. Every process will read them."""
    scope.session.info[_UNCOMMITTED] = True
    scope.project.revision += 1
    return scope.project.revision


def current_snapshot(scope: Scope) -> Snapshot:
    """Returns the snapshot that this process holds, after bringing it up to the revision in the project's row."""
    project = scope.project
    settings = project.active_version or project.model, project.pinned_version, project.accept_at, project.post_editing
    slot = cache_of(scope.session).slot(("snapshot", project.pk))
    with slot.lock:
        held_settings, held = slot.value or (None, None)
        # A reader's transaction may be older than what a later request has left here.
        outdated_reader = held is not None and held.revision > project.revision
        snapshot = (
            _catch_up(scope, held) if held and held_settings == settings and not outdated_reader else _load(scope)
        )
        if _UNCOMMITTED not in scope.session.info and not outdated_reader:
            slot.value = settings, snapshot
        return snapshot


def _load(scope: Scope) -> Snapshot:
    loaded, fitted_rows = load_active_model(scope)
    numbers, flags, prior = np.zeros(0, dtype=np.int64), np.zeros(0, dtype=np.bool_), loaded.model.prior_abilities(0)
    empty = Snapshot(
        loaded,
        revision=-1,
        pks=numbers,
        ids=[],
        prices=numbers,
        word_prices=numbers,
        capacities=numbers,
        active=flags,
        evidence_revisions=numbers,
        in_fit=flags,
        fitted=prior,
        known=flags,
        abilities=prior,
        up_to_date=flags,
        cleared={},
        post_editing=scope.project.post_editing,
    )
    return _with_changes(scope, empty, fitted_rows)


def _catch_up(scope: Scope, held: Snapshot) -> Snapshot:
    if held.revision == scope.project.revision:
        return held
    snapshot = _with_changes(scope, held, {})
    someone_left = len(snapshot.ids) != scope.session.scalar(select(func.count()).where(scope.owns(Translator)))
    return _load(scope) if someone_left else snapshot


def _with_changes(scope: Scope, held: Snapshot, fitted_rows: Mapping[int, Mapping[str, float]]) -> Snapshot:
    """Returns a copy of `held` at the project's revision. It reads only the translators who have changed."""
    changed = scope.session.execute(
        select(
            Translator.pk,
            Translator.id,
            Translator.price,
            Translator.price_per_word,
            Translator.capacity,
            Translator.active,
            Translator.evidence_revision,
            Translator.cleared_flags,
        )
        .where(scope.owns(Translator), Translator.revision > held.revision)
        .order_by(Translator.pk)
    ).all()
    last_pk = held.pks.max(initial=0)
    snapshot = _extended(held, {person.pk: person.id for person in changed if person.pk > last_pk}, fitted_rows)
    rows = snapshot.rows_of([person.pk for person in changed])
    snapshot.prices[rows] = [person.price for person in changed]
    snapshot.word_prices[rows] = [person.price_per_word for person in changed]
    snapshot.capacities[rows] = [UNLIMITED if person.capacity is None else person.capacity for person in changed]
    snapshot.active[rows] = [person.active for person in changed]
    snapshot.evidence_revisions[rows] = [person.evidence_revision for person in changed]
    cleared = {**held.cleared, **{person.pk: person.cleared_flags for person in changed}}

    up_to_date = snapshot.evidence_revisions <= held.loaded.revision
    if held.loaded.model.updates_between_fits:
        before, after = _rows_to_update(scope, held), _rows_to_update(scope, snapshot)
        with_new_evidence = np.flatnonzero(snapshot.evidence_revisions > held.revision)
        unchanged = np.setdiff1d(np.intersect1d(before, after), with_new_evidence)
        _reset(snapshot, np.setdiff1d(before, unchanged))
        outdated, up_to_date[after] = np.setdiff1d(after, unchanged), True
        for start in range(0, len(outdated), MAX_UPDATED):
            _update(scope, snapshot, outdated[start : start + MAX_UPDATED])
    cleared = {pk: flags for pk, flags in cleared.items() if flags}
    return replace(snapshot, revision=scope.project.revision, up_to_date=up_to_date, cleared=cleared)


def _extended(held: Snapshot, new_ids: Mapping[int, str], fitted_rows: Mapping[int, Mapping[str, float]]) -> Snapshot:
    """Returns a copy with rows for new translators, who have the highest `pk`s and so go at the end."""
    in_fit = np.array([pk in fitted_rows for pk in new_ids], dtype=np.bool_)
    stored, added = (
        [fitted_rows[pk] for pk in new_ids if pk in fitted_rows],
        held.loaded.model.prior_abilities(len(in_fit)),
    )
    for name, column in added.items():
        # A column that is newer than the stored model keeps its prior.
        if stored and name in stored[0]:
            column[in_fit] = [row[name] for row in stored]
    return replace(
        held,
        pks=np.append(held.pks, np.fromiter(new_ids, dtype=np.int64)),
        ids=[*held.ids, *new_ids.values()],
        prices=np.pad(held.prices, (0, len(new_ids))),
        word_prices=np.pad(held.word_prices, (0, len(new_ids))),
        capacities=np.pad(held.capacities, (0, len(new_ids))),
        active=np.pad(held.active, (0, len(new_ids))),
        evidence_revisions=np.pad(held.evidence_revisions, (0, len(new_ids))),
        in_fit=np.append(held.in_fit, in_fit),
        known=np.append(held.known, in_fit),
        fitted={name: np.append(held.fitted[name], column) for name, column in added.items()},
        abilities={name: np.append(held.abilities[name], column) for name, column in added.items()},
    )


def _rows_to_update(scope: Scope, snapshot: Snapshot) -> IntArray:
    """Returns the people whose evidence since the training counts."""
    rows = np.flatnonzero(snapshot.evidence_revisions > snapshot.loaded.revision)
    if scope.project.pinned_version:
        # No training will bring a pinned version up to date, so under one no newcomer is left to wait.
        return rows[~snapshot.in_fit[rows]]
    return rows[np.argsort(snapshot.evidence_revisions[rows], kind="stable")[-MAX_UPDATED:]]


def _reset(snapshot: Snapshot, rows: IntArray) -> None:
    for name, column in snapshot.abilities.items():
        column[rows] = snapshot.fitted[name][rows]
    snapshot.known[rows] = snapshot.in_fit[rows]


def _update(scope: Scope, snapshot: Snapshot, rows: IntArray) -> None:
    """Updates rows that are as the training left them, from all the evidence on those people."""
    evidence = load_evidence(scope, snapshot.loaded.featurizer, snapshot.pks[rows].tolist(), translations=False)
    evidence = replace(evidence, fitted_graders=snapshot.loaded.graders)
    for name, column in snapshot.loaded.model.update(snapshot.abilities_of(rows), evidence).items():
        snapshot.abilities[name][rows] = column.round(_DECIMALS)
    snapshot.known[rows[observed_translators(evidence)]] = True
