"""What a process remembers of an order's sentences, against what is stored."""

from contextlib import closing, suppress

from app.db.database import Database
from app.db.scope import Scope
from app.db.tables import Order, Translator
from app.orders.claiming import claim
from app.orders.sentence_states import open_sentences, sentence_states


def count_open(session, project):
    scope = Scope.open(session, project.id)
    return len(open_sentences(scope, scope.get(Order, "o"))[0])


def test_it_follows_what_another_process_does(desk, database):
    def counted():
        with database.reading() as session:
            return count_open(session, desk.project)

    desk.order()
    assert counted() == 3
    first, second = desk.claim("a", 2)
    assert counted() == 1
    desk.grade(first, False)
    desk.grade(second, True)
    assert counted() == 2
    desk.project.delete(f"/sentences/{first['sentence']}")
    assert counted() == 1


def test_it_keeps_nothing_of_a_write_that_was_rolled_back(desk, database):
    desk.order()
    with suppress(InterruptedError), database.writing() as session:
        scope = Scope.open(session, desk.project.id, lock=True)
        claim(scope, "o", scope.get(Translator, "a"), 3)
        assert count_open(session, desk.project) == 0
        raise InterruptedError
    desk.claim("b")
    with database.reading() as session:
        assert count_open(session, desk.project) == 2


def test_an_older_reader_sees_the_order_as_it_was(desk, database):
    desk.order()
    with database.reading() as older:
        Scope.open(older, desk.project.id)
        desk.claim("a")
        with database.reading() as newer:
            assert (count_open(newer, desk.project), count_open(older, desk.project)) == (2, 3)


def test_what_it_follows_of_runs_equals_a_fresh_read(desk, database, settings):
    def states(source):
        with source.reading() as session:
            scope = Scope.open(session, desk.project.id)
            return [column.tolist() for column in sentence_states(scope, scope.get(Order, "o"))]

    def check():
        with closing(Database(settings.database_url)) as fresh:
            assert states(database) == states(fresh)

    desk.order(run_length=2)
    check()
    first, second, third = desk.claim("a", 3)
    check()
    desk.grade(first, False)
    desk.project.post(f"/assignments/{second['id']}/decline")
    desk.lapse(third)
    check()
    assert len(desk.claim("b", 3)) == 3
    check()
