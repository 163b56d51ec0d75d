import shutil
from datetime import timedelta

import psycopg
import pytest
from sqlalchemy import update
from starlette.testclient import TestClient

from app.db.migrate import open_database
from app.db.storage import why_not_writable
from app.db.tables import Worker, now
from app.main import create_app
from app.runtime.health import service
from app.runtime.jobs.workers import Heartbeat
from app.settings import Settings
from tests.support.api import ADMIN_KEY, Api, places
from tests.support.databases import POSTGRES_SERVER


@pytest.fixture
def alone(database_url, monkeypatch):
    """An API without a worker, which probes its storage for every request."""
    monkeypatch.setattr(service, "_why_not_writable", why_not_writable)
    settings, database = Settings(database_url=database_url, api_key=ADMIN_KEY), open_database(database_url)
    with TestClient(create_app(settings)) as client:
        yield Api(client, prefix=""), database, Heartbeat(database, settings)
    database.close()


def metric(api, name):
    [line] = [line for line in api.send("GET", "/metrics").text.splitlines() if line.startswith(f"dragoman_{name} ")]
    return float(line.split()[1])


def refuse_writes(database, monkeypatch):
    if database.file:
        nearly_full = shutil.disk_usage(database.file)._replace(free=2**20)
        monkeypatch.setattr(shutil, "disk_usage", lambda _: nearly_full)
        return
    name = database.parameters["dbname"]
    with psycopg.connect(POSTGRES_SERVER, autocommit=True) as server:
        server.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        server.execute("SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = %s", [name])


def test_readiness_needs_a_live_worker_and_storage_while_health_needs_neither(alone, monkeypatch):
    api, database, heartbeat = alone
    anyone = api.with_key(None)
    assert (places(anyone.refused(503, "GET", "/ready")), metric(api, "workers")) == ([(None, "worker")], 0)
    assert anyone.get("/ready", worker=False) == anyone.get("/health") == {"status": "ok"}

    heartbeat.send()
    assert (anyone.get("/ready"), metric(api, "workers"), metric(api, "database_writable")) == ({"status": "ok"}, 1, 1)
    heartbeat.stop()
    anyone.refused(503, "GET", "/ready")

    heartbeat.send()
    with database.writing() as session:
        session.execute(update(Worker).values(alive_until=now() - timedelta(seconds=1)))
    refuse_writes(database, monkeypatch)
    assert places(anyone.refused(503, "GET", "/ready")) == [(None, "worker"), (None, "storage")]
    assert (anyone.get("/health"), metric(api, "database_writable")) == ({"status": "ok"}, 0)
