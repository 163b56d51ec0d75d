from sqlalchemy import delete, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from app.db import tables
from app.db.scope import Scope
from app.errors import Conflict, Invalid, quoted
from app.models.catalog import DEFAULT_MODEL
from app.orders.hooks import after_verdicts_changed
from app.projects.schemas import NewProject, Project, ProjectChanges, ProjectQuery
from app.ranking.training import request_training
from app.runtime.auth import Caller
from app.runtime.fields import Page
from app.runtime.paging import read_page

_DEFAULTS = {"model": DEFAULT_MODEL, "accept_at": 5}
_TRAINED_ON = ("model", "accept_at", "vocabulary_precision", "translation_precision")


def create_project(session: Session, new: NewProject) -> Scope:
    project = tables.Project(**_DEFAULTS | new.model_dump(exclude_none=True))
    session.add(project)
    try:
        session.flush()
    except IntegrityError:
        raise Conflict.in_field("id", f"there is already a project {quoted(new.id)}") from None
    return Scope(session, project)


def list_projects(session: Session, caller: Caller, query: ProjectQuery) -> Page[Project]:
    rows = select(tables.Project).where(caller.sees(tables.Project.pk)).filter_by(**query.filters())
    return read_page(session, rows, query, lambda projects: map(Project.model_validate, projects))


def update_project(scope: Scope, changes: ProjectChanges) -> None:
    pinned = changes.pinned_version
    if pinned and not scope.session.scalar(scope.rows(tables.ModelVersion, version=pinned)):
        raise Invalid.in_field("pinned_version", f"there is no model version {pinned}; it may have been pruned")
    accept_at = scope.project.accept_at
    before = [getattr(scope.project, setting) for setting in _TRAINED_ON]
    for setting, value in changes.given().items():
        setattr(scope.project, setting, _DEFAULTS.get(setting) if value is None else value)
    if before != [getattr(scope.project, setting) for setting in _TRAINED_ON]:
        request_training(scope)
    if scope.project.accept_at != accept_at:
        after_verdicts_changed(scope)
    scope.session.flush()


def delete_project(scope: Scope) -> None:
    # A lease may not lose its sentence or translator even for a moment, and cascades come in no set order.
    scope.session.execute(delete(tables.Order).where(scope.owns(tables.Order)))
    scope.session.execute(delete(tables.Project).where(tables.Project.pk == scope.project.pk))
