"""What a link opens, and for how long."""

from datetime import timedelta

import pytest
from sqlalchemy import update

from app.db.tables import Link, now
from tests.support.api import places, shortened_to
from tests.support.people import link_for, order_of, pass_word_test, visitor


@pytest.fixture
def order(project):
    return order_of(project, "The ferry was moored.", "The quay was empty.")


def test_one_translators_link_cannot_reach_anothers_work(api, order):
    ann, bob = (visitor(order, link_for(order, "translator", name)) for name in ("ann", "bob"))
    namesake = order_of(api.new_project(), "Elsewhere.")
    strangers = [bob, visitor(namesake, link_for(namesake, "translator", "ann"))]
    test = {"id": ann.post("/next")["step"]["id"], "unknown": []}
    for stranger in strangers:
        stranger.refused(404, "POST", "/word-test", test)
    lease = {"assignment": ann.post("/word-test", test)["step"]["assignment"]}
    for stranger in strangers:
        stranger.refused(404, "POST", "/taps", lease | {"unknown": []})
        stranger.refused(404, "POST", "/translation", lease | {"text": "Fremd."})
        stranger.refused(404, "POST", "/decline", lease)
        assert stranger.post("/next", lease)["step"]["name"] == "word_test"
    assert order.items("/clicks") == order.items("/translations") == []
    assert order.get(f"/assignments/{lease['assignment']}")["status"] == "leased"


def test_a_token_opens_its_own_page_and_nothing_else(order):
    link, other = (link_for(order, "translator", name) for name in ("ann", "bob"))
    ann, token = visitor(order, link), visitor(order, link).key
    order.with_key(token).refused(401, "GET", "/translators")
    visitor(order, link | {"role": "grader"}).refused(401, "POST", "/next", {})
    for wrong in (link["id"], token[:-1], token.replace(link["id"], other["id"]), order.key):
        ann.with_key(wrong).refused(401, "POST", "/next", {})


def test_a_token_cannot_be_read_back(order):
    signature = link_for(order, "translator", "ann")["url"].rpartition(".")[2]
    [listed] = order.with_role("read").items("/links")
    assert signature not in str([listed, order.get(f"/links/{listed['id']}")])


def test_a_link_ends_by_expiry_revocation_or_erasure(order, database):
    expired, revoked, erased = (link_for(order, "translator", name) for name in ("ann", "ann", "bob"))
    with database.writing() as session:
        session.execute(update(Link).filter_by(id=expired["id"]).values(expires_at=now() - timedelta(seconds=1)))
    order.delete(f"/links/{revoked['id']}")
    order.delete("/translators/bob")
    for link, cause in ((expired, "expired"), (revoked, "withdrawn"), (erased, "unknown")):
        assert cause in visitor(order, link).refused(401, "POST", "/next", {})["detail"]
    assert [link["status"] for link in order.items("/links")] == ["expired", "revoked"]


@pytest.mark.parametrize("role", ["translator", "grader"])
def test_a_link_ends_with_its_order_and_does_not_open_a_later_one_of_that_id(order, role):
    old, for_any = link_for(order, role, "ann", order="o"), link_for(order, role, "ann")
    order.post("/orders/o/cancel")
    assert order.get(f"/links/{old['id']}")["status"] == "active"
    order.delete("/orders/o")
    order.post("/orders", {"id": "o", "sentences": ["s1"]})
    new = link_for(order, role, "ann", order="o")

    assert "ended with its order" in visitor(order, old).refused(401, "POST", "/next", {})["detail"]
    assert [(link["order"], link["status"]) for link in order.items("/links")] == [
        ("o", "expired"),
        (None, "active"),
        ("o", "active"),
    ]
    for link in (for_any, new):
        assert visitor(order, link).post("/next", {})["step"]


def test_a_repeated_reply_counts_once_and_the_completion_address_comes_last(order):
    pass_word_test(order, "ann")
    ann = visitor(
        order, link_for(order, "translator", "ann", task_limit=1, completion_url="https://platform.example/7")
    )
    first = ann.post("/next")
    assert "platform.example" not in str(first)
    for _ in range(2):
        last = ann.post("/translation", {"assignment": first["step"]["assignment"], "text": "Einmal."})
    done = {"name": "done", "completion_url": "https://platform.example/7"}
    assert (last["tasks_done"], shortened_to(last["step"], done)) == (1, done)
    assert ([each["text"] for each in order.items("/translations")], order.get("/orders/o")["spent"]) == (
        ["Einmal."],
        7,
    )


@pytest.mark.parametrize(
    ("new", "field"),
    [
        ({"role": "translator"}, "translator"),
        ({"role": "translator", "translator": "nobody"}, "translator"),
        ({"role": "grader"}, "grader"),
        ({"role": "grader", "grader": "gus", "order": "none"}, "order"),
        ({"role": "grader", "grader": "gus", "completion_url": "javascript:alert(1)"}, "completion_url"),
    ],
)
def test_a_bad_link_is_refused(order, new, field):
    assert places(order.refused(422, "POST", "/links", new)) == [(None, field)]
