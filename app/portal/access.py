"""The dependencies that check a page's token, and give its request a turn and a transaction."""

import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Annotated, NamedTuple, TypeVar

from cachetools import LRUCache
from fastapi import Depends, Header, Request
from fastapi.concurrency import run_in_threadpool

from app.crowd.roles import Role
from app.db.scope import Scope
from app.db.tables import AddressTable, Invitation, Link
from app.errors import DragomanError
from app.links.addresses import find_address, unknown_address
from app.portal import joining
from app.portal.group_commit import GroupCommit
from app.portal.replies import Arrival
from app.portal.steps import JoinView, Step, View
from app.portal.visits import Visit
from app.portal.wording import choose_wording
from app.runtime.web.access import Secret, admission_of, settings_of
from app.text.messages import translated

WAIT_SECONDS = 8
"""Less than a page waits for an answer, so that no work is done for one that has given up."""
DRAFT_WAIT_SECONDS = 2

T = TypeVar("T")
AcceptLanguage = Annotated[str | None, Header()]


class Address(NamedTuple):
    """The row that a token leads to. That never changes, though the row may have gone."""

    project_pk: int
    id: str


_addresses: LRUCache[tuple[type[AddressTable], str], Address] = LRUCache(100_000)


class PageCall:
    """One request of a page. Its work runs in a thread, once its project's turn has come."""

    def __init__(self, request: Request, token: str, accept_language: str | None) -> None:
        self._request, self._token, self._wording = request, token, choose_wording(accept_language)

    async def step(self, role: Role, find_step: Callable[[Visit], Step]) -> View:
        return await self.visit(role, lambda visit: visit.view(find_step(visit)))

    async def visit(self, role: Role, work: Callable[[Visit], T], *, gives_way: bool = False) -> T:
        """A call that `gives_way` is one that the page can do without. Only one such waits among the others at a time,
        and the rest are soon refused."""

        def opened(scope: Scope, id_: str) -> T:
            return work(Visit.open(scope, id_, role, self._wording))

        return await self._in_turn(Link, opened, gives_way)

    async def arrive(self, arrival: Arrival, *, to_join: bool) -> JoinView:
        def opened(scope: Scope, id_: str) -> JoinView:
            if not (invitation := scope.get(Invitation, id_)):
                raise unknown_address()
            return joining.arrive(scope, invitation, arrival, self._wording, to_join=to_join)

        return await self._in_turn(Invitation, opened, gives_way=False)

    async def _in_turn(self, table: type[AddressTable], work: Callable[[Scope, str], T], gives_way: bool) -> T:
        admission, started = admission_of(self._request), time.monotonic()
        deadline = started + min(WAIT_SECONDS, settings_of(self._request).max_wait_seconds)
        try:
            address = await self._address(table, deadline)
            async with AsyncExitStack() as stack:
                if gives_way:
                    soon = min(deadline, started + DRAFT_WAIT_SECONDS)
                    await stack.enter_async_context(admission.turn(("drafts", address.project_pk), soon))
                group_commit: GroupCommit = self._request.app.state.group_commit
                return await group_commit.run(address.project_pk, deadline, lambda scope: work(scope, address.id))
        except DragomanError as refusal:
            # A page asks in its own language, and gets its refusals in that too.
            refusal.detail = translated(refusal.detail, self._wording.catalog)
            raise

    async def _address(self, table: type[AddressTable], deadline: float) -> Address:
        if address := _addresses.get((table, self._token)):
            return address
        async with admission_of(self._request).reading(deadline) as session:
            if not (row := await run_in_threadpool(find_address, session, table, self._token)):
                raise unknown_address()
            return _addresses.setdefault((table, self._token), Address(row.project_pk, row.id))


async def _page_call(request: Request, token: Secret, accept_language: AcceptLanguage = None) -> PageCall:
    return PageCall(request, token, accept_language)


Call = Annotated[PageCall, Depends(_page_call)]
