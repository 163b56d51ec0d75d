"""The HTTP application: every feature's routes, and what surrounds them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline
from starlette.types import ASGIApp

from app.console import routes as console
from app.crowd import routes as crowd
from app.db.database import Database
from app.documents import routes as documents
from app.experiments import routes as experiments
from app.files import routes as files
from app.glossary import routes as glossary
from app.grading import routes as grading
from app.intake import routes as intake
from app.links import routes as links
from app.orders import routes as orders
from app.oversight import routes as oversight
from app.payments import routes as payments
from app.portal import routes as portal
from app.portal.group_commit import GroupCommit
from app.privacy import routes as privacy
from app.projects import routes as projects
from app.ranking import routes as ranking
from app.resources import routes as resources
from app.runtime.events import routes as events
from app.runtime.health import routes as health
from app.runtime.jobs import routes as jobs
from app.runtime.keys import routes as keys
from app.runtime.web import about
from app.runtime.web.admission import Admission
from app.runtime.web.cors import with_cors
from app.runtime.web.monitoring import MonitoringMiddleware
from app.runtime.web.openapi import complete_document, tag_main_path
from app.runtime.web.pages import STATIC_PATH, Assets
from app.runtime.web.problems import add_problem_handlers
from app.runtime.web.proxies import behind_proxy
from app.scoring import routes as scoring
from app.settings import Settings
from app.word_tests import routes as word_tests

ROUTERS = [
    portal.router,  # Routes are tried in turn, and most requests are the pages'.
    projects.router,
    *intake.routers,
    *crowd.routers,
    *privacy.routers,
    glossary.router,
    word_tests.router,
    *ranking.routers,
    jobs.router,
    documents.router,
    orders.router,
    grading.router,
    *events.routers,
    scoring.router,
    experiments.router,
    payments.router,
    oversight.router,
    *files.routers,
    *links.routers,
    *console.routers,
    resources.router,
    keys.router,
    health.router,
]
_DOCS_PAGE = {"tryItOutEnabled": True, "defaultModelsExpandDepth": 0, "persistAuthorization": True}


def create_app(settings: Settings) -> ASGIApp:
    """Returns the application. Its database must have been migrated."""
    api = FastAPIOffline(
        title="Dragoman",
        version=version("dragoman"),
        description=about.DESCRIPTION,
        license_info={"name": "MIT", "identifier": "MIT"},
        openapi_tags=[{"name": name, "description": description} for name, description in about.TAGS.items()],
        generate_unique_id_function=lambda route: route.name,
        # Swagger UI would otherwise send the document's address to a validator on the internet.
        swagger_ui_parameters={"validatorUrl": None} | _DOCS_PAGE,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=_lifespan,
    )
    database = Database(settings.database_url, settings.cache_entries)
    api.state.settings, api.state.database, api.state.admission = settings, database, Admission(database)
    api.state.group_commit = GroupCommit(api.state.admission)
    for router in ROUTERS:
        api.include_router(router)
    api.mount(STATIC_PATH, Assets("app.portal", "app.console"))
    add_problem_handlers(api)
    _complete_openapi(api)
    return MonitoringMiddleware(behind_proxy(with_cors(api, settings.cors_origins), settings))


@asynccontextmanager
async def _lifespan(api: FastAPI) -> AsyncIterator[None]:
    yield
    api.state.database.close()


def _complete_openapi(api: FastAPI) -> None:
    generate = api.openapi

    @cache
    def openapi() -> dict[str, Any]:
        document = generate()
        complete_document(document, about.PATH_EXAMPLES)
        tag_main_path(document, about.START, about.MAIN_PATH)
        return document

    api.openapi = openapi  # type: ignore[method-assign]
