"""The dependencies that check a caller's key and give a route its transaction."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Annotated, TypeVar, cast

from fastapi import Depends, Path, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from sqlalchemy.orm import Session

from app.db.database import Database
from app.db.scope import Scope
from app.errors import Unauthorized
from app.runtime.auth import Caller, authenticate, open_project
from app.runtime.fields import Id
from app.runtime.web.admission import Admission
from app.settings import Settings

T = TypeVar("T")

_bearer = HTTPBearer(
    scheme_name="ApiKey",
    description="The key that `dragoman serve` printed, DRAGOMAN_API_KEY, or one from `POST /v1/keys`.",
    auto_error=False,
)


def database_of(request: Request) -> Database:
    return cast(Database, request.app.state.database)


def admission_of(request: Request) -> Admission:
    return cast(Admission, request.app.state.admission)


def settings_of(request: Request) -> Settings:
    return cast(Settings, request.app.state.settings)


async def _secret(credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if credentials is None:
        raise Unauthorized("send an API key in the header 'Authorization: Bearer KEY'")
    return credentials.credentials


async def _deadline(request: Request) -> float:
    return time.monotonic() + settings_of(request).max_wait_seconds


Deadline = Annotated[float, Depends(_deadline)]
"""Until when the request may wait for others, on the monotonic clock."""


async def _reading(request: Request, deadline: Deadline) -> AsyncIterator[Session]:
    async with admission_of(request).reading(deadline) as session:
        yield session


async def _writing(request: Request, deadline: Deadline) -> AsyncIterator[Session]:
    queue = request.path_params.get("project") or request.url.path
    async with admission_of(request).writing(queue, deadline) as session:
        yield session


Secret = Annotated[str, Depends(_secret)]
ProjectId = Annotated[Id, Path(description="The project's id.")]
# In the default scope the reply is sent first, so a commit that failed would still answer 200.
ReadSession = Annotated[Session, Depends(_reading, scope="function")]
WriteSession = Annotated[Session, Depends(_writing, scope="function")]


def _identify(request: Request, session: Session, secret: str) -> Caller:
    return authenticate(session, secret, settings_of(request).api_key)


def _any_key(request: Request, secret: Secret) -> Caller:
    with database_of(request).reading() as session:
        return _identify(request, session, secret)


def _admin_reader(request: Request, secret: Secret, session: ReadSession) -> Session:
    _identify(request, session, secret).require("admin")
    return session


def _admin_writer(request: Request, secret: Secret, session: WriteSession) -> Session:
    _identify(request, session, secret).require("admin")
    return session


def _project_reader(request: Request, project: ProjectId, secret: Secret, session: ReadSession) -> Scope:
    return open_project(session, _identify(request, session, secret), project, "read")


def _project_writer(request: Request, project: ProjectId, secret: Secret, session: WriteSession) -> Scope:
    return open_project(session, _identify(request, session, secret), project, "write")


def _project_admin(request: Request, project: ProjectId, secret: Secret, session: WriteSession) -> Scope:
    return open_project(session, _identify(request, session, secret), project, "admin")


AnyKey = Annotated[Caller, Depends(_any_key)]
"""Holds no connection afterwards, which suits a route that computes for long."""
AdminReader = Annotated[Session, Depends(_admin_reader)]
AdminWriter = Annotated[Session, Depends(_admin_writer)]
Reader = Annotated[Scope, Depends(_project_reader)]
Writer = Annotated[Scope, Depends(_project_writer)]
ProjectAdmin = Annotated[Scope, Depends(_project_admin)]


def _upload_languages(request: Request, project: ProjectId, caller: AnyKey) -> tuple[str, str]:
    with database_of(request).reading() as session:
        scope = open_project(session, caller, project, "read")
        caller.require("write")
        return scope.project.source_language, scope.project.target_language


UploadLanguages = Annotated[tuple[str, str], Depends(_upload_languages)]
"""The source and target language. Checks the key too, with no lock, so that reading a file blocks no writer."""


@asynccontextmanager
async def read_before_writing(
    request: Request, project: str, caller: Caller, work: Callable[[Scope], T]
) -> AsyncIterator[T]:
    """Does a write's long work in a read transaction, before the project is locked. A project's requests of this kind
    take turns until the block ends, so that each sees what the last has written."""

    def in_project(session: Session) -> T:
        scope = open_project(session, caller, project, "read")
        caller.require("write")
        return work(scope)

    deadline = await _deadline(request)
    async with admission_of(request).turn((request.scope["route"].name, project), deadline):
        async with admission_of(request).reading(deadline) as session:
            result = await run_in_threadpool(in_project, session)
        yield result
