"""Group commit: the calls that are waiting for a project share one transaction, and so its lock and its commit."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from anyio import Event
from sqlalchemy.orm import Session

from app.db.scope import Scope
from app.errors import Busy
from app.links.addresses import unknown_address
from app.runtime.web.admission import Admission

MAX_CALLS = 8
"""More would save little, and keep the first waiting for the last."""

T = TypeVar("T")


@dataclass(eq=False)
class _Call(Generic[T]):
    work: Callable[[Scope], T]
    results: list[T] = field(default_factory=list)
    """It has one once it is committed."""
    group_ended: Event | None = None
    """While it is in the group of an earlier call."""
    has_failed: bool = False


class _Waiting(list[_Call[Any]]):
    """One project's calls, in the order in which they came. It is forgotten once there are none."""


class GroupCommit:
    def __init__(self, admission: Admission) -> None:
        self._admission = admission
        self._waiting: WeakValueDictionary[int, _Waiting] = WeakValueDictionary()

    async def run(self, project_pk: int, deadline: float, work: Callable[[Scope], T]) -> T:
        """Returns what `work` returns once that is committed, or raises what it raises. It may be run more than once,
        since a call that fails takes its group back with it."""
        call, waiting = _Call(work), self._waiting.setdefault(project_pk, _Waiting())
        waiting.append(call)
        try:
            async with self._admission.turn(("pages", project_pk), deadline):
                while not call.results:
                    await self._lead(call, waiting, project_pk, deadline)
        except Busy:
            # Its time may have run out while an earlier call was doing its work.
            if call.group_ended:
                await call.group_ended.wait()
            if not call.results:
                raise
        finally:
            waiting.remove(call)
        return call.results[0]

    async def _lead(self, leader: _Call[Any], waiting: _Waiting, project_pk: int, deadline: float) -> None:
        followers = [each for each in waiting if each is not leader and not (each.results or each.has_failed)]
        group, ended = [leader, *followers[: 0 if leader.has_failed else MAX_CALLS - 1]], Event()
        for call in group[1:]:
            call.group_ended = ended
        try:
            results = await self._admission.write(deadline, lambda session: _work_through(session, project_pk, group))
        except _FollowerFailed:
            pass
        else:
            for call, result in zip(group, results, strict=True):
                call.results.append(result)
        finally:
            ended.set()


class _FollowerFailed(Exception):
    """It will fail again in a turn of its own, where its error can reach its page."""


def _work_through(session: Session, project_pk: int, group: list[_Call[Any]]) -> list[Any]:
    if not (scope := Scope.open(session, project_pk, lock=True)):
        raise unknown_address()
    results = []
    for call in group:
        try:
            results.append(call.work(scope))
            session.flush()
        except Exception:
            if call is group[0]:
                raise
            call.has_failed = True
            raise _FollowerFailed from None
        # The next call reads its own rows, as it would in a transaction of its own.
        session.expunge_all()
        session.add(scope.project)
    return results
