"""The dependencies that check a caller's key and give a route its transaction."""

from collections.abc import Iterator
from typing import Annotated, cast

from fastapi import Depends, Path, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from sqlalchemy.orm import Session

from app.db.database import CONNECTIONS, Database
from app.db.scope import Scope
from app.errors import Unauthorized
from app.runtime.auth import Caller, authenticate, open_project
from app.runtime.fields import Id
from app.settings import Settings

# A request that holds a lock needs further threads to finish. Those beyond these limits wait without a thread, so
# they cannot starve it; and writers that wait for a lock cannot crowd out readers.
_WRITERS = 8
_READERS = CONNECTIONS - _WRITERS

_bearer = HTTPBearer(
    scheme_name="ApiKey",
    description="The key that `dragoman serve` printed, DRAGOMAN_API_KEY, or one from `POST /v1/keys`.",
    auto_error=False,
)


def database_of(request: Request) -> Database:
    return cast(Database, request.app.state.database)


def settings_of(request: Request) -> Settings:
    return cast(Settings, request.app.state.settings)


async def _secret(credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if credentials is None:
        raise Unauthorized("send an API key in the header 'Authorization: Bearer KEY'")
    return credentials.credentials


def _reading(request: Request) -> Iterator[Session]:
    with database_of(request).reading() as session:
        yield session


def _writing(request: Request) -> Iterator[Session]:
    """The one place where a request is committed."""
    with database_of(request).writing() as session:
        yield session


Secret = Annotated[str, Depends(_secret)]
ProjectId = Annotated[Id, Path(description="The project's id.")]
# In the default scope the reply is sent first, so a commit that failed would still answer 200.
ReadSession = Annotated[Session, Depends(_reading, scope="function", max_concurrency=_READERS)]
WriteSession = Annotated[Session, Depends(_writing, scope="function", max_concurrency=_WRITERS)]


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
