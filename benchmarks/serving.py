"""Real servers for the benchmarks: on SQLite, or on the Postgres that DRAGOMAN_TEST_DATABASE_URL names."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.databases import POSTGRES_SERVER, empty_database
from tests.support.processes import DRAGOMAN, Processes

ON_REQUEST_ONLY = 86_400
"""A retraining delay under which trainings come where a benchmark asks for them, whatever the machine's speed."""


@contextmanager
def throwaway(*, needs_postgres: bool = False, command: Path = DRAGOMAN) -> Iterator[Processes]:
    if needs_postgres and not POSTGRES_SERVER:
        raise SystemExit("set DRAGOMAN_TEST_DATABASE_URL to a Postgres server on which databases may be created")
    with (
        TemporaryDirectory() as folder,
        empty_database(folder) as url,
        Processes(url, Path(folder), command) as processes,
    ):
        yield processes
