"""A database that an earlier version wrote opens whole, with its keys and its models."""

import json
import sqlite3
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

import psycopg
import pytest
from sqlalchemy import text
from starlette.testclient import TestClient

from app.db.database import Database
from app.db.migrate import open_database
from app.db.tables import base
from app.links.schemas import NewLink
from app.links.service import issue_link
from app.main import create_app
from app.runtime.auth import OPERATOR, open_project
from app.settings import Settings
from tests.compatibility import open_work
from tests.compatibility.record import PROJECT
from tests.grading.panel import Panel
from tests.support.api import Api, shortened_to
from tests.support.everything import read_back

RECORDED = sorted(path.parent for path in Path(__file__).parent.glob("*/replies.json"))
TIE_BETWEEN_DEFAULT_AND_Y = [
    """INSERT INTO grades (project_pk, translator_pk, sentence_pk, grader, score, created_at, updated_at)
    SELECT project_pk, translator_pk, sentence_pk, 'y', 1, created_at, created_at FROM assignments WHERE pk = 2""",
    "UPDATE assignments SET judged = 'pending' WHERE pk = 2",
    """UPDATE order_sentences SET state = 'grading', judged = 'pending'
    WHERE sentence_pk = (SELECT sentence_pk FROM assignments WHERE pk = 2)""",
]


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


@contextmanager
def upgraded(folder, database_url):
    """The API on a recorded database, with the clock at the time of the recording, so that nothing has expired."""
    recorded = json.loads((folder / "replies.json").read_text())
    then = datetime.fromisoformat(recorded["replies"]["project"]["updated_at"])
    restore(folder, database_url)
    open_database(database_url).close()
    with (
        patch.object(base, "datetime", now=lambda _: then),
        TestClient(create_app(Settings(database_url=database_url))) as client,
    ):
        yield Api(client, recorded["key"]), recorded["replies"]


@pytest.mark.parametrize("folder", RECORDED, ids=lambda folder: folder.name)
def test_a_recorded_database_gives_the_recorded_replies(folder, database_url):
    with upgraded(folder, database_url) as (api, replies):
        project, expected = api.at_project(PROJECT), loosely(replies)
        assert shortened_to(read_back(project), expected) == expected
        assert project.save("translators", {"id": "after the upgrade"})["created"] == 1


@pytest.mark.parametrize("folder", RECORDED[1:], ids=lambda folder: folder.name)
def test_work_that_was_under_way_goes_on(folder, database_url):
    begun = json.loads((folder / "open_work.json").read_text())
    with upgraded(folder, database_url) as (api, _):
        assert open_work.resume(api, begun) == (begun["translated"], open_work.DRAFT, "word_test")
    assert all("Ü" in text for text in begun["translated"].values())


def test_a_link_of_the_first_release_stays_with_the_order_that_it_was_made_for(database_url):
    folder = RECORDED[0]
    restore(folder, database_url)
    old = Database(database_url)
    with old.writing() as session:
        order = session.scalar(text("SELECT min(id) FROM orders"))
        for pk, order_id, year in ((1, order, 2999), (2, order, 2000), (3, "deleted", 2999), (4, None, 2000)):
            change = "UPDATE links SET order_id = :order, created_at = :made, expires_at = '3000-01-01' WHERE pk = :pk"
            session.execute(text(change), {"pk": pk, "order": order_id, "made": f"{year}-01-01"})
    old.close()

    open_database(database_url).close()
    with TestClient(create_app(Settings(database_url=database_url))) as client:
        project = Api(client, json.loads((folder / "replies.json").read_text())["key"]).at_project(PROJECT)
        assert [link["status"] for link in project.items("/links")] == ["active", "expired", "expired", "active"]


def test_an_upgrade_does_not_hand_out_the_number_of_a_deleted_link_again(database_url):
    restore(RECORDED[0], database_url)
    old = Database(database_url)
    with old.writing() as session:
        last = session.scalar(text("SELECT max(pk) FROM links"))
        session.execute(text("DELETE FROM links"))
    old.close()

    database = open_database(database_url)
    with database.writing() as session:
        scope = open_project(session, OPERATOR, PROJECT, "write")
        issue_link(scope, NewLink(role="grader", grader="g"), "")
        assert session.scalar(text("SELECT pk FROM links")) > last
    database.close()


def test_stored_grades_and_links_become_graders_and_a_stored_tie_goes_to_a_third(database_url):
    folder = RECORDED[0]
    restore(folder, database_url)
    old = Database(database_url)
    with old.writing() as session:
        for statement in TIE_BETWEEN_DEFAULT_AND_Y:
            session.execute(text(statement))
        session.execute(text("UPDATE links SET role = 'grader', grader = 'linked' WHERE pk = 1"))
        grades = session.scalar(text("SELECT count(*) FROM grades"))
    old.close()

    open_database(database_url).close()
    with TestClient(create_app(Settings(database_url=database_url))) as client:
        project = Api(client, json.loads((folder / "replies.json").read_text())["key"]).at_project(PROJECT)
        graders = {each["id"]: (each["grades"], each["active"]) for each in project.items("/graders")}
        assert graders == {"default": (grades - 1, True), "y": (1, True), "linked": (0, True)}
        assert [link["protocol"] for link in project.items("/links")] == ["blind", None, None, None]

        panel = Panel(project)
        assert (project.get("/orders/o")["tied"], panel.waits()) == (1, {"verdicts": 1})
        assert panel.tasks("y", suggestions=False) == []
        panel.answer(panel.task("linked", suggestions=False), True)
        assert (project.get("/orders/o")["tied"], panel.waits(), panel.event_data("sentence.tied")) == (0, {}, [])
