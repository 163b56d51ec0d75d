"""A real server, busy with a request that would take minutes."""

import json
import os
import random
import signal
import subprocess
from http.client import HTTPConnection

import pytest

from app.errors import Unavailable
from app.scoring.child_processes import json_from_child
from tests.support.api import ADMIN_KEY, eventually

SMALL = {"metrics": ["wer"], "systems": {"it": ["we sail"]}, "references": [["we sail at dawn"]]}


def send_long_request(server):
    """The connection, without waiting for the reply."""
    rng, words = random.Random(0), [f"{number:x}" for number in range(2000)]
    texts = [" ".join(rng.sample(words, len(words))) for _ in range(500)]
    body = {"metrics": ["ter"], "systems": {"it": texts}, "references": [[" ".join(words)]] * len(texts)}
    connection = HTTPConnection(server.url.removeprefix("http://"), timeout=120)
    headers = {"Authorization": f"Bearer {ADMIN_KEY}", "Content-Type": "application/json"}
    connection.request("POST", "/v1/scores", json.dumps(body), headers)
    return connection


def scoring_children(server):
    """By process group, since an orphan gets a new parent. A process that has ended loses its command line."""
    listing = subprocess.run(["ps", "-Aww", "-o", "pid=,pgid=,args="], capture_output=True, text=True, check=True)
    rows = [line.split(maxsplit=2) for line in listing.stdout.splitlines()]
    return {int(pid) for pid, group, command in rows if int(group) == server.popen.pid and "to_process" in command}


def test_long_work_stalls_nobody_and_ends_with_its_caller_or_its_server(processes):
    server = processes.serve("--no-worker")

    connection = send_long_request(server)
    [busy] = eventually(lambda: scoring_children(server))
    assert server.api.post("/scores", SMALL)["systems"]["it"]["wer"]["score"] == 50
    assert server.api.new_project().get()["target_language"] == "de"
    assert busy in scoring_children(server)
    connection.close()
    eventually(lambda: busy not in scoring_children(server), seconds=30)

    # The small request's child takes the next long one, and a further one starts another.
    connections = [send_long_request(server), send_long_request(server)]
    eventually(lambda: len(scoring_children(server)) == min(os.cpu_count(), 2))
    assert server.api.post("/scores", SMALL)["systems"]["it"]["wer"]["score"] == 50
    server.popen.send_signal(signal.SIGKILL)
    eventually(lambda: not scoring_children(server), seconds=30)
    for connection in connections:
        connection.close()


def test_a_child_that_dies_is_reported_and_replaced(api):
    with pytest.raises(Unavailable, match="died"):
        api.client.portal.call(json_from_child, os._exit, 1, 0)
    assert api.post("/scores", SMALL)["systems"]["it"]["wer"]["score"] == 50
