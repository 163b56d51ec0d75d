from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from sqlalchemy import select

from app.db.tables import IdempotentReply
from app.runtime import stored_replies


@pytest.fixture
def once():
    return {"Idempotency-Key": str(uuid4())}


def test_retries_get_the_first_reply_even_at_the_same_time(api, project, database, once):
    new = {"role": "read", "project": project.id}
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: api.send("POST", "/keys", new, once), range(6)))
    assert {(reply.status_code, reply.text) for reply in replies} == {(201, replies[0].text)}
    assert sum("Idempotent-Replayed" in reply.headers for reply in replies) == 5
    assert [key["project"] for key in api.items("/keys")].count(project.id) == 1
    with database.reading() as session:
        assert not any(b"drg_" in body for body in session.scalars(select(IdempotentReply.sealed_body)))


def test_the_same_key_on_another_request_is_a_conflict(api, project, once):
    api.post("/keys", {"role": "read", "project": project.id}, headers=once)
    api.refused(409, "POST", "/keys", {"role": "write", "project": project.id}, headers=once)


def test_a_refused_request_does_not_use_the_key_up(api, project, once):
    api.refused(422, "POST", "/keys", {"role": "read"}, headers=once)
    assert api.post("/keys", {"role": "read", "project": project.id}, headers=once)["role"] == "read"


def test_callers_do_not_share_keys(project, once):
    for caller in (project, project.with_role("write")):
        assert "Idempotent-Replayed" not in caller.send("POST", "/trainings", {}, once).headers


@pytest.mark.parametrize(
    ("first", "second", "is_same"),
    [
        ("abc", '"abc"', True),
        ('"abc";tries=2', "abc", True),
        (r'"a\"b\\c"', r'a"b\c', True),
        ("k" * 255, f'"{"k" * 255}"', True),
        ('"abc', "abc", False),
        ('"a"b"', 'a"b', False),
    ],
)
def test_a_key_in_quotes_is_the_same_key(project, first, second, is_same):
    writer = project.with_role("write")
    ids = {
        writer.post("/invitations", {"role": "grader"}, headers={"Idempotency-Key": key})["id"]
        for key in (first, second)
    }
    assert len(ids) == (1 if is_same else 2)


def test_a_reply_that_the_first_release_kept_under_the_quotes_is_given_again(project, database):
    writer = project.with_role("write")
    request = stored_replies.IdempotentRequest(writer.key, '"abc"', f"{project.prefix}/trainings?\n".encode())
    with database.writing() as session:
        stored_replies.recall_or_reserve(session, request)
        stored_replies.store_reply(session, request, 202, b'{"id": "earlier"}')
    assert writer.call("POST", "/trainings", headers={"Idempotency-Key": '"abc"'}) == {"id": "earlier"}
