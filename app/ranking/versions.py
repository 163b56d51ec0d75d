"""Fitted models in the database: stored, listed, loaded and pruned."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete, insert, select

from app.db import tables
from app.db.scope import Scope
from app.errors import Conflict, NotFound
from app.models.base import Abilities, Model, StoredModel, UnknownFormat
from app.models.catalog import MODELS
from app.ranking.featurizers import load_featurizer, prune_resources
from app.ranking.schemas import ActiveModel, FittedParameters, ModelVersion
from app.runtime.fields import Page, PageQuery
from app.runtime.paging import read_page
from app.text.features import Featurizer


@dataclass(frozen=True)
class LoadedModel:
    """A model version in memory, with the featurizer of the word lists that it was trained on."""

    about: ActiveModel
    model: Model
    featurizer: Featurizer
    revision: int
    """The project's revision that it was trained on."""
    read_at: datetime | None = None
    """About when its training read the evidence."""


def list_versions(scope: Scope, query: PageQuery) -> Page[ModelVersion]:
    rows = scope.rows(tables.ModelVersion)
    return read_page(scope.session, rows, query, lambda found: map(ModelVersion.model_validate, found))


def find_version(scope: Scope, version: int) -> tables.ModelVersion:
    if not (row := scope.session.scalar(scope.rows(tables.ModelVersion, version=version))):
        raise NotFound(f"there is no model version {version}; it may have been pruned")
    return row


def load_active_model(scope: Scope) -> tuple[LoadedModel, dict[int, dict[str, float]]]:
    """Returns the model that ranks, and by `pk` the fitted row of each translator that it saw."""
    if not scope.project.active_version:
        about = ActiveModel(name=scope.project.model, version=0, calibrated=False)
        return LoadedModel(about, MODELS[about.name].untrained(), load_featurizer(scope, []), revision=0), {}
    row = find_version(scope, scope.project.active_version)
    about = ActiveModel(name=row.name, version=row.version, calibrated=row.data["verdicts"] > 0)
    fitted = select(tables.FittedAbility.translator_pk, tables.FittedAbility.parameters)
    stored = StoredModel(row.parameters, dict(scope.session.execute(fitted.filter_by(model_version_pk=row.pk)).all()))
    try:
        model, rows = MODELS[row.name].load(stored)
    except UnknownFormat as error:
        raise Conflict(f"model version {row.version} cannot be read: {error}; train again, or pin another") from None
    read_at = row.created_at - timedelta(seconds=row.seconds)
    return LoadedModel(about, model, load_featurizer(scope, row.resource_pks), row.revision, read_at), rows


def add_version(scope: Scope, row: tables.ModelVersion, abilities: Abilities, translator_rows: dict[int, int]) -> None:
    """Stores `row` as the project's latest version, with its translators' abilities. `translator_rows` gives, by `pk`,
    the row in `abilities` of each one that the fit saw."""
    scope.project.latest_version += 1
    row.project_pk, row.version = scope.project.pk, scope.project.latest_version
    scope.session.add(row)
    scope.session.flush()
    # Someone may have been erased while the fit ran.
    present = scope.session.scalars(select(tables.Translator.pk).where(scope.owns(tables.Translator)))
    columns = {name: column.tolist() for name, column in abilities.items()}
    people = [
        {
            "model_version_pk": row.pk,
            "translator_pk": pk,
            "parameters": {name: column[translator_rows[pk]] for name, column in columns.items()},
        }
        for pk in present
        if pk in translator_rows
    ]
    if people:
        scope.session.connection().execute(insert(tables.FittedAbility), people)


def prune_versions(scope: Scope, keep: int) -> None:
    """Deletes all but the latest `keep` versions and the pinned one, and the uploads that only those needed."""
    version = tables.ModelVersion.version
    old = (version <= scope.project.latest_version - keep) & (version != scope.project.active_version)
    scope.session.execute(delete(tables.ModelVersion).where(scope.owns(tables.ModelVersion), old))
    prune_resources(scope)


def export_parameters(scope: Scope, translator_pk: int) -> list[FittedParameters]:
    """Returns what each kept version has fitted for one translator, oldest first."""
    version, ability = tables.ModelVersion, tables.FittedAbility
    query = select(version.name.label("model_name"), version.version.label("model_version"), ability.parameters)
    rows = scope.session.execute(query.join(ability).filter_by(translator_pk=translator_pk).order_by(version.version))
    return [FittedParameters.model_validate(row) for row in rows]
