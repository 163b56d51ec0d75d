"""The kinds of value that requests share, with their limits."""

import re
from itertools import islice
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    StringConstraints,
    ValidationError,
    model_validator,
)

from app.errors import Fault, Invalid, quoted
from app.languages import as_tag

MAX_ID_LENGTH = 200
MAX_TEXT_LENGTH = 10_000
MAX_BATCH_ITEMS = 10_000
MAX_REFERENCES = 100
MAX_MONEY = 10**12
MAX_PRICE_PER_WORD = MAX_MONEY // MAX_TEXT_LENGTH

_UNKNOWN_FIELDS_NAMED = 5
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def _check_text(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be blank")
    if "\0" in text:
        raise ValueError("must not hold a NUL character")
    return text


def _check_label(label: str) -> str:
    if _check_text(label) != label.strip():
        raise ValueError("must not begin or end with white space")
    if _CONTROL_CHARACTER.search(label):
        raise ValueError("must not hold a line break or other control character")
    return label


def _check_id(id_: str) -> str:
    # Clients and proxies rewrite these in a path even when percent-encoded, so the id could not be read back.
    if "/" in id_ or id_ in (".", ".."):
        raise ValueError("must not hold '/', or be '.' or '..'")
    return id_


def _language_tag(spelling: str) -> str:
    if not (tag := as_tag(spelling)):
        raise ValueError(
            f"{quoted(spelling)} is not a BCP 47 language tag such as 'ja' or 'pt-BR', a FLORES code such as "
            "'deu_Latn', or a POSIX locale such as 'pt_BR'"
        )
    return tag


def _whole_number(value: object) -> object:
    """Takes 4.0 as 4, since JSON does not tell them apart."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


Whole = BeforeValidator(_whole_number)
"""Goes after an integer's bounds in `Annotated`, so that they still reach the OpenAPI document."""

Text = Annotated[str, StringConstraints(min_length=1, max_length=MAX_TEXT_LENGTH), AfterValidator(_check_text)]
Search = Annotated[str, StringConstraints(min_length=1, max_length=1_000), AfterValidator(_check_text)]
Label = Annotated[str, StringConstraints(min_length=1, max_length=MAX_ID_LENGTH), AfterValidator(_check_label)]
Id = Annotated[Label, AfterValidator(_check_id)]
Language = Annotated[str, StringConstraints(max_length=35), AfterValidator(_language_tag)]
Money = Annotated[int, Field(ge=0, le=MAX_MONEY), Whole]
PricePerWord = Annotated[int, Field(ge=0, le=MAX_PRICE_PER_WORD), Whole]
Count = Annotated[int, Field(ge=0, le=1_000_000), Whole]
Rating = Annotated[int, Field(ge=1, le=5), Whole]
# Long lists, other than a batch's items, stop at their first fault: a million faults would take gigabytes.
Words = Annotated[list[Text], Field(max_length=MAX_TEXT_LENGTH, fail_fast=True)]


def either(detail: str) -> GetPydanticSchema:
    """Makes a union fail with this one fault, in place of one for each of its members."""
    custom = {"custom_error_type": "either", "custom_error_message": detail}
    return GetPydanticSchema(lambda union, schema_of: {**schema_of(union), **custom})


def example(body: dict[str, Any]) -> ConfigDict:
    """The `model_config` that shows this body in /docs. A test sends them all, in order, to an empty service."""
    return ConfigDict(json_schema_extra={"examples": [body]})


class Input(BaseModel):
    """A request body, or a part of one."""

    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False, use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _name_few_unknown_fields(cls, given: object) -> object:
        """Reports only the first few unknown fields, since each fault takes a kilobyte."""
        if not isinstance(given, dict) or len(given) <= _UNKNOWN_FIELDS_NAMED:
            return given
        known = cls.model_fields
        unknown = islice((name for name in given if name not in known), _UNKNOWN_FIELDS_NAMED)
        return {name: given[name] for name in (*known, *unknown) if name in given}

    @classmethod
    def checked(cls, **fields: object) -> Self:
        """Returns the input made from these fields, or raises Invalid as for a JSON body."""
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise Invalid.of([Fault.from_validation(each, each["loc"]) for each in error.errors()]) from None

    def given(self) -> dict[str, Any]:
        """The fields that the caller sent, null ones too."""
        return self.model_dump(exclude_unset=True)


class Output(BaseModel):
    """A reply, or a part of one."""

    model_config = ConfigDict(
        from_attributes=True, use_attribute_docstrings=True, json_schema_serialization_defaults_required=True
    )


class Nothing(Input):
    """An empty object."""

    model_config = example({})


ItemT = TypeVar("ItemT")
# Pydantic would look for the docstrings of `Page[X]` on the line that says `Page[X]`, and can fail to parse it.
GENERIC = ConfigDict(use_attribute_docstrings=False)


class Batch(Input, Generic[ItemT]):
    model_config = GENERIC

    items: list[ItemT] = Field(
        max_length=MAX_BATCH_ITEMS,
        description="Stored whole or not at all. A key that exists is updated: omitted fields stay, null clears.",
    )


class Counts(Output):
    created: int
    updated: int


class QueryInput(BaseModel):
    """A query string. A misspelt filter is refused, where ignoring it would answer with the wrong rows."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True)


class PageQuery(QueryInput):
    """The query of a list. Filters subclass it."""

    limit: int = Field(default=100, ge=1, le=MAX_BATCH_ITEMS)
    cursor: str | None = Field(default=None, pattern=r"^[0-9]{1,18}$")
    """The `next_cursor` of the page before."""

    def filters(self) -> dict[str, Any]:
        """Returns the filters that the caller set, by column."""
        return self.model_dump(exclude={"limit", "cursor", "newest_first"}, exclude_none=True)


class EitherWayQuery(PageQuery):
    """The query of a list that can be read from its end."""

    newest_first: bool = False


class Page(Output, Generic[ItemT]):
    model_config = GENERIC

    items: list[ItemT]
    next_cursor: str | None = Field(description="Null on the last page.")


class CountedPage(Page[ItemT], Generic[ItemT]):
    total: int = Field(description="How many items pass the filters, on all pages.")
