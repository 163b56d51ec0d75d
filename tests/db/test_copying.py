from starlette.testclient import TestClient

from app.db.migrate import open_database
from app.main import create_app
from app.settings import Settings
from tests.orders.desk import Desk
from tests.support.api import ADMIN_KEY, Api
from tests.support.databases import empty_database
from tests.support.everything import fill, read_back


def test_a_copy_holds_everything_and_can_be_written_to(processes, tmp_path):
    """Out to a SQLite file, as a backup, and from there into the kind of database under test."""
    server = processes.serve()
    project = server.api.new_project()
    fill(project)
    key, backup = project.with_role("write").key, f"sqlite:///{tmp_path}/backup.db"
    assert processes.run("copy-database", backup).returncode == 0
    original = read_back(project)

    with empty_database(tmp_path) as target:
        assert processes.run("copy-database", target, database_url=backup).returncode == 0
        assert "holds data already" in processes.run("copy-database", target, database_url=backup).stderr
        with TestClient(create_app(Settings(database_url=target, api_key=ADMIN_KEY))) as client:
            copy = Api(client, key).at_project(project.id)
            assert read_back(copy) == original
            assert copy.save("translators", {"id": "after the move"})["created"] == 1


def test_a_mistyped_source_is_not_copied_as_an_empty_database(processes, tmp_path):
    run = processes.run("copy-database", processes.database_url, database_url=f"sqlite:///{tmp_path}/mistyped.db")
    assert "there is no database" in run.stderr


def test_a_copy_does_not_hand_out_the_cursors_of_deleted_events_again(processes, tmp_path):
    def last_cursor(url):
        with TestClient(create_app(Settings(database_url=url, api_key=ADMIN_KEY))) as client:
            desk = Desk(Api(client).new_project()).with_crowd("a", 1)
            desk.order()
            desk.claim("a")
            cursor = int(desk.project.get("/events")["resume_cursor"])
            desk.project.delete()
            return cursor

    open_database(processes.database_url).close()
    before, backup = last_cursor(processes.database_url), f"sqlite:///{tmp_path}/backup.db"
    processes.run("copy-database", backup).check_returncode()
    with empty_database(tmp_path) as target:
        processes.run("copy-database", target, database_url=backup).check_returncode()
        assert last_cursor(target) > before
