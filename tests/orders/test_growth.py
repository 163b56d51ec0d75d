from unittest.mock import patch

from sqlalchemy import Engine, event, update

from app.db.scope import Scope
from app.db.tables import Assignment, now
from app.orders import expiry, settling, ungraded
from tests.orders.desk import Desk, pair


def statements_for_an_order(api, database, size):
    desk, statements = Desk(api.new_project(), database).with_crowd([f"t{k}" for k in range(size)], 3 * size), []

    def note(*arguments):
        statements.append(arguments)

    event.listen(Engine, "before_execute", note)
    try:
        desk.order(trial_share=0)
        desk.claim("t0", size)
        # In one transaction, or a worker might end these leases first, and its statements would go uncounted.
        with database.writing() as session:
            scope = Scope.open(session, desk.project.id, lock=True)
            session.execute(update(Assignment).where(scope.owns(Assignment)).values(expires_at=now()))
            expiry.expire_leases(scope)
        leases = desk.assign()
        desk.project.save("translations", *(pair(lease) | {"text": "Fertig."} for lease in leases))
        desk.project.save("grades", *(pair(lease) | {"score": 4 + n % 2} for n, lease in enumerate(leases)))
        for path in ("/orders", "/orders/o/results", "/orders/o/payments", "/assignments", "/events"):
            desk.project.get(path, limit=1_000)
        desk.project.delete(f"/translators/{leases[0]['translator']}")
    finally:
        event.remove(Engine, "before_execute", note)
    return len(statements)


def test_no_step_makes_a_query_for_each_row(api, database):
    _, small, large = (statements_for_an_order(api, database, size) for size in (2, 4, 30))
    assert large <= small + 3


def test_a_translator_beyond_the_budget_does_not_have_every_doubtful_text_read_again(desk):
    desk.project.patch("/translators/c", {"price": 500})
    desk.order(without_graders=True, accept_above=1, budget=100)
    *earlier, last = desk.claim("a", 3)
    desk.translate_all(earlier)
    with patch.object(ungraded, "assess", wraps=ungraded.assess) as assess:
        desk.translate(last)
    assert [len(call.args[1]) for call in assess.call_args_list] == [1]


def test_someone_who_comes_or_goes_does_not_have_every_open_sentence_settled(desk):
    desk.order()
    rejected = desk.attempt("a", False)
    with patch.object(settling, "read_histories", wraps=settling.read_histories) as read:
        desk.project.save("translators", {"id": "newcomer"})
        desk.project.save("translators", *({"id": id_, "active": False} for id_ in ("b", "c", "newcomer")))
    assert [len(call.args[1]) for call in read.call_args_list] == [1]
    assert desk.result("state", "attention", sentence=rejected["sentence"]) == ("attention", "nobody_left")
