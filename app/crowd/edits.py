"""A change to one item is a batch of one, so that each rule is written once."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from app.db.scope import Scope
from app.errors import DragomanError
from app.runtime.fields import Counts, Input

ItemT = TypeVar("ItemT", bound=Input)


def save_one(scope: Scope, save: Callable[[Scope, Sequence[ItemT]], Counts], item: ItemT) -> None:
    try:
        save(scope, [item])
    except DragomanError as error:
        if not error.faults:
            raise
        raise error.of([fault.model_copy(update={"item": None}) for fault in error.faults]) from None
