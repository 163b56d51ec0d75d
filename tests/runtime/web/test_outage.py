from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Event

import pytest

from tests.support.api import eventually
from tests.support.databases import outage


@pytest.mark.postgres
def test_the_service_rides_out_an_outage_and_loses_nothing_acknowledged(processes):
    server = processes.serve()
    project, done, acknowledged, refusals = server.api.new_project(), Event(), [], []

    def write(writer):
        for n in count():
            reply = project.send("POST", "/translators", {"items": [{"id": f"{writer}-{n}"}]})
            if reply.is_success:
                acknowledged.append(f"{writer}-{n}")
            else:
                refusals.append((reply.status_code, reply.headers.get("Retry-After")))
            if done.is_set():
                return

    with ThreadPoolExecutor(8) as pool:
        writers = [pool.submit(write, writer) for writer in range(8)]
        try:
            eventually(lambda: len(acknowledged) > 30)
            with outage(processes.database_url):
                eventually(lambda: len(refusals) > 30)
                assert server.api.client.get("/health").status_code == 503
                before = len(acknowledged)
            eventually(lambda: len(acknowledged) > before + 30)
        finally:
            done.set()
    for writer in writers:
        writer.result()

    assert set(refusals) == {(503, "2")}
    assert {translator["id"] for translator in project.items("/translators", limit=10_000)} >= set(acknowledged)
    assert project.train()["version"] == 1
    assert "Traceback" not in server.output
