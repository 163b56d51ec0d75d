"""Statements that are built once. On a page's routes, building each anew took longer than running it."""

from collections.abc import Callable, Collection
from functools import cache
from inspect import signature
from typing import Any, Concatenate, Generic, ParamSpec, cast

from sqlalchemy import BindParameter, Executable, Result, Select, bindparam
from sqlalchemy.orm import Session

from app.db.scope import Scope
from app.db.tables import Project

P = ParamSpec("P")


class prepared(Generic[P]):
    """Decorates a function of a scope that returns a statement. Calling it then runs that statement.

    The function itself is called with placeholders for its other arguments and for the project's columns, and its
    statement is kept. So it may not branch on them, and takes the time from `NOW`. Objects are read afresh.
    """

    def __init__(self, build: Callable[Concatenate[Scope, P], Executable]) -> None:
        self._build: Callable[..., Executable] = build
        self._names = [f"given_{name}" for name in signature(build).parameters][1:]
        self._project, self._built = _ProjectPlaceholders(), cache(self._build_for)

    def __call__(self, scope: Scope, *values: P.args, **_: P.kwargs) -> Result[*tuple[Any, ...]]:
        given: dict[str, Any] = dict(zip(self._names, values, strict=True))
        # Postgres plans a statement with an array anew each time, which for one element costs more than running it.
        single = tuple(name for name, value in given.items() if _has_one_element(value))
        statement, selects_objects = self._built(single)
        given |= {name: next(iter(given[name])) for name in single} | self._project.values_in(scope.project)
        if selects_objects:
            return scope.session.execute(statement, given)
        scope.session.flush()
        return scope.session.connection().execute(statement, given)

    def _build_for(self, single: Collection[str]) -> tuple[Executable, bool]:
        scope = Scope(cast(Session, None), cast(Project, self._project))
        placeholders = ([bindparam(name)] if name in single else bindparam(name) for name in self._names)
        statement = self._build(scope, *placeholders)
        selected = statement.column_descriptions if isinstance(statement, Select) else []
        selects_objects = any(isinstance(each["expr"], type) for each in selected)
        return statement.execution_options(populate_existing=True), selects_objects


def _has_one_element(value: object) -> bool:
    return isinstance(value, Collection) and not isinstance(value, str) and len(value) == 1


class _ProjectPlaceholders:
    """Stands for a project's row, and notes which of its columns are asked for."""

    def __init__(self) -> None:
        self._used: dict[str, BindParameter[Any]] = {}

    def __getattr__(self, column: str) -> BindParameter[Any]:
        return self._used.setdefault(column, bindparam(f"own_{column}", type_=getattr(Project, column).type))

    def values_in(self, project: Project) -> dict[str, Any]:
        return {placeholder.key: getattr(project, column) for column, placeholder in list(self._used.items())}
