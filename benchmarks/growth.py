"""What each list, claim and report reads from Postgres as the data grows. The data is simulated.

DRAGOMAN_TEST_DATABASE_URL=postgresql://… python -m benchmarks.growth

Each cell is statements / rows that Postgres read. The small project is measured alone, and again beside a project ten
times its size; the large one on the first page and the last.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import psycopg
import typer
from sqlalchemy import Connection, Engine, event
from starlette.testclient import TestClient

from app.main import create_app
from app.settings import Settings
from benchmarks.serving import ON_REQUEST_ONLY, throwaway
from tests.support.api import ADMIN_KEY, Api
from tests.support.everything import LISTS, QUESTION, fill

PAGE = 20
_ROWS_READ = "SELECT coalesce(sum(seq_tup_read + coalesce(idx_tup_fetch, 0)), 0) FROM pg_stat_xact_user_tables"
OTHERS = [
    ("GET", "/orders/o", None),
    ("GET", "/grading-suggestions", None),
    ("POST", "/queue", QUESTION),
    ("POST", "/orders/o/claim", {"translator": "t000"}),
]


@dataclass
class Work:
    statements: int = 0
    rows: int = 0

    def __str__(self) -> str:
        return f"{self.statements} / {self.rows:,}"


def main(translators: int = 150) -> None:
    with (
        throwaway(needs_postgres=True) as processes,
        psycopg.connect(processes.database_url, autocommit=True) as connection,
    ):
        processes.worker(retrain_delay_seconds=ON_REQUEST_ONLY)
        with TestClient(create_app(Settings(database_url=processes.database_url, api_key=ADMIN_KEY))) as client:
            small, large = Api(client).new_project(), Api(client).new_project()
            fill(small, translators)
            connection.execute("ANALYZE")
            columns = {"small, alone": measure(small)}
            fill(large, 10 * translators)
            connection.execute("ANALYZE")
            columns |= {"small, beside": measure(small), "large": measure(large)}
            columns["large, last page"] = measure(large, last_page=True)
    print(f"{'':24}", *(f"{title:>17}" for title in columns))
    for path in columns["large"]:
        print(f"{path:24}", *(f"{column.get(path, '')!s:>17}" for column in columns.values()))


def measure(project: Api, last_page: bool = False) -> dict[str, Work]:
    work = {}
    for path in (f"/{name}" for name in LISTS):
        query: dict[str, Any] = {"limit": PAGE}
        while (cursor := project.get(path, **query)["next_cursor"]) and last_page:
            if not project.get(path, limit=PAGE, cursor=cursor)["next_cursor"]:
                break
            query["cursor"] = cursor
        with counted() as work[path]:
            project.get(path, **query)
    for method, path, body in [] if last_page else OTHERS:
        project.post("/queue", QUESTION)
        with counted() as work[path]:
            project.call(method, path, body)
    return work


@contextmanager
def counted() -> Iterator[Work]:
    work = Work()

    def rows_read(connection: Connection) -> int:
        return int(connection.connection.cursor().execute(_ROWS_READ).fetchone()[0])

    def begin(connection: Connection) -> None:
        work.rows -= rows_read(connection)

    def end(connection: Connection) -> None:
        work.rows += rows_read(connection)

    def execute(*_: object) -> None:
        work.statements += 1

    listeners = {"begin": begin, "commit": end, "rollback": end, "before_cursor_execute": execute}
    for name, listener in listeners.items():
        event.listen(Engine, name, listener)
    yield work
    for name, listener in listeners.items():
        event.remove(Engine, name, listener)


if __name__ == "__main__":
    typer.run(main)
