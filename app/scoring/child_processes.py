"""Runs CPU-bound work in child processes. In a thread it would hold the GIL, and every other request would wait."""

import os
import time
from collections.abc import Callable
from functools import cache
from threading import Thread
from typing import TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process
from pydantic import BaseModel

from app.errors import Unavailable

SMALL_BODY_BYTES = 64 * 2**10
# Small requests have processes of their own, so they never wait behind large ones.
_SMALL, _LARGE = CapacityLimiter(2), CapacityLimiter(min(os.cpu_count() or 1, 4))

InputT = TypeVar("InputT")


async def json_from_child(compute: Callable[[InputT], BaseModel], given: InputT, body_bytes: int) -> str:
    """`compute(given)` as JSON, from a child process of the pool that suits the size of the request's body.

    Children start on demand and are used again. Cancelling the call kills its child.
    """
    limiter = _SMALL if body_bytes <= SMALL_BODY_BYTES else _LARGE
    try:
        return await to_process.run_sync(_as_json, compute, given, os.getpid(), cancellable=True, limiter=limiter)
    except BrokenWorkerProcess:
        raise Unavailable("the process that worked on this request died; the machine may be short of memory") from None


def _as_json(compute: Callable[[InputT], BaseModel], given: InputT, server: int) -> str:
    _exit_with_server(server)
    _keep_freed_memory()
    return compute(given).model_dump_json()


@cache
def _keep_freed_memory() -> None:
    """Saves the page faults of arrays that are freed and made again, which take a tenth of a request's time.

    Once it has freed a block of up to 32 MiB, glibc keeps twice that much for reuse: M_MMAP_THRESHOLD in mallopt(3).
    """
    bytes(30 * 2**20)


@cache
def _exit_with_server(server: int) -> None:
    """Starts a thread that ends this child when the server dies. A busy child would not notice its pipe closing."""

    def watch() -> None:
        while os.getppid() == server:
            time.sleep(0.2)
        os._exit(1)

    Thread(target=watch, daemon=True).start()
