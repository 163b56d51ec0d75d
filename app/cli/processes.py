"""Child processes that neither outlive their parent nor stay dead while it lives."""

import logging
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

STOP_SECONDS = 10

logger = logging.getLogger(__name__)


def stop_with_parent() -> None:
    """A parent that gets SIGKILL cannot stop its children, so each child watches for that itself."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

    Thread(target=watch, daemon=True).start()


@contextmanager
def supervised(target: Callable[[], None], name: str) -> Iterator[None]:
    """Runs `target` in a process of its own for as long as the block lasts."""
    stopping = Event()

    def keep_alive() -> None:
        while not stopping.is_set():
            child = multiprocessing.get_context("spawn").Process(target=target, name=name)
            child.start()
            while not stopping.wait(1) and child.is_alive():
                pass
            if not stopping.is_set():
                logger.warning("the %s ended with code %s, and is started again", name, child.exitcode)
            child.terminate()
            child.join(STOP_SECONDS)
            child.kill()

    supervisor = Thread(target=keep_alive)
    supervisor.start()
    try:
        yield
    finally:
        stopping.set()
        supervisor.join()
