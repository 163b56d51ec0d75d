"""The RFC 9457 document that reports an error, and the faults that it lists."""

from collections.abc import Sequence
from typing import Self

from pydantic import BaseModel, Field
from pydantic_core import ErrorDetails

from app.errors.quoting import quoted, shortened

_PLAIN_WORDS = {
    "extra_forbidden": "this field is unknown",
    "missing": "this field is required",
    "model_attributes_type": "should be a JSON object",
    "model_type": "should be a JSON object",
    "string_unicode": "holds a lone surrogate, which is not Unicode text",
}


class Fault(BaseModel):
    """One thing wrong with the input."""

    item: int | None = Field(default=None, description="The position in `items`, from 0, if the request is a batch.")
    field: str | None = Field(default=None, examples=["unknown"])
    detail: str = Field(examples=["'harbor' is not a word of the sentence"])
    row: int | None = Field(
        default=None, exclude_if=lambda row: row is None, description="In a file: the row, from 1, header included."
    )
    column: str | None = Field(
        default=None, exclude_if=lambda column: column is None, description="In a file: its name for the column."
    )

    check: str | None = Field(
        default=None,
        exclude_if=lambda check: check is None,
        description="For a refused translation: the check that it fails.",
    )

    @classmethod
    def from_validation(cls, error: ErrorDetails, path: Sequence[int | str]) -> Self:
        item = None
        if len(path) > 1 and path[0] == "items" and isinstance(path[1], int):
            item, path = path[1], path[2:]
        field = "".join(f"[{step}]" if isinstance(step, int) else f".{shortened(step)}" for step in path)
        detail = _PLAIN_WORDS.get(error["type"], error["msg"].removeprefix("Value error, "))
        return cls(item=item, field=field.removeprefix(".") or None, detail=detail)

    def __str__(self) -> str:
        if self.row is not None:
            column = f", column {quoted(self.column)}" if self.column else ""
            return f"row {self.row}{column}: {self.detail}"
        place = ".".join(filter(None, [None if self.item is None else f"items[{self.item}]", self.field]))
        return f"{place}: {self.detail}" if place else self.detail


class Problem(BaseModel):
    """An error, as RFC 9457 lays it out."""

    type: str = "about:blank"
    title: str = Field(examples=["Unprocessable Content"])
    status: int = Field(examples=[422])
    detail: str = Field(examples=["items[3].unknown: 'harbor' is not a word of the sentence"])
    errors: list[Fault] = Field(default=[], description="Each bad item or field, where the input is at fault.")
