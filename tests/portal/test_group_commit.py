import time

import anyio
import pytest

from app.crowd.schemas import TranslatorItem
from app.db.scope import Scope
from app.errors import Busy, Invalid
from app.intake.translators import save_translators
from app.portal.group_commit import MAX_CALLS, GroupCommit
from app.runtime.web.admission import Admission


@pytest.fixture
def at_once(project, database):
    """Each id is a call that adds a translator and returns its session. All wait before the first has its turn."""
    with database.reading() as session:
        pk = Scope.open(session, project.id).project.pk

    def add(scope, id_):
        save_translators(scope, [TranslatorItem(id=id_)])
        if id_.startswith("bad"):
            raise Invalid(id_)
        time.sleep(0.6 if id_ == "slow" else 0)
        return scope.session

    async def run(ids):
        outcomes, group_commit = {}, GroupCommit(admission := Admission(database))

        async def call(id_):
            deadline = time.monotonic() + (0.5 if id_.startswith("impatient") else 60)
            try:
                outcomes[id_] = await group_commit.run(pk, deadline, lambda scope: add(scope, id_))
            except (Invalid, Busy) as error:
                outcomes[id_] = error

        async with anyio.create_task_group() as tasks, admission.turn(("pages", pk), time.monotonic() + 60):
            for id_ in ids:
                tasks.start_soon(call, id_)
            await anyio.wait_all_tasks_blocked()
        return [outcomes[id_] for id_ in ids], {each["id"] for each in project.items("/translators")}

    return lambda *ids: anyio.run(run, ids)


def test_calls_that_wait_together_share_a_transaction(at_once):
    ids = [f"t{k}" for k in range(MAX_CALLS + 2)]
    sessions, stored = at_once(*ids)
    assert (stored, [sessions.index(each) for each in sessions]) == (set(ids), [0] * MAX_CALLS + [MAX_CALLS] * 2)


def test_a_call_that_fails_gets_its_own_error_and_stores_nothing_while_the_rest_go_through(at_once):
    outcomes, stored = at_once("bad1", "a", "bad2", "b", "bad3", "c")
    assert ([error.detail for error in outcomes[::2]], stored) == (["bad1", "bad2", "bad3"], {"a", "b", "c"})


def test_a_call_is_refused_as_too_late_only_if_it_stored_nothing(at_once):
    outcomes, stored = at_once("slow", "impatient1", *(f"t{k}" for k in range(MAX_CALLS - 2)), "impatient2")
    refused = {
        id_ for id_, outcome in (("impatient1", outcomes[1]), ("impatient2", outcomes[-1])) if isinstance(outcome, Busy)
    }
    assert "impatient2" in refused
    assert refused == {"impatient1", "impatient2"} - stored
