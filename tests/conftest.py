"""Tests run on SQLite, or on the Postgres server that DRAGOMAN_TEST_DATABASE_URL names.

They share one database, built by the real migrations, and keep apart by each making its own project.
"""

import os

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings
from starlette.testclient import TestClient

from app.db.migrate import open_database
from app.main import create_app
from app.settings import Settings
from tests.orders.desk import Desk
from tests.support.api import ADMIN_KEY, Api
from tests.support.databases import POSTGRES_SERVER, empty_database
from tests.support.processes import Processes

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("seeded")

for name in [name for name in os.environ if name.startswith("DRAGOMAN_") and not name.startswith("DRAGOMAN_TEST_")]:
    del os.environ[name]

# So that a training runs only where a test asks for one.
NO_RETRAINING = 86_400


@pytest.fixture(scope="session")
def settings(tmp_path_factory):
    with empty_database(tmp_path_factory.mktemp("database")) as url:
        yield Settings(
            database_url=url,
            api_key=ADMIN_KEY,
            retrain_delay_seconds=NO_RETRAINING,
            cors_origins=["https://dashboard.example"],
        )


@pytest.fixture(scope="session")
def database(settings):
    database = open_database(settings.database_url)
    yield database
    database.close()


@pytest.fixture(scope="session")
def api(settings, database):
    """The API in this process, with the admin key. Paths start after /v1."""
    with TestClient(create_app(settings)) as client:
        yield Api(client)


@pytest.fixture(scope="session")
def worker(settings, database, tmp_path_factory):
    """A real `dragoman worker` on the shared database."""
    with Processes(settings.database_url, tmp_path_factory.mktemp("worker")) as processes:
        yield processes.worker(retrain_delay_seconds=NO_RETRAINING, kept_model_versions=3)


@pytest.fixture
def project(api):
    """An empty English to German project. Paths start after its own."""
    return api.new_project()


@pytest.fixture
def crowd(project):
    """A project with the translators a, b and c, and the sentences s1 and s2."""
    project.save("translators", {"id": "a"}, {"id": "b"}, {"id": "c"})
    project.save(
        "sentences",
        {"id": "s1", "text": "The ferry was moored at the quay."},
        {"id": "s2", "text": "A well-known café serves the squall's survivors."},
    )
    return project


@pytest.fixture
def desk(project, database):
    """Translators a, b and c at 10 each, and sentences s1 to s3, with no order yet."""
    return Desk(project, database).with_crowd("abc", 3)


@pytest.fixture
def database_url(tmp_path):
    """An empty database of the test's own."""
    with empty_database(tmp_path) as url:
        yield url


@pytest.fixture
def processes(database_url, tmp_path):
    """Starts real servers and workers on a database of the test's own, and kills them afterwards."""
    with Processes(database_url, tmp_path) as processes:
        yield processes


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="Count a skipped test as a failure.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--fail-on-skip"):
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr[-1]}"
    return report


def pytest_collection_modifyitems(config, items):
    if not POSTGRES_SERVER:
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("postgres")])
        items[:] = [item for item in items if not item.get_closest_marker("postgres")]
