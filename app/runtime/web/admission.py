"""Where requests wait for a transaction: in the order in which they came, with no thread and no connection.

A project's writers take turns anyway, so only the first of its API calls and the first of its pages' calls take a
connection. Whatever holds one project, the other connections thus stay free for the rest.
"""

import time
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import AbstractContextManager, asynccontextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from anyio import Semaphore, move_on_after
from fastapi.concurrency import contextmanager_in_threadpool, run_in_threadpool
from prometheus_client import Histogram
from sqlalchemy.orm import Session

from app.db.database import READERS, WRITERS, Database
from app.errors import Busy

T = TypeVar("T")

_WAITED = Histogram(
    "dragoman_write_wait_seconds",
    "Time that a write waited behind others in its process.",
    buckets=(0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60),
)


class Admission:
    """One process's queues. Each method raises Busy if the turn has not come by the `deadline`, on the monotonic
    clock."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._readers = Semaphore(READERS, fast_acquire=True)
        # On SQLite, all writers take turns.
        self._writers = Semaphore(1 if database.file else WRITERS, fast_acquire=True)
        self._queues: WeakValueDictionary[Hashable, _Queue] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, queue: Hashable, deadline: float) -> AsyncIterator[None]:
        """Lasts while no other request in this queue has its turn."""
        waiting, started = self._queues.setdefault(queue, _Queue()), time.monotonic()
        async with _acquired(waiting.turn, deadline):
            _WAITED.observe(time.monotonic() - started)
            yield

    @asynccontextmanager
    async def reading(self, deadline: float) -> AsyncIterator[Session]:
        async with (
            _acquired(self._readers, deadline),
            contextmanager_in_threadpool(self._database.reading()) as session,
        ):
            yield session

    @asynccontextmanager
    async def writing(self, queue: Hashable, deadline: float) -> AsyncIterator[Session]:
        """A transaction in the queue's turn, which is committed unless the block raises."""
        async with (
            self.turn(queue, deadline),
            self._transaction(deadline) as transaction,
            contextmanager_in_threadpool(transaction) as session,
        ):
            yield session

    async def write(self, deadline: float, work: Callable[[Session], T]) -> T:
        """The same for a caller that has its turn, and whose work is one function. It changes threads only once."""

        def commit() -> T:
            with transaction as session:
                return work(session)

        async with self._transaction(deadline) as transaction:
            return await run_in_threadpool(commit)

    @asynccontextmanager
    async def _transaction(self, deadline: float) -> AsyncIterator[AbstractContextManager[Session]]:
        async with _acquired(self._writers, deadline):
            yield self._database.writing(wait_seconds=deadline - time.monotonic())


class _Queue:
    """It is forgotten once no request refers to it."""

    def __init__(self) -> None:
        self.turn = Semaphore(1, fast_acquire=True)


@asynccontextmanager
async def _acquired(semaphore: Semaphore, deadline: float) -> AsyncIterator[None]:
    with move_on_after(deadline - time.monotonic()) as wait:
        await semaphore.acquire()
    if wait.cancelled_caught:
        raise Busy
    try:
        yield
    finally:
        semaphore.release()
