"""A project's model and its whole crowd as arrays, kept in memory so that a queue needs no query for them.

A snapshot is a function of what is stored. A process that has followed every change and one that has just started hold
the same, so all API processes give the same queue.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property, partial
from typing import Any

import numpy as np
from sqlalchemy import Row, Select, func, select

from app.db.cache import after_commit, cache_of, note_change
from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import Translator
from app.models.base import Abilities, Flag
from app.numeric.arrays import BoolArray, IntArray
from app.ranking.evidence import load_evidence, observed_translators
from app.ranking.versions import LoadedModel, active_model

MAX_UPDATED = 1_000
"""Between trainings, only the people with the newest evidence are updated, so that a request after a bulk upload stays
short. The rest wait for the training that the upload asked for."""

UNLIMITED = 10**9
"""The capacity of someone who has no limit."""
_DECIMALS = 9
"""The last digits of an update depend on who else is in its batch, and must not break a tie."""
_OF_THE_PERSONS_ROW = ("prices", "word_prices", "capacities", "active", "evidence_revisions")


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
    """Returns a new revision of the project, to stamp on the translators who change. Every process will read them.

    No snapshot may be taken between this and the change, or it would be kept as though it had that."""
    note_change(scope.session, ("snapshot", scope.project.pk))
    scope.project.revision += 1
    return scope.project.revision


def current_snapshot(scope: Scope) -> Snapshot:
    """Returns the snapshot that this process holds, after bringing it up to the revision in the project's row."""
    project, loaded = scope.project, active_model(scope)
    settings = project.pinned_version, project.accept_at, project.post_editing
    slot = cache_of(scope.session).slot(("snapshot", project.pk))
    with slot.lock:
        held_settings, held = slot.value or (None, None)
        if held and held.loaded is loaded and held_settings == settings and held.revision <= project.revision:
            snapshot = _catch_up(scope, held)
        else:
            snapshot = _load(scope, loaded)
        slot.keep(scope.session, project.revision, (settings, snapshot))
        return snapshot


def claimants_snapshot(scope: Scope, translator: Translator, *, with_taps: bool) -> Snapshot:
    """Returns a snapshot of one person, so that their claim need not wait for everyone else's evidence to be taken in.

    Unless `with_taps`, what someone whom the training saw has since tapped on their page may wait for the next one. To
    read all their evidence again for each sentence takes as long as the rest of the work.
    """
    loaded, project = active_model(scope), scope.project
    snapshot = _as_fitted(scope, loaded, [translator])
    [in_fit] = snapshot.in_fit
    needed = translator.revision_without_taps if in_fit and not with_taps else translator.evidence_revision
    if needed <= loaded.revision or not loaded.model.updates_between_fits or (in_fit and project.pinned_version):
        return snapshot
    slot = cache_of(scope.session).slot(("claimants", project.pk))
    with slot.lock:
        if not slot.value or slot.value[0] is not loaded or slot.value[1] != project.accept_at:
            slot.value = loaded, project.accept_at, {}
        updated = slot.value[-1]
        revision, abilities, known = updated.get(translator.pk, (0, None, None))
        if revision < needed:
            _update(scope, snapshot, np.arange(1))
            revision, abilities, known = translator.evidence_revision, snapshot.abilities, snapshot.known
            after_commit(scope.session, partial(updated.update, {translator.pk: (revision, abilities, known)}))
    return replace(snapshot, abilities=abilities, known=known, up_to_date=snapshot.evidence_revisions <= revision)


def _as_fitted(scope: Scope, loaded: LoadedModel, people: Sequence[Translator | Row[*tuple[Any, ...]]]) -> Snapshot:
    """Returns a snapshot of these people, in ascending order of `pk`, as the training left them."""

    def column(values: Iterable[int]) -> IntArray:
        return np.fromiter(values, dtype=np.int64)

    pks, evidence_revisions = column(each.pk for each in people), column(each.evidence_revision for each in people)
    in_fit, fitted = loaded.fitted_abilities(pks)
    return Snapshot(
        loaded,
        revision=scope.project.revision,
        pks=pks,
        ids=[each.id for each in people],
        prices=column(each.price for each in people),
        word_prices=column(each.price_per_word for each in people),
        capacities=column(UNLIMITED if each.capacity is None else each.capacity for each in people),
        active=column(each.active for each in people) > 0,
        evidence_revisions=evidence_revisions,
        in_fit=in_fit,
        known=in_fit.copy(),
        abilities=fitted,
        up_to_date=evidence_revisions <= loaded.revision,
        cleared={each.pk: each.cleared_flags for each in people},
        post_editing=scope.project.post_editing,
    )


