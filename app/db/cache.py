"""A process's cache of what it has loaded from one database."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from threading import Lock, RLock
from typing import Any, TypeVar, cast

from cachetools import LRUCache
from sqlalchemy.orm import Session

AFTER_COMMIT = "what to call after the commit"
_CHANGED = "has an uncommitted revision of"

T = TypeVar("T")


@dataclass
class Slot:
    """One cached value. Its lock lets one thread fill it while the others wait, rather than all do the same work."""

    key: Hashable
    value: Any = None
    revision: int = -1
    lock: RLock = field(default_factory=RLock)

    def keep(self, session: Session, revision: int, value: object) -> None:
        """Keeps what a transaction has read at a revision. One that it made itself waits for the commit."""
        if (_CHANGED, self.key) not in session.info:
            self._keep(revision, value)
        elif not session.in_nested_transaction():
            after_commit(session, partial(self._keep, revision, value))

    def _keep(self, revision: int, value: object) -> None:
        with self.lock:
            # A reader's transaction may be older than what a later request has left here.
            if revision >= self.revision:
                self.revision, self.value = revision, value


class Cache:
    """The most recently used slots, by key."""

    def __init__(self, entries: int) -> None:
        self._slots: LRUCache[Hashable, Slot] = LRUCache(entries)
        self._lock = Lock()

    def slot(self, key: Hashable) -> Slot:
        """Returns the key's slot, which is empty the first time. The caller checks that its value is up to date."""
        with self._lock:
            return self._slots.setdefault(key, Slot(key))

    def get(self, key: Hashable, load: Callable[[], T]) -> T:
        """Returns the key's value, loading it the first time. Only for rows that never change."""
        slot = self.slot(key)
        with slot.lock:
            if slot.value is None:
                slot.value = load()
            return cast(T, slot.value)


def note_change(session: Session, key: Hashable) -> None:
    """Says that this transaction has made a new revision of what the key's slot holds."""
    session.info[_CHANGED, key] = True


def after_commit(session: Session, keep: Callable[[], None]) -> None:
    """Calls `keep` now for a reader. A writer may have read what it will never commit, so its call waits."""
    if (waiting := session.info.get(AFTER_COMMIT)) is None:
        keep()
    else:
        waiting.append(keep)


def cache_of(session: Session) -> Cache:
    return cast(Cache, session.info["cache"])
