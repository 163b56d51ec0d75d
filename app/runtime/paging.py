"""Lists in the order of creation. The cursor is the last row's number, so a deep page costs what the first does."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from sqlalchemy import Select
from sqlalchemy.orm import Session

from app.db.tables import Table
from app.runtime.fields import EitherWayQuery, Page, PageQuery

RowT = TypeVar("RowT", bound=Table)
ItemT = TypeVar("ItemT")


def read_page(
    session: Session, rows: Select[RowT], query: PageQuery, present: Callable[[Sequence[RowT]], Iterable[ItemT]]
) -> Page[ItemT]:
    """Returns one page of the rows. `present` turns them all into items at once, so one query can add to them."""
    pk = rows.column_descriptions[0]["entity"].pk
    if isinstance(query, EitherWayQuery) and query.newest_first:
        following = (rows.where(pk < int(query.cursor)) if query.cursor else rows).order_by(None).order_by(pk.desc())
    else:
        following = rows.where(pk > int(query.cursor or 0)).order_by(pk)
    found = session.scalars(following.limit(query.limit + 1)).all()
    shown = found[: query.limit]
    return Page(items=list(present(shown)), next_cursor=str(shown[-1].pk) if len(found) > len(shown) else None)
