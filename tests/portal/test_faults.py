"""A live crowd on two API processes, while one of them and the worker are killed and the database goes away."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import eventually
from tests.support.busy_project import BusyProject
from tests.support.databases import outage


@pytest.mark.postgres
def test_nothing_acknowledged_is_lost_and_nothing_is_leased_or_paid_twice(processes):
    with ThreadPoolExecutor() as pool:
        survivor, doomed = pool.map(lambda arguments: processes.serve(*arguments), (["--no-worker"], []))
    busy = BusyProject([survivor, doomed], translators=10, graders=3, sentences=300)
    with busy.crowd.at_work(busy.people):
        busy.await_progress(3)
        doomed.kill()
        busy.await_progress(3)
        with outage(processes.database_url):
            eventually(lambda: busy.crowd.retries.count(503) >= 10)
        busy.await_progress(3)
    assert busy.audit(survivor.api)["translations"] >= 9
    assert "Traceback" not in survivor.output
