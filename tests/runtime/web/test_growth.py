"""Counts statements, not seconds."""

from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event

from tests.support.everything import LISTS, QUESTION, fill

REQUESTS = [
    *(("GET", f"/{path}", None) for path in LISTS),
    *(("GET", f"/{path}", None) for path in ("grading-suggestions", "alerts", "overview", "overview/vocabulary")),
    ("POST", "/queue", QUESTION),
    ("POST", "/orders/o/claim", {"translator": "t000"}),
]


@contextmanager
def statements():
    seen = []

    def note(connection, cursor, statement, *_):
        seen.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        yield seen
    finally:
        event.remove(Engine, "before_cursor_execute", note)


@pytest.fixture(scope="module")
def small_and_large(api):
    projects = api.new_project(), api.new_project()
    for project, size in zip(projects, (3, 30), strict=True):
        fill(project, size, train=False)
        project.post("/queue", QUESTION)
    return projects


@pytest.mark.parametrize(("method", "path", "body"), REQUESTS, ids=[path for _, path, _ in REQUESTS])
def test_ten_times_the_data_takes_no_more_statements(small_and_large, method, path, body):
    counts = []
    for project in small_and_large:
        with statements() as seen:
            project.call(method, path, body)
        counts.append(len(seen))
    assert 0 < counts[1] <= counts[0]
