"""Long lists to and from the database, each as one value. As so many parameters or rows, they would cost ten times
as much."""

import json
from collections.abc import Collection
from functools import reduce
from typing import Any

import numpy as np
from sqlalchemy import ARRAY, BindParameter, ColumnElement, Dialect, Select, Text, cast, func, select, type_coerce
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.orm import QueryableAttribute
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.elements import KeyedColumnElement
from sqlalchemy.sql.functions import FunctionElement
from sqlalchemy.types import TypeDecorator, TypeEngine

from app.numeric.arrays import IntArray

Column = QueryableAttribute[Any] | KeyedColumnElement[Any]


def in_list(column: Column, values: Collection[Any] | BindParameter[Any]) -> ColumnElement[bool]:
    """`column IN values`, in one statement for any number of them."""
    return column.bool_op("")(_InList(type_coerce(values, _List(column.type))))


def packed(query: Select[*tuple[Any, ...]]) -> Select[str]:
    """Returns a query for the same rows of integers, in no set order, as one value for `unpacked`. A row with a null is
    left out."""
    texts: list[ColumnElement[str]] = [cast(column, Text) for column in query.subquery().c]
    return select(func.aggregate_strings(reduce(lambda left, right: left + " " + right, texts), " "))


def unpacked(value: str | None, columns: int) -> IntArray:
    """Returns the result of a `packed` query, with a row for each of its columns."""
    return np.fromstring(value or "", dtype=np.int64, sep=" ").reshape(-1, columns).T


class _List(TypeDecorator[Collection[Any]]):
    impl = Text
    cache_ok = True

    def __init__(self, item_type: TypeEngine[Any]) -> None:
        super().__init__()
        self.item_type = item_type

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[Any]:
        return dialect.type_descriptor(ARRAY(self.item_type) if dialect.name == "postgresql" else Text())

    def process_bind_param(self, value: Collection[Any] | None, dialect: Dialect) -> list[Any] | str:
        values = list(value or ())
        return values if dialect.name == "postgresql" else json.dumps(values, ensure_ascii=False)


class _InList(FunctionElement[Any]):
    inherit_cache = True


@compiles(_InList, "postgresql")
def _on_postgres(element: _InList, compiler: SQLCompiler, **options: Any) -> str:
    return f"= ANY ({compiler.process(element.clauses, **options)})"


@compiles(_InList)
def _on_sqlite(element: _InList, compiler: SQLCompiler, **options: Any) -> str:
    return f"IN (SELECT value FROM json_each({compiler.process(element.clauses, **options)}))"
