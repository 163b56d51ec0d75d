"""A process's cache of what it has loaded from one database."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from threading import Lock
from typing import Any, TypeVar, cast

from cachetools import LRUCache
from sqlalchemy.orm import Session

AFTER_COMMIT = "what to call after the commit"

T = TypeVar("T")


@dataclass
class Slot:
    """One cached value. Its lock lets one thread fill it while the others wait, rather than all do the same work."""

    value: Any = None
    lock: Lock = field(default_factory=Lock)


class Cache:
    """The most recently used slots, by key."""

    def __init__(self, entries: int) -> None:
        self._slots: LRUCache[Hashable, Slot] = LRUCache(entries)
        self._lock = Lock()

    def slot(self, key: Hashable) -> Slot:
        """Returns the key's slot, which is empty the first time. The caller checks that its value is up to date."""
        with self._lock:
            return self._slots.setdefault(key, Slot())

    def get(self, key: Hashable, load: Callable[[], T]) -> T:
        """Returns the key's value, loading it the first time. Only for rows that never change."""
        slot = self.slot(key)
        with slot.lock:
            if slot.value is None:
                slot.value = load()
            return cast(T, slot.value)


def after_commit(session: Session, keep: Callable[[], None]) -> None:
    """Calls `keep` now for a reader. A writer may have read what it will never commit, so its call waits."""
    if (waiting := session.info.get(AFTER_COMMIT)) is None:
        keep()
    else:
        waiting.append(keep)


def cache_of(session: Session) -> Cache:
    return cast(Cache, session.info["cache"])
