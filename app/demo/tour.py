"""Sets the demo up, and says how to try it."""

import json
import shlex

from sqlalchemy import update

from app.db.database import Database
from app.db.scope import Scope
from app.db.tables import ApiKey, Project, now
from app.demo.crowd import add_simulated_crowd
from app.jobs.runs import Runner
from app.jobs.service import hasten_job
from app.keys.schemas import NewKey
from app.keys.service import issue_key
from app.projects.schemas import NewProject
from app.projects.service import create_project
from app.settings import Settings
from app.worker import HANDLERS

PROJECT = "demo"
_KEY_NAME = "demo, until the next start"
_QUESTION = {"text": "The tenant shall indemnify the landlord against all claims.", "limit": 3}


def start_demo(database: Database, settings: Settings, address: str) -> list[str]:
    """The lines to print."""
    load_demo(database, settings)
    key = "$DRAGOMAN_API_KEY" if settings.api_key else _fresh_key(database)
    return [
        f"Admin key: {key}",
        "",
        f"The project '{PROJECT}' holds a simulated crowd that translates English to German. Ask it for a queue:",
        "",
        f'curl -H "Authorization: Bearer {key}" -H "Content-Type: application/json" '
        f"-d {shlex.quote(json.dumps(_QUESTION))} {address}/v1/projects/{PROJECT}/queue",
        "",
    ]


def load_demo(database: Database, settings: Settings) -> None:
    """Leaves a project of that name as it is. A new one is trained here and now, so that the first queue is real."""
    with database.writing() as session:
        if Scope.open(session, Project.id == PROJECT):
            return
        scope = create_project(session, NewProject(id=PROJECT, source_language="en", target_language="de"))
        add_simulated_crowd(scope)
        training = hasten_job(scope, "training")
    Runner(database, settings, HANDLERS).run(training.pk)


def _fresh_key(database: Database) -> str:
    """Only hashes are stored, so a key that can be printed at every start must be new at every start."""
    with database.writing() as session:
        session.execute(update(ApiKey).filter_by(name=_KEY_NAME, revoked_at=None).values(revoked_at=now()))
        return issue_key(session, NewKey(role="admin", name=_KEY_NAME)).key
