"""A database that an earlier version wrote opens whole, with its keys and its models."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from starlette.testclient import TestClient

from app.db.migrate import open_database
from app.main import create_app
from app.settings import Settings
from tests.compatibility.record import PROJECT
from tests.support.api import Api, shortened_to
from tests.support.everything import read_back

RECORDED = sorted(path.parent for path in Path(__file__).parent.glob("*/replies.json"))


def restore(folder, url):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.executescript((folder / "sqlite.sql").read_text(encoding="utf-8"))
    else:
        with psycopg.connect(url) as connection:
            connection.execute((folder / "postgres.sql").read_text(encoding="utf-8"))


def loosely(value):
    """Another build of numpy may differ in the last digits, and wording is not public."""
    if isinstance(value, dict):
        return {name: loosely(each) for name, each in value.items() if name not in ("reasons", "notices")}
    if isinstance(value, list):
        return list(map(loosely, value))
    return pytest.approx(value, abs=1e-6) if isinstance(value, float) else value


@pytest.mark.parametrize("folder", RECORDED, ids=lambda folder: folder.name)
def test_a_recorded_database_gives_the_recorded_replies(folder, database_url):
    recorded = json.loads((folder / "replies.json").read_text())
    restore(folder, database_url)
    open_database(database_url).close()
    with TestClient(create_app(Settings(database_url=database_url))) as client:
        project, expected = Api(client, recorded["key"]).at_project(PROJECT), loosely(recorded["replies"])
        assert shortened_to(read_back(project), expected) == expected
        assert project.save("translators", {"id": "after the upgrade"})["created"] == 1
