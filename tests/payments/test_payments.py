"""What is owed, and the record of what has been paid."""

import csv
import io

import pytest

from tests.support.api import places
from tests.support.people import invite, join


@pytest.fixture
def worked(desk):
    """In `o`, a has earned 20 and b 10; in `p`, a 10. The graders b and g have earned 3 each, in `o`."""
    desk.project.patch("", {"currency": "GBP"})
    desk.project.save("sentences", {"id": "s4", "text": "The cat sat on the mat."})
    desk.project.save("graders", {"id": "b", "price": 3}, {"id": "g", "price": 3})
    desk.order()
    desk.order("s4", id="p")
    desk.translate_all(desk.claim("a", 2) + desk.claim("b") + desk.claim("a", order="p"))
    for grader in "bg":
        [task] = desk.project.post(f"/graders/{grader}/claim", {"order": "o"})["items"]
        desk.project.post(f"/grading-tasks/{task['id']}/answer", {"acceptable": True})
    return desk.project


def owed(project, **query):
    return {each["id"]: each["owed"] for each in project.items("/balances", limit=1, **query)}


def export(project, **query):
    reply = project.send("GET", "/exports/payments", params=query)
    assert reply.is_success, reply.text
    return reply.content


def rows(project, **query):
    return list(csv.DictReader(io.StringIO(export(project, **query).decode("utf-8-sig"))))


def payment(id_="first", order=None, **amounts):
    return {"id": id_, "order": order, "items": [{"id": who, "amount": amount} for who, amount in amounts.items()]}


def upload(content, **query):
    return {"content": content, "params": {"id": "first", "format": "csv"} | query}


def test_the_export_has_a_row_for_each_person_and_adds_up_to_the_orders_totals(worked):
    exported, order = rows(worked, order="o"), worked.get("/orders/o")
    assert [(row["id"], row["owed"], row["owed_decimal"]) for row in exported] == [
        ("a", "20", "0.2"),
        ("b", "13", "0.13"),
        ("g", "3", "0.03"),
    ]
    sums = [sum(int(row[column]) for row in exported) for column in ("earned_translating", "earned_grading")]
    assert sums == [order["spent"], order["grading_cost"]] == [30, 6]
    assert export(worked, format="bulk") == b"a,0.30\nb,0.13\ng,0.03\n"
    assert owed(worked) == {"a": 30, "b": 13, "g": 3}


@pytest.mark.parametrize(("currency", "line"), [("JPY", b"a,30"), ("KWD", b"a,0.030")])
def test_a_bulk_payment_has_the_decimals_of_its_currency(worked, currency, line):
    worked.patch("", {"currency": currency})
    exported = export(worked, format="bulk")
    assert exported.splitlines()[0] == line
    assert worked.call("POST", "/imports/payments", **upload(exported))["total"] == 46


def test_a_bulk_payment_needs_a_currency(worked):
    worked.patch("", {"currency": None})
    assert "currency" in worked.refused(422, "GET", "/exports/payments?format=bulk")["detail"]
    assert "currency" in worked.refused(422, "POST", "/imports/payments", **upload(b"a,0.30"))["detail"]


@pytest.mark.parametrize("format_", ["csv", "xlsx", "jsonl", "bulk"])
def test_an_export_that_is_recorded_as_paid_is_no_longer_owed(worked, format_):
    file = upload(export(worked, order="o", format=format_), order="o", format=format_.replace("bulk", "csv"))
    assert worked.call("POST", "/imports/payments", **file)["total"] == 36
    assert (rows(worked, order="o"), export(worked, format="bulk")) == ([], b"a,0.10\n")
    for name, cause in (("first", "recorded already"), ("again", "owed only 0")):
        file["params"]["id"] = name
        assert cause in worked.refused(409, "POST", "/imports/payments", **file)["detail"]


def test_a_payment_covers_the_oldest_work_first_and_can_be_taken_back(worked):
    assert worked.post("/payments", payment(a=25, b=11))["total"] == 36
    assert (owed(worked, order="o"), owed(worked, order="p")) == ({"a": 0, "b": 2, "g": 3}, {"a": 5})
    worked.post("/payments", payment("second", "p", a=5))
    assert worked.get("/payments/first")["items"] == payment(a=25, b=11)["items"]
    worked.delete("/payments/first")
    assert (owed(worked, order="o"), owed(worked, order="p")) == ({"a": 20, "b": 13, "g": 3}, {"a": 5})
    assert [(each["id"], each["order"], each["total"]) for each in worked.items("/payments")] == [("second", "p", 5)]


