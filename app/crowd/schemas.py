from datetime import datetime
from typing import Annotated

from pydantic import MISSING, Field

from app.crowd.check_schemas import Finding
from app.crowd.document_schemas import Constraints, Suggestion
from app.models.base import Flag
from app.runtime.fields import (
    MAX_REFERENCES,
    Batch,
    Count,
    Id,
    Input,
    Label,
    Money,
    Output,
    PageQuery,
    PricePerWord,
    QueryInput,
    Text,
    Words,
    example,
)

MAX_SIGNALS = 32

Flags = Annotated[list[Flag], Field(max_length=10)]
Signals = Annotated[dict[Label, Annotated[float, Field(ge=-1e15, le=1e15)]], Field(max_length=MAX_SIGNALS)]


class Stored(Output):
    created_at: datetime
    updated_at: datetime


class Pair(Input):
    translator: Id
    sentence: Id


class StoredPair(Output):
    translator: str
    sentence: str


class PairQuery(PageQuery):
    translator: Id | None = None
    sentence: Id | None = None


class TranslatorChanges(Input):
    model_config = example({"price": 12, "capacity": 5})

    price: Money | None = None
    """For one sentence, in the currency's smallest unit. The default is 0."""
    price_per_word: PricePerWord | None = None
    """For each word of the source, on top of `price`. The default is 0."""
    capacity: Count | None = None
    """How many leases the translator may hold at once, across orders. The default is no limit."""
    active: bool | None = None
    """An inactive translator is in no queue unless named as a candidate, and gets no work. The default is true."""
    cleared_flags: Flags | None = None
    """Flags that you have looked into and found mistaken. The translator does not get them again."""


class TranslatorItem(TranslatorChanges):
    model_config = example({"id": "t01", "price": 10})

    id: Id


class TranslatorBatch(Batch[TranslatorItem]):
    model_config = example({"items": [{"id": "t01", "price": 10}, {"id": "newcomer", "price": 8, "capacity": 3}]})


class Deactivation(QueryInput):
    withdraw_leases: bool = False
    """Take back, unpaid, the leases of those who are inactive after this change. By default they run on."""


class TranslatorQuery(PageQuery):
    active: bool | None = None


class Translator(Stored):
    id: str
    price: int
    price_per_word: int
    capacity: int | None
    active: bool
    cleared_flags: list[str]


class SentenceDetails(Input):
    references: Annotated[list[Text], Field(max_length=MAX_REFERENCES, fail_fast=True)] | None = None
    """Translations known to be good, against which others are scored."""
    domain: Label | None = None
    """A subject, such as `law`. Translators may be stronger in one than another."""
    context: Text | None = None
    """Where the sentence stands, such as `Button on the payment screen`. Translators and graders see it."""
    note: Text | None = None
    """What they should know about it, such as `"Book" is a verb here`."""


class SentenceChanges(SentenceDetails):
    model_config = example({"domain": "sea"})

    text: Text | MISSING = MISSING


class SentenceItem(SentenceDetails):
    id: Id
    text: Text


class SentenceBatch(Batch[SentenceItem]):
    model_config = example(
        {
            "items": [
                {
                    "id": "ferry",
                    "text": "The ferry was moored at the quay until the squall abated.",
                    "references": ["Die Fähre lag am Kai, bis die Bö nachließ."],
                    "domain": "sea",
                },
                {"id": "tickets", "text": "Tickets are sold on board."},
                {"id": "luggage", "text": "Stow your luggage under the seat."},
                {"id": "deck", "text": "The upper deck is closed in rough weather."},
            ]
        }
    )


class SentenceQuery(PageQuery):
    domain: Label | None = None
    document: Id | None = None
    """Only that document's sentences, in reading order."""


class Word(Output):
    text: str
    start: int
    """The offset in code points, as Python counts; JavaScript's `Array.from(text)` counts the same way."""
    end: int


