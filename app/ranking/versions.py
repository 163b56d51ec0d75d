"""Fitted models in the database: stored, listed, loaded and pruned."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import delete, insert, select

from app.db import tables
from app.db.scope import Scope
from app.errors import NotFound
from app.models.base import Abilities, Model
from app.ranking.catalog import KINDS
from app.ranking.schemas import ActiveModel, ModelVersion
from app.resources.featurizers import load_featurizer, prune_resources
from app.runtime.fields import Page, PageQuery
from app.runtime.paging import read_page
from app.text.features import Featurizer


@dataclass(frozen=True)
class LoadedModel:
    about: ActiveModel
    model: Model
    featurizer: Featurizer
    revision: int
    """The project's revision that it was trained on."""


def list_versions(scope: Scope, query: PageQuery) -> Page[ModelVersion]:
    rows = scope.rows(tables.ModelVersion)
    return read_page(scope.session, rows, query, lambda found: map(ModelVersion.model_validate, found))


def find_version(scope: Scope, version: int) -> tables.ModelVersion:
    if not (row := scope.session.scalar(scope.rows(tables.ModelVersion, version=version))):
        raise NotFound(f"there is no model version {version}; it may have been pruned")
    return row


def load_active_model(scope: Scope) -> tuple[LoadedModel, dict[int, dict[str, Any]]]:
    """With the fitted parameters of each translator that it knows."""
    if not scope.project.active_version:
        about = ActiveModel(name=scope.project.model, version=0, calibrated=False)
        return LoadedModel(about, KINDS[about.name].untrained(), load_featurizer(scope, []), revision=0), {}
    row = find_version(scope, scope.project.active_version)
    about = ActiveModel(name=row.name, version=row.version, calibrated=row.data["verdicts"] > 0)
    model = KINDS[row.name].restore(row.parameters)
    fitted = select(tables.FittedAbility.translator_pk, tables.FittedAbility.parameters).filter_by(
        model_version_pk=row.pk
    )
    return (
        LoadedModel(about, model, load_featurizer(scope, row.resource_pks), row.revision),
        dict(scope.session.execute(fitted).all()),
    )


def add_version(scope: Scope, row: tables.ModelVersion, abilities: Abilities, translator_rows: dict[int, int]) -> None:
    """`translator_rows` gives the row in `abilities` of each translator that the fit learnt of."""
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
    """Keeps the latest `keep`, and the pinned one."""
    version = tables.ModelVersion.version
    old = (version <= scope.project.latest_version - keep) & (version != scope.project.active_version)
    scope.session.execute(delete(tables.ModelVersion).where(scope.owns(tables.ModelVersion), old))
    prune_resources(scope)