@pytest.mark.parametrize(
    ("status", "new", "place"),
    [
        (409, payment(b=1, a=31), (1, "amount")),
        (409, payment(order="p", a=1, g=1), (1, "amount")),
        (422, payment(a=1, nobody=1), (1, "id")),
        (422, payment(order="none", a=1), (None, "order")),
        (422, {"id": "first", "items": [{"id": "a", "amount": 20}] * 2}, (1, "id")),
    ],
)
def test_a_wrong_payment_is_refused_whole(worked, status, new, place):
    assert places(worked.refused(status, "POST", "/payments", new)) == [place]
    assert (worked.items("/payments"), owed(worked)) == ([], {"a": 30, "b": 13, "g": 3})


@pytest.mark.parametrize(
    "content",
    [
        b"a;0,30;\r\nb;0,1;\r\n",
        b'\xef\xbb\xbf"a","0.3"\n\n"b", 0.10',
        "a\t0.30\nb\t0.10\n".encode("utf-16"),
        b"Owed;ID\n30;a\n10;b\n",
    ],
)
def test_a_payment_is_read_as_people_save_it(worked, content):
    [notice] = worked.call("POST", "/imports/payments", **upload(content, dry_run=True))["notices"]
    assert "still owed something: 1" in notice
    assert worked.items("/payments") == []
    worked.call("POST", "/imports/payments", **upload(content))
    assert owed(worked) == {"a": 0, "b": 3, "g": 3}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a,0.30\nb,0.105\n", "row 2, column 'amount': 0.105 has more decimals"),
        (b"a,0.30\nb,0,10\n", "row 2: should be an id and an amount"),
        (b"a,0.30\nc c,0.10\n", "row 2, column 'id': there is no translator or grader"),
        (b"id,owed,owed_decimal\na,30,0.2\n", "change both"),
        (b"id,paid\na,30\n", "needs an amount"),
        (b"id,owed\n", "no rows"),
    ],
)
def test_a_faulty_file_names_its_row(worked, content, cause):
    assert cause in worked.refused(422, "POST", "/imports/payments", **upload(content))["detail"]


def test_an_id_stays_text_in_a_bulk_payment(desk):
    desk.project.patch("", {"currency": "USD"})
    desk.project.save("translators", {"id": "=1+1, or so", "price": 5})
    desk.order()
    desk.hand_in("=1+1, or so")
    exported = export(desk.project, format="bulk")
    assert exported == b'"\'=1+1, or so",0.05\n'
    assert desk.project.call("POST", "/imports/payments", **upload(exported))["total"] == 5


def test_a_payment_outlives_those_who_are_erased_and_nothing_is_owed_to_them(worked):
    worked.post("/payments", payment(a=5, g=1))
    assert [each["amount"] for each in worked.get("/translators/a/export")["payments"]] == [5]
    worked.delete("/translators/a")
    worked.delete("/graders/g")
    recorded = worked.get("/payments/first")
    assert (recorded["total"], {"a", "g"} & {item["id"] for item in recorded["items"]}) == (6, set())
    assert owed(worked) == {"b": 13}
    worked.delete("/payments/first")


def test_an_invitations_payment_is_for_its_own_people_in_its_own_role(desk):
    project = desk.project
    translating, grading = invite(project, price=20), invite(project, "grader", price=3)
    for invitation in (translating, grading):
        join(project, invitation, "eve")
    desk.order()
    for person in ("a", "eve"):
        desk.hand_in(person)
    [task] = project.post("/graders/eve/claim")["items"]
    project.post(f"/grading-tasks/{task['id']}/answer", {"acceptable": True})

    file = upload(export(project, invitation=grading["id"]), invitation=grading["id"])
    assert project.call("POST", "/imports/payments", **file)["total"] == 3
    assert [owed(project, invitation=each["id"]) for each in (translating, grading)] == [{"eve": 20}, {"eve": 0}]
    project.refused(422, "GET", "/exports/payments?invitaton=1")


def test_a_file_that_was_recorded_cannot_pay_for_later_work(desk):
    project = desk.project
    desk.order()
    desk.hand_in("a")
    file = project.send("GET", "/exports/payments").content
    project.call("POST", "/imports/payments", content=file, params={"format": "csv", "id": "first"})
    desk.hand_in("a")
    problem = project.refused(409, "POST", "/imports/payments", content=file, params={"format": "csv", "id": "again"})
    assert "has been paid since the export" in problem["detail"]
