"""Fills the demo project with the work of a simulated crowd, through the services that the API uses."""

import csv
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from importlib.resources import files
from operator import itemgetter

import numpy as np
from sqlalchemy import select

from app.crowd.grade_schemas import GradeItem
from app.crowd.schemas import ClickItem, SentenceItem, TranslationItem, TranslatorItem
from app.db.scope import Scope
from app.db.tables import Sentence
from app.demo.graders import add_graders, simulated_panel
from app.intake.clicks import save_clicks
from app.intake.grades import save_grades
from app.intake.sentences import save_sentences
from app.intake.translations import save_translations
from app.intake.translators import save_translators
from app.models.simulation import SimulatedCrowd
from app.word_tests.service import answer_word_test, create_word_test

TRANSLATORS, SENTENCES_EACH, GRADED_SHARE = 24, 18, 0.6
_UNTRANSLATED = 3
"""Sentences that no one gets, so that an order of the demo's sentences has work to give out."""


@dataclass(frozen=True)
class DemoSentence:
    id: str
    domain: str
    text: str
    wordings: str
    """Its translations, with a choice at each `{a|b}`. With only one, every good translator would seem to copy."""

    def worded(self, choose: Callable[[list[str]], str]) -> str:
        """Returns the translation that these choices give."""
        return re.sub(r"\{(.*?)\}", lambda choices: choose(choices[1].split("|")), self.wordings)

    def as_item(self) -> SentenceItem:
        return SentenceItem(id=self.id, text=self.text, references=[self.worded(itemgetter(0))], domain=self.domain)


def _rows_of(file: str) -> Iterable[dict[str, str]]:
    return csv.DictReader(files(__package__).joinpath(file).read_text(encoding="utf-8").splitlines(), delimiter="\t")


def has_demo_sentences(scope: Scope) -> bool:
    texts = [row["text"] for row in _rows_of("sentences.tsv")]
    return bool(scope.session.scalar(select(scope.rows(Sentence).where(Sentence.text.in_(texts)).exists())))


def add_sentences(scope: Scope, file: str, id_prefix: str) -> list[DemoSentence]:
    """Stores the sentences of one of the package's files, and returns them."""
    sentences = [DemoSentence(id=f"{id_prefix}{number:02}", **row) for number, row in enumerate(_rows_of(file), 1)]
    save_sentences(scope, [sentence.as_item() for sentence in sentences])
    return sentences


def translator_id(number: int) -> str:
    return f"t{number + 1:02}"


@dataclass
class SimulatedWork:
    """Makes the simulated people's clicks, translations and grades, and collects them until `save`."""

    crowd: SimulatedCrowd = field(
        default_factory=lambda: SimulatedCrowd(TRANSLATORS, overclaimers=2, bilinguals=1, domain_spread=0.4)
    )
    rng: np.random.Generator = field(default_factory=lambda: np.random.default_rng(0))
    clicks: list[ClickItem] = field(default_factory=list)
    translations: list[TranslationItem] = field(default_factory=list)
    grades: list[GradeItem] = field(default_factory=list)

    def translate(self, person: int, sentence: DemoSentence, chance_of_grading: float) -> None:
        """Adds one person's clicks on a sentence and their translation of it, graded with this chance."""
        pair = {"translator": translator_id(person), "sentence": sentence.id}
        unknown = self.crowd.unknown_words(person, sentence.text)
        score = int(self.crowd.scores(sentence.text, sentence.domain)[person])
        self.clicks.append(ClickItem.checked(**pair, unknown=unknown))
        self.translations.append(
            TranslationItem.checked(**pair, text=_simulated_translation(sentence, unknown, score, self.rng))
        )
        if self.rng.random() < chance_of_grading:
            self.grades += simulated_panel(**pair, score=score, rng=self.rng)

    def save(self, scope: Scope) -> None:
        save_clicks(scope, self.clicks)
        save_translations(scope, self.translations)
        save_grades(scope, self.grades)
        self.clicks, self.translations, self.grades = [], [], []


def add_simulated_crowd(scope: Scope, work: SimulatedWork) -> list[DemoSentence]:
    """Stores the people, their work on the demo's sentences, and a word test for each. Returns those sentences."""
    rng, sentences = work.rng, add_sentences(scope, "sentences.tsv", "s")[:-_UNTRANSLATED]
    people = [
        TranslatorItem(id=translator_id(k), price=int(rng.integers(8, 16)), capacity=5) for k in range(TRANSLATORS)
    ]
    save_translators(scope, people)
    add_graders(scope)
    for k in range(TRANSLATORS):
        for number in rng.choice(len(sentences), SENTENCES_EACH, replace=False):
            work.translate(k, sentences[number], GRADED_SHARE)
    work.save(scope)
    for k, person in enumerate(people):
        test = create_word_test(scope, person.id, rng)
        answer_word_test(scope, test.id, work.crowd.answer_word_test(k, test.words))
    return sentences


def _simulated_translation(sentence: DemoSentence, unknown: list[str], score: int, rng: np.random.Generator) -> str:
    """Returns a wording with more slips the lower the score: a word left in English, dropped, or out of place."""
    words, untranslated = sentence.worded(lambda choices: choices[rng.integers(len(choices))]).split(), list(unknown)
    for _ in range(5 - score + int(rng.integers(2))):
        place = int(rng.integers(1, len(words) - 1))
        if untranslated and score < 5:
            words[place] = untranslated.pop()
        elif score < 4 and len(words) > 4:
            del words[place]
        else:
            words[place - 1], words[place] = words[place], words[place - 1]
    return " ".join(words)
