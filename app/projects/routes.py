from typing import Annotated

from fastapi import Query

from app.projects import service
from app.projects.schemas import NewProject, Project, ProjectQuery
from app.runtime.fields import Page
from app.runtime.web.access import AdminWriter, AnyKey, Reader, ReadSession
from app.runtime.web.idempotency import Idempotent
from app.runtime.web.routing import api_router, conflict

router = api_router("Projects")


@router.post("/projects", status_code=201, responses=conflict("A project has this id already."))
def create_project(session: AdminWriter, new: NewProject, _: Idempotent) -> Project:
    """Start here. A project is one language pair, with its own crowd and model. Needs an admin key."""
    return Project.model_validate(service.create_project(session, new).project)


@router.get("/projects")
def list_projects(caller: AnyKey, session: ReadSession, query: Annotated[ProjectQuery, Query()]) -> Page[Project]:
    """The projects that this key can see."""
    return service.list_projects(session, caller, query)


@router.get("/projects/{project}")
def read_project(scope: Reader) -> Project:
    """A project's settings, and the model version that it ranks with."""
    return Project.model_validate(scope.project)
