"""Behind a real PgBouncer in transaction mode."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import pytest
from sqlalchemy import select, text

from app.db import postgres
from app.db.database import Database
from app.db.migrate import open_database
from app.db.notifications import TOPICS, listen
from app.db.tables import Project
from tests.deployment.programs import IS_ROOT, free_port, running
from tests.support.api import eventually
from tests.support.everything import fill, read_back
from tests.support.people import link_for, visitor

pytestmark = pytest.mark.postgres


@pytest.fixture
def pooled_url(database_url):
    port = free_port()
    with psycopg.connect(database_url) as connection:
        info = connection.info
        target = f"host={info.host} port={info.port} dbname={info.dbname} user={info.user}"
        target += f" password={info.password}" if info.password else ""
    with TemporaryDirectory() as name:
        (folder := Path(name)).chmod(0o755)
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\npooled = {target}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            # In turn, so that a client's next transaction gets another connection.
            "pool_mode = transaction\ndefault_pool_size = 8\nserver_round_robin = 1\n"
        )
        with running("pgbouncer", *["--user=nobody"] * IS_ROOT, folder / "pgbouncer.ini", port=port, folder=folder):
            yield f"postgresql://anyone@127.0.0.1:{port}/pooled"


def test_the_service_migrates_trains_and_serves_many_at_once(processes, pooled_url):
    server = processes.serve(database_url=pooled_url, retrain_delay_seconds=86_400)
    project = server.api.new_project()
    fill(project)

    def work(k):
        project.save("translators", {"id": f"pooled{k % 8}", "price": k})
        assert visitor(project, link_for(project, "translator", f"pooled{k % 8}")).post("/next")["step"]
        return project.post("/queue", {"sentence": "s0"})["model"]["version"]

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(work, range(64))) == {2}
    assert len(read_back(project)["translators"]) == 4 + 8
    assert project.send("GET", "/exports/translations?format=csv").text.count("\n") > 4
    eventually(lambda: server.api.client.get("/ready").is_success)
    assert "Traceback" not in server.output


def test_settings_hold_in_each_transaction_and_none_is_left_for_the_poolers_other_clients(pooled_url):
    settings = "SELECT current_setting('jit'), current_setting('lock_timeout')"
    database = Database(pooled_url)
    for _ in range(10):
        with database.writing(wait_seconds=3) as writer, database.reading() as reader:
            assert [tuple(each.execute(text(settings)).one()) for each in (writer, reader)] == [
                ("off", "3s"),
                ("off", "0"),
            ]
    database.close()
    with psycopg.connect(pooled_url, autocommit=True, prepare_threshold=None) as other:
        left = "SELECT name FROM pg_settings WHERE source = 'session' UNION SELECT name FROM pg_prepared_statements"
        assert {row for _ in range(4) for row in other.execute(left)} <= {("application_name",), ("client_encoding",)}


def test_a_worker_looks_for_work_without_being_told(pooled_url, database_url):
    topics = listen(Database(pooled_url))
    assert [next(topics) for _ in 2 * TOPICS] == [*TOPICS, *TOPICS]
    with psycopg.connect(database_url) as direct:
        assert not postgres.is_pooled(direct)


def test_more_processes_than_the_pool_has_connections_can_start_together(pooled_url):
    with ThreadPoolExecutor(12) as pool:
        databases = list(pool.map(open_database, [pooled_url] * 12))
    assert not databases[0].finds(select(Project.pk))
