"""A request for checks, and their findings."""

from typing import Self

from pydantic import Field, model_validator

from app.checks.catalog import Severity
from app.runtime.fields import Id, Input, Output, Text, example


class Finding(Output):
    check: str = Field(examples=["placeholders"])
    severity: Severity
    detail: str = Field(examples=["Put in %(name)s, exactly as the source has it."])
    """What to mend, in words for the translator."""


class Findings(Output):
    findings: list[Finding]
    """Errors first."""


class CheckRequest(Input):
    model_config = example({"source": "Delete %(name)s?", "text": "%(Name)s löschen"})

    text: Text
    source: Text | None = None
    """A sentence that need not be stored. Give this or `sentence`."""
    sentence: Id | None = None
    """The id of a stored sentence."""
    translator: Id | None = None
    """To learn too whether they have given this text for another sentence."""

    @model_validator(mode="after")
    def _names_one_sentence(self) -> Self:
        if (self.source is None) == (self.sentence is None):
            raise ValueError("give either `source` or `sentence`")
        return self
