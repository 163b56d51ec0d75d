from datetime import datetime

from app.runtime.fields import Id, Input, Output, PageQuery, Words, example


class NewWordTest(Input):
    model_config = example({"translator": "newcomer"})

    translator: Id


class WordTestAnswer(Input):
    model_config = example({"unknown": []})

    unknown: Words
    """The words of the test that the person does not know."""


class WordTestQuery(PageQuery):
    translator: Id | None = None
    answered: bool | None = None


class WordTestResult(Output):
    real_words: int
    real_words_known: int
    made_up_words: int
    made_up_words_claimed: int
    """An honest answer claims few or none. Only the translator's export tells which words these were."""
    answered_at: datetime


class WordTest(Output):
    id: str
    translator: str
    words: list[str]
    """Show them in this order, and ask which ones the person does not know."""
    result: WordTestResult | None
    """Null until the test is answered."""
    created_at: datetime


class StoredWordTest(Output):
    id: str
    words: list[str]
    made_up: list[str] | None
    """Withheld until the test has been answered."""
    unknown: list[str] | None
    created_at: datetime
    answered_at: datetime | None
