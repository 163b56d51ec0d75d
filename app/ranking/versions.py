"""Fitted models in the database: stored, listed, loaded and pruned."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property

import numpy as np
from sqlalchemy import delete, insert, select
from sqlalchemy.orm import QueryableAttribute

from app.db import tables
from app.db.cache import cache_of, note_change
from app.db.scope import Scope
from app.errors import Conflict, NotFound
from app.models.base import Abilities, Model, StoredModel, UnknownFormat
from app.models.catalog import MODELS
from app.models.evidence import GraderRows
from app.numeric.arrays import BoolArray, IntArray
from app.ranking.featurizers import load_featurizer, prune_resources
from app.ranking.schemas import ActiveModel, FittedParameters, ModelVersion
from app.runtime.fields import Page, PageQuery
from app.runtime.paging import read_page
from app.text.features import BUILT_IN_FEATURE, Featurizer

Role = type[tables.Translator | tables.Grader]

_FITTED: dict[Role, tuple[type[tables.FittedAbility | tables.FittedGrader], QueryableAttribute[int]]] = {
    tables.Translator: (tables.FittedAbility, tables.FittedAbility.translator_pk),
    tables.Grader: (tables.FittedGrader, tables.FittedGrader.grader_pk),
}


@dataclass(frozen=True)
class LoadedModel:
    """A model version in memory, with the featurizer of the word lists that it was trained on."""

    about: ActiveModel
    model: Model
    featurizer: Featurizer
    revision: int
    """The project's revision that it was trained on."""
    fitted_pks: IntArray
    """The translators that it saw, ascending."""
    fitted: Abilities
    """A row for each of them, and then the prior."""
    read_at: datetime | None = None
    """About when its training read the evidence."""
    graders: GraderRows = field(default_factory=dict)
    """By `pk`, the fitted row of each grader that it saw."""

    def fitted_abilities(self, translator_pks: IntArray) -> tuple[BoolArray, Abilities]:
        """Returns which of these translators it saw, and their rows, with the prior for the others."""
        rows = np.searchsorted(self.fitted_pks, translator_pks)
        in_fit = np.append(self.fitted_pks, 0)[rows] == translator_pks
        rows[~in_fit] = -1
        return in_fit, {name: column[rows] for name, column in self.fitted.items()}

    @cached_property
    def comparable_graders(self) -> list[int]:
        """The `pk`s of those who overlap enough with each other."""
        return self._graders_who_are(comparable=True)

    @cached_property
    def incomparable_graders(self) -> list[int]:
        return self._graders_who_are(comparable=False)

    def _graders_who_are(self, *, comparable: bool) -> list[int]:
        return [pk for pk, row in self.graders.items() if self.model.grader_profile(row).comparable is comparable]


def list_versions(scope: Scope, query: PageQuery) -> Page[ModelVersion]:
    rows = scope.rows(tables.ModelVersion)
    return read_page(scope.session, rows, query, lambda found: map(ModelVersion.model_validate, found))


def find_version(scope: Scope, version: int) -> tables.ModelVersion:
    if not (row := scope.session.scalar(scope.rows(tables.ModelVersion, version=version))):
        raise NotFound(f"there is no model version {version}; it may have been pruned")
    return row


def active_model(scope: Scope) -> LoadedModel:
    """Returns the model that ranks. Each process keeps it."""
    project = scope.project
    slot, wanted = cache_of(scope.session).slot(("model", project.pk)), project.active_version or project.model
    with slot.lock:
        held_for, held = slot.value or (None, None)
        loaded: LoadedModel = held if held and held_for == wanted else _load_active_model(scope)
        slot.keep(scope.session, project.latest_version, (wanted, loaded))
        return loaded


def add_version(scope: Scope, row: tables.ModelVersion) -> None:
    """Stores `row` as the project's latest version."""
    note_change(scope.session, ("model", scope.project.pk))
    scope.project.latest_version += 1
    row.project_pk, row.version = scope.project.pk, scope.project.latest_version
    scope.session.add(row)
    scope.session.flush()


def add_people(scope: Scope, version: tables.ModelVersion, role: Role, rows: Mapping[int, Mapping[str, float]]) -> None:
    """Stores, by `pk`, the fitted row of each translator or grader that the version saw."""
    table, person_pk = _FITTED[role]
    # Someone may have been erased while the fit ran.
    present = scope.session.scalars(select(role.pk).where(scope.owns(role)))
    people = [
        {"model_version_pk": version.pk, person_pk.key: pk, "parameters": rows[pk]} for pk in present if pk in rows
    ]
    if people:
        scope.session.connection().execute(insert(table), people)


def prune_versions(scope: Scope, keep: int) -> None:
    """Deletes all but the latest `keep` versions and the pinned one, and the uploads that only those needed."""
    version = tables.ModelVersion.version
    old = (version <= scope.project.latest_version - keep) & (version != scope.project.active_version)
    scope.session.execute(delete(tables.ModelVersion).where(scope.owns(tables.ModelVersion), old))
    prune_resources(scope)


def export_parameters(scope: Scope, person: tables.Translator | tables.Grader) -> list[FittedParameters]:
    """Returns what each kept version has fitted for one translator or grader, oldest first."""
    version, (table, person_pk) = tables.ModelVersion, _FITTED[type(person)]
    query = select(version.name.label("model_name"), version.version.label("model_version"), table.parameters)
    rows = scope.session.execute(query.join(table).where(person_pk == person.pk).order_by(version.version))
    return [FittedParameters.model_validate(row) for row in rows]


def _load_active_model(scope: Scope) -> LoadedModel:
    if not scope.project.active_version:
        about, model = (
            ActiveModel(name=scope.project.model, version=0, calibrated=False),
            MODELS[scope.project.model].untrained(),
        )
        return LoadedModel(about, model, load_featurizer(scope, []), 0, *_as_columns(model, {}))
    row = find_version(scope, scope.project.active_version)
    about = ActiveModel(name=row.name, version=row.version, calibrated=row.data["verdicts"] > 0)
    fitted = select(tables.FittedAbility.translator_pk, tables.FittedAbility.parameters)
    stored = StoredModel(row.parameters, dict(scope.session.execute(fitted.filter_by(model_version_pk=row.pk)).all()))
    try:
        model, rows = MODELS[row.name].load(stored)
    except UnknownFormat as error:
        raise Conflict(f"model version {row.version} cannot be read: {error}; train again, or pin another") from None
    read_at = row.created_at - timedelta(seconds=row.seconds)
    of_graders = select(tables.FittedGrader.grader_pk, tables.FittedGrader.parameters)
    graders = dict(scope.session.execute(of_graders.filter_by(model_version_pk=row.pk)).all())
    # The language may have got its built-in frequencies in a later release than the one that trained this.
    featurizer = load_featurizer(scope, row.resource_pks, with_built_in=BUILT_IN_FEATURE in row.features["word"])
    return LoadedModel(about, model, featurizer, row.revision, *_as_columns(model, rows), read_at, graders)


def _as_columns(model: Model, rows: Mapping[int, Mapping[str, float]]) -> tuple[IntArray, Abilities]:
    pks = sorted(rows)
    columns = model.prior_abilities(len(pks) + 1)
    for name, column in columns.items():
        # A column that is newer than the stored model keeps its prior.
        if pks and name in rows[pks[0]]:
            column[:-1] = [rows[pk][name] for pk in pks]
    return np.array(pks, dtype=np.int64), columns
