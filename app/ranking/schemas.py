from datetime import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from app.crowd.schemas import Flags, Translator, Word
from app.models.catalog import ModelName
from app.numeric.intervals import Interval
from app.runtime.fields import MAX_BATCH_ITEMS, Id, Input, Label, Output, QueryInput, Text, Whole, Words, example

MAX_CANDIDATES = 100_000

Limit = Annotated[int, Field(ge=1, le=MAX_CANDIDATES), Whole]


class AboutSentence(Input):
    text: Text | None = None
    """A sentence that need not be stored. Give this or `sentence`."""
    sentence: Id | None = None
    """The id of a stored sentence."""

    @model_validator(mode="after")
    def _names_one_sentence(self) -> Self:
        if (self.text is None) == (self.sentence is None):
            raise ValueError("give either `text` or `sentence`")
        return self


class CandidateClicks(Input):
    translator: Id
    unknown: Words
    asked: Words | None = None


class QueueRequest(AboutSentence):
    model_config = example({"text": "The tenant shall indemnify the landlord against all claims.", "limit": 5})

    domain: Label | None = None
    """The sentence's subject. A stored sentence's own is the default."""
    candidates: Annotated[list[Id], Field(max_length=MAX_CANDIDATES, fail_fast=True)] | None = None
    """The translators to choose from. The default is all who are active."""
    clicks: Annotated[list[CandidateClicks], Field(max_length=MAX_BATCH_ITEMS)] | None = None
    """Candidates' unknown words in this sentence. They take the place of any that are stored for it."""
    exclude_flags: Flags | None = None
    """Leave out the candidates who have any of these flags."""
    limit: Limit | None = None
    """The default is 10."""
    sort: Literal["probability", "cost"] | None = None
    """`probability`, the default, needs the fewest attempts. `cost` sorts by price over probability, which spends
    least."""


class ActiveModel(Output):
    name: ModelName
    version: int
    """0 before any training."""
    calibrated: bool
    """Whether any grade went into it. If not, trust the order more than the probabilities."""


class QueueEntry(Output):
    translator: str
    probability: float
    """Of an acceptable translation of this sentence."""
    price: int
    """For this sentence."""
    prior: bool
    """True where the model has learnt nothing of this translator, who gets what any newcomer would."""
    interval: Interval | None = None
    """A 90% interval of `probability`. Null under a model that gives none."""
    reasons: list[str] = Field(default_factory=list, examples=[["9 of 10 grades acceptable"]])
    flags: list[str] = Field(default_factory=list)
    active: bool = True
    """False only for someone who was named in `candidates`."""


class Queue(Output):
    model: ActiveModel
    queue: list[QueueEntry]
    """Best first. Ask the first; if their translation is rejected, ask the next."""
    notices: list[str]
    """What to keep in mind when reading this queue."""


class UnknownWordsRequest(AboutSentence):
    model_config = example({"translator": "t01", "text": "The tenant shall indemnify the landlord."})

    translator: Id


class WordChance(Word):
    probability: float
    """That the translator does not know this word."""


class UnknownWords(Output):
    model: ActiveModel
    words: list[WordChance]


class SuggestionQuery(QueryInput):
    limit: int = Field(default=20, ge=1, le=MAX_BATCH_ITEMS)
    grader: Id | None = None
    """Only what this grader has neither translated nor graded."""


class GradingSuggestion(Output):
    translator: str
    sentence: str
    text: str


class OverlapSuggestion(GradingSuggestion):
    grader: str


class GradingSuggestions(Output):
    model: ActiveModel
    suggestions: list[GradingSuggestion]
    """Translations that have no verdict, the most informative first."""
    overlap: list[OverlapSuggestion]
    """For the graders who cannot be compared with the rest: work by translators whom the rest have graded."""
    notices: list[str]


class Abilities(Output):
    translator: str
    model: ActiveModel
    prior: bool
    """True where the model has learnt nothing of this translator."""
    translation_ability: float
    """ψ, in log-odds: one more multiplies the odds of an acceptable translation by e."""
    vocabulary_ability: float
    """θ, in log-odds of knowing a word."""
    unreliability: float | None = None
    """φ, under a model that has it: the vocabulary that the person reports when their translation is not acceptable."""
    interval: Interval | None = None
    """A 90% interval of `translation_ability`. Null under a model that gives none."""
    flags: list[str] = Field(default_factory=list)
    """Such as `overclaiming`, `copying` or `machine_translation`. Each is a suspicion, with its evidence in `reasons`.
    It bans no one unless an order says so, and the translator's `cleared_flags` takes it away."""
    reasons: list[str] = Field(default_factory=list)
    error_share: float | None = None
    """Of their translations at the last training, the share that had an error. Null if the model read none."""


class TranslatorRecord(Translator):
    abilities: Abilities


class DataCounts(Output):
    translators: int
    sentences: int
    words: int
    clicks: int
    """Reports, each by one translator on one sentence."""
    word_tests: int
    translations: int
    verdicts: int


class FeatureNames(Output):
    word: list[str]
    sentence: list[str]


class ModelVersion(Output):
    version: int
    name: ModelName
    settings: dict[str, float | str]
    """The hyper-parameters, and how they were chosen."""
    data: DataCounts
    """What it was trained on."""
    features: FeatureNames
    objective: float
    """The negative log posterior, up to a constant."""
    iterations: int
    converged: bool
    seconds: float
    created_at: datetime


class ModelDetails(ModelVersion):
    parameters: dict[str, Any]
    """The weights and the feature scaling, for inspection. Their layout may change from release to release."""


class FittedParameters(Output):
    model_name: str
    model_version: int
    parameters: dict[str, Any]
    """As that version stored them. Their names may change from release to release."""
