from datetime import datetime
from typing import Annotated, Literal

from babel.numbers import get_currency_precision, is_currency
from pydantic import AfterValidator, Field, computed_field

from app.checks.catalog import CheckId
from app.errors import quoted
from app.models.catalog import DEFAULT_MODEL, MODELS, ModelName
from app.runtime.fields import (
    MAX_TEXT_LENGTH,
    Count,
    Id,
    Input,
    Language,
    Output,
    PageQuery,
    Rating,
    Text,
    Whole,
    example,
)
from app.text.frequencies import has_frequencies
from app.text.word_test import why_no_word_test


def _check_currency(code: str) -> str:
    if not is_currency(code):
        raise ValueError(f"{quoted(code)} is not an ISO 4217 code, such as 'USD', 'GBP' or 'JPY'")
    return code


Currency = Annotated[str, AfterValidator(_check_currency)]
Precision = Annotated[float, Field(ge=1e-3, le=1e3)]
Version = Annotated[int, Field(ge=1, le=10**9), Whole]

_MODEL_SUMMARIES = " ".join(f"`{name}` {kind.summary}." for name, kind in MODELS.items())


class ProjectSettings(Input):
    model: ModelName | None = Field(default=None, description=f"{_MODEL_SUMMARIES} The default is `{DEFAULT_MODEL}`.")
    accept_at: Rating | None = None
    """The lowest `score` that counts as acceptable. The default is 5, as in the paper."""
    vocabulary_precision: Precision | None = None
    """λ of Ehara et al., for the models that have it. Unset, it is a default while grades are few, and then chosen by
    cross-validation."""
    translation_precision: Precision | None = None
    """Their ξ, likewise."""
    checks: dict[CheckId, Literal["warning", "off"]] | None = None
    """The checks to soften to a warning, or to switch off. It replaces the whole of what was set before."""
    post_editing: bool | None = None
    """Whether translators are meant to start from a machine translation, so that no one is flagged for it. The default
    is false."""
    attention_share: Annotated[float, Field(ge=0, le=0.5)] | None = None
    """The share of each grader's tasks that are attention checks. The default is 0."""
    currency: Currency | None = None
    """An ISO 4217 code, such as `GBP`. With one, people's pages show what they have earned, and payments can be
    exported for a bulk payment. It names the unit of the prices, and converts none."""
    instructions: Text | None = None
    """Shown to translators and graders beside every sentence, as plain text."""
    min_words_to_tap: Annotated[int, Field(ge=1, le=MAX_TEXT_LENGTH), Whole] | None = None
    """The page asks for unknown words only in sentences of at least so many words. The default is 1."""
    max_sentences_to_tap: Count | None = None
    """The page stops asking someone for unknown words once it has their answer on so many sentences. By default it
    never does."""


class NewProject(ProjectSettings):
    model_config = example({"id": "manuals", "source_language": "en", "target_language": "de"})

    id: Id
    source_language: Language
    """A BCP 47 tag. A FLORES code or a POSIX locale is stored as one: `deu_Latn` as `de`, and `pt_BR` as `pt-BR`.
    Languages cannot be changed later: they decide what the stored words are."""
    target_language: Language


class ProjectChanges(ProjectSettings):
    """An omitted field stays as it is; `null` restores its default."""

    model_config = example({"model": DEFAULT_MODEL, "accept_at": 4})

    pinned_version: Version | None = None
    """Rank with this model version, whatever is trained later. It is never pruned."""


class ProjectQuery(PageQuery):
    source_language: Language | None = None
    target_language: Language | None = None


class Project(Output):
    id: str
    source_language: str
    target_language: str
    model: ModelName
    accept_at: int
    vocabulary_precision: float | None
    translation_precision: float | None
    checks: dict[str, Literal["warning", "off"]]
    post_editing: bool
    attention_share: float
    currency: str | None
    instructions: str | None
    min_words_to_tap: int
    max_sentences_to_tap: int | None
    pinned_version: int | None
    active_version: int
    """The model version that ranks: the pinned one, or else the latest. 0 before any training."""
    created_at: datetime
    updated_at: datetime

    @computed_field(description="How many of an amount's digits stand after the decimal mark: 2 for GBP.")  # type: ignore[prop-decorator]
    @property
    def currency_decimals(self) -> int:
        return get_currency_precision(self.currency) if self.currency else 0

    @computed_field(description="What this project cannot do, and what would mend it.")  # type: ignore[prop-decorator]
    @property
    def notices(self) -> list[str]:
        notices = []
        if not has_frequencies(self.source_language):
            notices.append(
                f"There are no built-in word frequencies for '{self.source_language}', so a word's difficulty is "
                "judged from its length, the crowd's clicks and any word lists that you upload."
            )
        if reason := why_no_word_test(self.source_language):
            notices.append(f"This project cannot have a word test. {reason}")
        return notices