class Sentence(Stored):
    id: str
    text: str
    references: list[str]
    domain: str | None
    context: str | None
    note: str | None
    words: list[Word]
    """What can be clicked."""
    document: str | None
    """The one that was asked for, or else the oldest that has the sentence."""
    constraints: Constraints | None
    suggestion: Suggestion | None


class ClickChanges(Input):
    model_config = example({"unknown": ["squall"]})

    unknown: Words | MISSING = MISSING
    asked: Words | None = None


class ClickItem(Pair):
    unknown: Words
    """The words of the sentence that the translator does not know; `[]` if they know all. A hyphenated entry stands
    for each of its words."""
    asked: Words | None = None
    """Where only some words were put to the translator, those words. The others then count as not asked."""


class ClickBatch(Batch[ClickItem]):
    model_config = example(
        {
            "items": [
                {"translator": "t01", "sentence": "ferry", "unknown": []},
                {"translator": "newcomer", "sentence": "ferry", "unknown": ["moored", "squall", "abated"]},
            ]
        }
    )


class Click(Stored, StoredPair):
    unknown: list[str]
    """Each word once, as the sentence first spells it, in the sentence's order."""
    asked: list[str] | None


class TranslationDetails(Input):
    signals: Signals | None = None
    """Your own numbers on this text, such as `{"comet": 0.83, "seconds": 41}`, on any scale. Grades teach the model
    what each is worth. They replace all that were stored."""


class TranslationChanges(TranslationDetails):
    model_config = example({"text": "Die Fähre lag am Kai, bis der Sturm abflaute."})

    text: Text | MISSING = MISSING


class TranslationItem(TranslationDetails, Pair):
    text: Text


class TranslationBatch(Batch[TranslationItem]):
    model_config = example(
        {
            "items": [
                {"translator": "t01", "sentence": "ferry", "text": "Die Fähre lag am Kai, bis der Sturm abflaute."},
                {"translator": "newcomer", "sentence": "ferry", "text": "Die Fähre war am Kai, bis das Wetter ging."},
                {
                    "translator": "newcomer",
                    "sentence": "deck",
                    "text": "Das Oberdeck ist bei rauem Wetter geschlossen.",
                },
            ]
        }
    )


class Judged(StoredPair):
    verdict: bool | None
    """Whether a strict majority of this translation's graders accept it, unless a grade `overrules` them. Null with
    no verdicts, or a tie."""


class Translation(Stored, Judged):
    text: str
    correction: str | None
    """What is delivered in place of `text`, if the translation is accepted and an accepting grader corrected it."""
    findings: list[Finding]
    """Errors first."""
    signals: dict[str, float]
    probability: float
    """That graders accept it, judged from its author, its sentence and its text, without its own grades."""
    quality: float
    """Higher is better, and 0 is the bar of acceptance. It counts the translation's own grades too."""
    reasons: list[str] = Field(examples=[["agrees well with the other translations"]])
    """Of `probability`."""


class TranslationQuery(PairQuery):
    decided: bool | None = None
    """Only those with a `verdict`, or only those without."""
    verdict: bool | None = None
    has_error: bool | None = None
    """Only those with an error among their `findings`, or only those without."""


class MachineTranslationItem(Input):
    engine: Id
    """Your name for it."""
    sentence: Id
    text: Text


class MachineTranslationBatch(Batch[MachineTranslationItem]):
    model_config = example(
        {"items": [{"engine": "online", "sentence": "ferry", "text": "Die Fähre lag am Kai, bis die Böe nachließ."}]}
    )


class MachineTranslationChanges(Input):
    model_config = example({"text": "Die Fähre war am Kai vertäut, bis die Böe nachließ."})

    text: Text


class MachineTranslationQuery(PageQuery):
    engine: Id | None = None
    sentence: Id | None = None


class MachineTranslation(Stored):
    engine: str
    sentence: str
    text: str


class Draft(Output):
    """What a translator has typed on their page and not sent."""

    sentence: str
    text: str
    updated_at: datetime
