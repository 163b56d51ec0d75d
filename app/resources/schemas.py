from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from app.runtime.fields import Input, Label, Output, either, example

MAX_LIST_WORDS = 1_000_000
MAX_LISTS = 20

ListKind = Literal["frequency", "graded"]
CountOrLevel = Annotated[float | str, either("should be a finite number, or the name of a level")]


class NewWordList(Input):
    model_config = example({"kind": "graded", "words": {"the": "A1", "ferry": "B1", "quay": "C1", "abate": "C2"}})

    kind: ListKind
    """`frequency` for counts or rates from a corpus, such as COCA, Brown or Web 1T. `graded` for levels that rise with
    difficulty, such as SVL 12000 or CEFR-J."""
    words: dict[Label, CountOrLevel] = Field(min_length=1, max_length=MAX_LIST_WORDS, fail_fast=True)
    """Each word's count or level. A level is a number or a CEFR name from A1 to C2. Spellings that differ only in case
    are one word, with the sum of their counts or the lowest of their levels."""


class WordList(Output):
    name: str
    kind: ListKind
    words: Annotated[int, Field(validation_alias="size")]
    created_at: datetime


class Corpus(Output):
    lines: Annotated[int, Field(validation_alias="size")]
    created_at: datetime