def _load(scope: Scope, loaded: LoadedModel) -> Snapshot:
    return _with_changes(scope, replace(_as_fitted(scope, loaded, []), revision=-1))


def _catch_up(scope: Scope, held: Snapshot) -> Snapshot:
    if held.revision == scope.project.revision:
        return held
    snapshot = _with_changes(scope, held)
    someone_left = len(snapshot.ids) != scope.session.scalar(select(func.count()).where(scope.owns(Translator)))
    return _load(scope, held.loaded) if someone_left else snapshot


def _with_changes(scope: Scope, held: Snapshot) -> Snapshot:
    """Returns a copy of `held` at the project's revision. It reads only the translators who have changed."""
    changed = _as_fitted(scope, held.loaded, _changed_since(scope, held.revision).all())
    snapshot = _extended(held, changed)
    rows = snapshot.rows_of(changed.pks)
    for name in _OF_THE_PERSONS_ROW:
        getattr(snapshot, name)[rows] = getattr(changed, name)

    up_to_date = snapshot.evidence_revisions <= held.loaded.revision
    if held.loaded.model.updates_between_fits:
        before, after = _rows_to_update(scope, held), _rows_to_update(scope, snapshot)
        with_new_evidence = np.flatnonzero(snapshot.evidence_revisions > held.revision)
        unchanged = np.setdiff1d(np.intersect1d(before, after), with_new_evidence)
        _reset(snapshot, np.setdiff1d(before, unchanged))
        outdated, up_to_date[after] = np.setdiff1d(after, unchanged), True
        for start in range(0, len(outdated), MAX_UPDATED):
            _update(scope, snapshot, outdated[start : start + MAX_UPDATED])
    cleared = {pk: flags for pk, flags in {**held.cleared, **changed.cleared}.items() if flags}
    return replace(snapshot, revision=scope.project.revision, up_to_date=up_to_date, cleared=cleared)


@prepared
def _changed_since(scope: Scope, revision: int) -> Select[*tuple[Any, ...]]:
    person = Translator
    terms = person.price, person.price_per_word, person.capacity, person.active, person.cleared_flags
    changed = select(person.pk, person.id, person.evidence_revision, *terms).where(person.revision > revision)
    return changed.where(scope.owns(person)).order_by(person.pk)


def _extended(held: Snapshot, changed: Snapshot) -> Snapshot:
    """Returns a copy with rows for those who are new. They have the highest `pk`s, and so go at the end."""
    new = slice(np.searchsorted(changed.pks, held.pks.max(initial=0), side="right"), None)
    arrays: dict[str, Any] = {
        name: np.append(getattr(held, name), getattr(changed, name)[new])
        for name in ("pks", "in_fit", "known", *_OF_THE_PERSONS_ROW)
    }
    abilities = {name: np.append(column, changed.abilities[name][new]) for name, column in held.abilities.items()}
    return replace(held, ids=[*held.ids, *changed.ids[new]], abilities=abilities, **arrays)


def _rows_to_update(scope: Scope, snapshot: Snapshot) -> IntArray:
    """Returns the people whose evidence since the training counts."""
    rows = np.flatnonzero(snapshot.evidence_revisions > snapshot.loaded.revision)
    if scope.project.pinned_version:
        # No training will bring a pinned version up to date, so under one no newcomer is left to wait.
        return rows[~snapshot.in_fit[rows]]
    return rows[np.argsort(snapshot.evidence_revisions[rows], kind="stable")[-MAX_UPDATED:]]


def _reset(snapshot: Snapshot, rows: IntArray) -> None:
    snapshot.known[rows], fitted = snapshot.loaded.fitted_abilities(snapshot.pks[rows])
    for name, column in snapshot.abilities.items():
        column[rows] = fitted[name]


def _update(scope: Scope, snapshot: Snapshot, rows: IntArray) -> None:
    """Updates rows that are as the training left them, from all the evidence on those people."""
    evidence = load_evidence(scope, snapshot.loaded.featurizer, snapshot.pks[rows].tolist(), translations=False)
    evidence = replace(evidence, fitted_graders=snapshot.loaded.graders)
    for name, column in snapshot.loaded.model.update(snapshot.abilities_of(rows), evidence).items():
        snapshot.abilities[name][rows] = column.round(_DECIMALS)
    snapshot.known[rows[observed_translators(evidence)]] = True
