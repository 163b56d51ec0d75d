"""Requests that wait for a project which someone else holds."""

import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager

import pytest
from starlette.testclient import TestClient

from app.db.database import WRITERS
from app.db.scope import Scope
from app.main import create_app
from app.orders import assigning
from app.portal import access
from tests.support.api import Api
from tests.support.people import link_for, order_of, pass_word_test, visitor


@contextmanager
def held(database, project):
    with database.writing() as session:
        yield Scope.open(session, project.id, lock=True)


def add(project, id_):
    return project.send("POST", "/translators", {"items": [{"id": id_}]})


def ids(project):
    return {each["id"] for each in project.items("/translators")}


@pytest.fixture(scope="module")
def impatient(settings, database):
    with TestClient(create_app(settings.model_copy(update={"max_wait_seconds": 0.2}))) as client:
        yield Api(client)


def test_a_write_that_waits_too_long_is_refused_and_changes_nothing(impatient, database):
    project = order_of(impatient.new_project(), "The ferry was moored.")
    page = visitor(project, link_for(project, "translator", "ann"))
    calls = [lambda: add(project, "x"), lambda: add(project, "y"), lambda: page.send("POST", "/next", {})]
    with held(database, project), ThreadPoolExecutor() as pool:
        replies = list(pool.map(lambda call: call(), calls))
        assert ids(project) == {"ann", "bob"}
    for reply in replies:
        assert (reply.status_code, reply.headers["Retry-After"]) == (503, "2")
        assert "waited too long" in reply.json()["detail"]
    assert (ids(project), project.items("/word-tests")) == ({"ann", "bob"}, [])
    assert add(project, "x").is_success


@pytest.mark.postgres
def test_writers_that_wait_for_one_project_hold_up_no_other(api, project, database):
    other, waiting = api.new_project(), [f"t{k}" for k in range(2 * WRITERS)]
    with ThreadPoolExecutor(len(waiting)) as pool, held(database, project):
        writes = [pool.submit(add, project, id_) for id_ in waiting]
        for id_ in waiting:
            assert add(other, id_).is_success
        project.with_role("read").get()
        assert not any(write.done() for write in writes)
    assert ids(project) == ids(other) == set(waiting)


def test_only_one_draft_waits_among_the_other_work(project, database, monkeypatch):
    monkeypatch.setattr(access, "DRAFT_WAIT_SECONDS", 0.1)
    pass_word_test(order_of(project, "The ferry was moored."), "ann")
    page = visitor(project, link_for(project, "translator", "ann"))
    draft = {"assignment": page.post("/next")["step"]["assignment"], "text": "Die Fähre"}
    with ThreadPoolExecutor() as pool, held(database, project):
        drafts = as_completed([pool.submit(page.send, "POST", "/draft", draft) for _ in range(3)])
        assert [next(drafts).result().status_code for _ in range(2)] == [503, 503]
    assert next(drafts).result().json()["is_kept"]


def test_the_time_that_assign_takes_to_plan_is_no_waiting(impatient, monkeypatch):
    project, plan = order_of(impatient.new_project(), "The ferry was moored."), assigning.plan_leases
    monkeypatch.setattr(assigning, "plan_leases", lambda *arguments: time.sleep(0.3) or plan(*arguments))
    assert len(project.post("/orders/o/assign")["items"]) == 1
