import pytest

from tests.orders.desk import Desk


@pytest.fixture(scope="module")
def staffed(api):
    """Ärne has two accepted and bob one rejected, cy has one accepted ungraded, and Dee has done nothing."""
    desk = Desk(api.new_project()).with_crowd(["bob", "Ärne", "cy", "Dee"], 4)
    project = desk.project
    project.save("translators", {"id": "bob", "price": 50}, {"id": "Dee", "active": False})
    project.save("graders", {"id": "idle"}, {"id": "gus", "price": 3})
    desk.order("s1", "s2")
    for translator, acceptable in (("bob", False), ("Ärne", True), ("Ärne", True)):
        desk.hand_in(translator)
        [task] = project.post("/graders/gus/claim")["items"]
        project.post(f"/grading-tasks/{task['id']}/answer", {"acceptable": acceptable})
    desk.order("s4", id="ungraded", accept_above=0)
    desk.translate(desk.claim("cy", order="ungraded")[0])
    project.post("/payments", {"id": "first", "items": [{"id": "bob", "amount": 20}]})
    return project


def ids(project, **query):
    return [person["id"] for person in project.items("/people", limit=3, **query)]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({}, ["Ärne", "bob", "cy", "Dee"]),
        ({"reverse": True}, ["bob", "Ärne", "cy", "Dee"]),
        ({"sort": "id", "status": "active", "reverse": True}, ["Ärne", "cy", "bob"]),
        ({"sort": "work"}, ["Ärne", "bob", "cy", "Dee"]),
        ({"sort": "accepted", "reverse": True}, ["bob", "cy", "Dee", "Ärne"]),
        ({"sort": "earned"}, ["bob", "Ärne", "cy", "Dee"]),
        ({"sort": "earned", "search": "E"}, ["Ärne", "Dee"]),
        ({"search": "äR"}, ["Ärne"]),
        ({"id": "b"}, []),
        ({"status": "inactive"}, ["Dee"]),
        ({"status": "flagged", "sort": "id"}, []),
        ({"flag": "unreliable"}, []),
        ({"role": "grader", "sort": "earned"}, ["gus", "idle"]),
        ({"role": "grader", "sort": "accepted", "reverse": True}, ["idle", "gus"]),
    ],
    ids=str,
)
def test_searching_sorting_and_paging(staffed, query, expected):
    assert ids(staffed, **query) == expected
    assert staffed.get("/people", limit=1, **query)["total"] == len(expected)


@pytest.mark.parametrize(
    ("role", "id_", "figures"),
    [
        ("translator", "Ärne", (1, 2, 2, 0, 0, 20, 20)),
        ("translator", "bob", (2, 1, 0, 1, 0, 50, 30)),
        ("translator", "cy", (None, 1, 0, 0, 1, 10, 10)),
        ("grader", "gus", (None, 3, 2, 1, 0, 9, 9)),
    ],
)
def test_each_ones_work_and_pay(staffed, role, id_, figures):
    [person] = staffed.items("/people", role=role, id=id_)
    fields = "rank", "work", "accepted", "rejected", "accepted_ungraded", "earned", "owed"
    assert tuple(person[field] for field in fields) == figures


def test_the_totals_of_pay_and_an_orders_ungraded_acceptances(staffed):
    assert staffed.get("/overview")["pay"] == {"earned_translating": 80, "earned_grading": 9, "paid": 20, "owed": 69}
    assert staffed.get("/overview", order="ungraded")["pay"]["owed"] == 10
    assert staffed.items("/orders/ungraded/payments")[0]["accepted_ungraded"] == 1


def test_the_queue_says_that_a_named_candidate_is_inactive(staffed):
    queue = staffed.post("/queue", {"text": "Ahoy.", "candidates": ["Ärne", "Dee"]})["queue"]
    assert [(entry["translator"], entry["active"]) for entry in queue] == [("Ärne", True), ("Dee", False)]


def test_an_empty_project_has_nobody(project):
    for role in ("translator", "grader"):
        assert project.get("/people", role=role) == {"items": [], "next_cursor": None, "total": 0}
