"""A simulated crowd, for the demo, the tests and the benchmarks. The same seed gives the same people.

It follows no model's own assumptions. A person knows the words down to their own place in the frequency list, with
noise for each word and each person; and each unknown word is a separate chance to spoil a translation.
"""

import math
import zlib
from collections.abc import Iterator, Sequence
from itertools import compress, islice

import numpy as np
from scipy.special import expit, logit, ndtri

from app.models.evidence import Evidence
from app.models.gather import ClickRow, GradeRow, SentenceRow, WordTestRow, gather_evidence
from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.text.features import Featurizer
from app.text.frequencies import word_frequencies
from app.text.words import word_key, word_keys

# Vocabulary and rarity are in decades of frequency: at 5.5, one knows half of the words that occur 10^-5.5 of the time.
MEAN_VOCABULARY, VOCABULARY_SD, BILINGUAL_VOCABULARY, UNLISTED_RARITY = 6.0, 0.6, 10.0, 7.0
WORD_NOISE_SD, PERSONAL_NOISE_SD = 0.6, 0.7
UNKNOWN_WORD_SURVIVAL = 0.9
SENTENCE_NOISE_SD = 0.7
SCORE_CUTS = (-3.5, -2.2, -1.1, 0.0)
"""How far short of acceptable, in log-odds, the scores from 2 to 5 begin."""
_SENTENCE_VOCABULARY = 40_000


class SimulatedCrowd:
    """Translators are numbered from 0, and the special kinds are spread among them.

    `link` is the correlation between vocabulary and translation ability. Overclaimers translate poorly, and half of
    them admit to no unknown word at all. Bilinguals translate well and know every real word. `domain_spread` is the
    standard deviation of a person's strength in a domain.
    """

    def __init__(
        self,
        size: int,
        *,
        seed: int = 0,
        language: str = "en",
        link: float = 0.6,
        overclaimers: int = 0,
        bilinguals: int = 0,
        domain_spread: float = 0.0,
    ) -> None:
        frequencies = word_frequencies(language)
        if frequencies is None or overclaimers + bilinguals > size:
            raise ValueError("A crowd needs a language with word frequencies, and room for its special kinds.")
        self.size, self.seed, self.language = size, seed, language
        self._frequencies, self._domain_spread = frequencies, domain_spread

        rng = np.random.default_rng([seed, size])
        place = rng.permutation(size)
        self.overclaims: BoolArray = place < overclaimers
        self.bilingual: BoolArray = place >= size - bilinguals
        vocabulary, talent = rng.normal(size=(2, size))
        self.vocabulary: FloatArray = np.where(
            self.bilingual, BILINGUAL_VOCABULARY, MEAN_VOCABULARY + VOCABULARY_SD * vocabulary
        )
        usual = link * vocabulary + math.sqrt(1 - link**2) * talent
        self.ability: FloatArray = np.select(
            [self.overclaims, self.bilingual], [0.7 * usual - 1.5, 1.5 + 0.6 * talent], usual
        )
        """The log-odds of an acceptable translation of an ordinary sentence whose words they all know."""
        self._hides = np.where(self.overclaims, np.where(place % 2, rng.uniform(0.6, 0.95, size), 1.0), 0.0)
        self._claims_made_up = np.maximum(self._hides, rng.beta(1, 12, size))
        self._salts = rng.integers(2**64, size=size, dtype=np.uint64) | np.uint64(1)
        self._rarities: dict[str, float] = {}

    def unknown_words(self, translator: int, text: str) -> list[str]:
        """The keys of the words that this person would click."""
        return self.unknown_words_of(np.array([translator]), text)[0]

    def unknown_words_of(self, translators: IntArray, text: str) -> list[list[str]]:
        """The same for several people at once."""
        return self._clicks(translators, self._distinct_words(text))

    def answer_word_test(self, translator: int, words: Sequence[str]) -> list[str]:
        """The words that this person would mark as unknown. A word that the language does not list is made up."""
        keys, person = [word_key(word) for word in words], np.array([translator])
        clicked = self._clicks(person, keys)[0]
        rejects = self._draws(person, keys, "claim")[0] >= self._claims_made_up[translator]
        return [
            word
            for word, key, rejected in zip(words, keys, rejects, strict=True)
            if (key in clicked if self._frequencies.frequency(key) else rejected)
        ]

    def chances(self, text: str, domain: str | None = None, translators: IntArray | None = None) -> FloatArray:
        """The true chance of an acceptable translation, for each of the translators (by default, all)."""
        people = np.arange(self.size) if translators is None else translators
        keys = self._distinct_words(text)
        difficulty = 0.5 * math.log((len(keys) + 1) / 16) + SENTENCE_NOISE_SD * self._noise(text)
        strength = self._domain_spread * ndtri(self._draws(people, [domain], "domain")[:, 0]) if domain else 0.0
        survival = UNKNOWN_WORD_SURVIVAL ** self._unknown(people, keys).sum(axis=1)
        return np.asarray(expit(self.ability[people] + strength - difficulty) * survival)

    def scores(self, text: str, domain: str | None = None, translators: IntArray | None = None) -> IntArray:
        """The score from 1 to 5 that each one's translation would get, the same each time. Only 5 is acceptable."""
        return 1 + np.searchsorted(SCORE_CUTS, self.qualities(text, domain, translators))

    def qualities(self, text: str, domain: str | None = None, translators: IntArray | None = None) -> FloatArray:
        """How far above the bar each one's translation would be, in log-odds, the same each time."""
        people = np.arange(self.size) if translators is None else translators
        return np.asarray(logit(self.chances(text, domain, people)) - logit(self._draws(people, [text], "score")[:, 0]))

    def sentences(self, count: int) -> list[str]:
        """Strings of 8 to 30 words, drawn with a lean to the rare. They read as nonsense."""
        rng = np.random.default_rng([self.seed, count])
        common = self._frequencies.entries.commonest(_SENTENCE_VOCABULARY).items()
        words, frequencies = zip(*(entry for entry in common if entry[0].isalpha()), strict=True)
        weights, lengths = np.array(frequencies) ** 0.9, rng.integers(8, 31, count)
        drawn = iter(rng.choice(len(words), lengths.sum(), p=weights / weights.sum()))
        return [" ".join(words[word] for word in islice(drawn, length)) + "." for length in lengths]

    def evidence(
        self,
        sentence_count: int,
        reports_each: int,
        *,
        grades: int = 0,
        scored: bool = False,
        word_tests: bool = False,
        domains: Sequence[str] = (),
    ) -> Evidence:
        """Everyone clicks on `reports_each` of `sentences(sentence_count)`, and `grades` of those pairs are graded."""
        rng = np.random.default_rng([self.seed, sentence_count, reports_each])
        rows = [
            SentenceRow(text, domains[number % len(domains)] if domains else None)
            for number, text in enumerate(self.sentences(sentence_count))
        ]
        read = [rng.choice(sentence_count, reports_each, replace=False) for _ in range(self.size)]
        sentence = np.array(read, dtype=np.int64).ravel()
        translator = np.repeat(np.arange(self.size), reports_each)
        graded = rng.permutation(len(sentence))[:grades]

        clicks = (
            ClickRow(person, number, unknown)
            for number, people in _by_sentence(translator, sentence)
            for person, unknown in zip(people, self.unknown_words_of(people, rows[number].text), strict=True)
        )
        verdicts = [
            GradeRow(person, number, score == 5, score if scored else None)
            for number, people in _by_sentence(translator[graded], sentence[graded])
            for person, score in zip(people, self.scores(rows[number].text, rows[number].domain, people), strict=True)
        ]
        tests = self._word_tests(rng) if word_tests else []
        return gather_evidence(
            Featurizer(self.language), self.size, rows, clicks=clicks, word_tests=tests, grades=verdicts
        )

    def _word_tests(self, rng: np.random.Generator, real: int = 30, made_up: int = 10) -> list[WordTestRow]:
        words, tests = list(islice(filter(str.isalpha, self._frequencies.entries), _SENTENCE_VOCABULARY)), []
        for person in range(self.size):
            ranks = np.unique((len(words) * 40.0 ** -rng.random(real)).astype(np.int64))
            asked = [word_key(words[rank]) for rank in ranks]
            claimed = rng.binomial(made_up, self._claims_made_up[person])
            tests.append(WordTestRow(person, asked, self._clicks(np.array([person]), asked)[0], made_up, claimed))
        return tests

    def _distinct_words(self, text: str) -> list[str]:
        return list(dict.fromkeys(word_keys(text, self.language)))

    def _clicks(self, people: IntArray, keys: Sequence[str]) -> list[list[str]]:
        admitted = self._unknown(people, keys) & (self._draws(people, keys, "hide") >= self._hides[people, None])
        return [list(compress(keys, row)) for row in admitted.tolist()]

    def _unknown(self, people: IntArray, keys: Sequence[str]) -> BoolArray:
        limit = self.vocabulary[people, None] + PERSONAL_NOISE_SD * ndtri(self._draws(people, keys, "know"))
        return np.asarray(limit < np.array([self._rarity(key) for key in keys]))

    def _rarity(self, key: str) -> float:
        if key not in self._rarities:
            frequency = self._frequencies.frequency(key)
            listed = min(-math.log10(frequency), UNLISTED_RARITY) if frequency else UNLISTED_RARITY
            self._rarities[key] = listed + WORD_NOISE_SD * self._noise(key) if key[0].isalpha() else -math.inf
        return self._rarities[key]

    def _noise(self, name: str) -> float:
        """Returns a standard normal number for this word or sentence, the same each time."""
        return float(np.random.default_rng([self.seed, zlib.crc32(name.encode())]).normal())

    def _draws(self, people: IntArray, names: Sequence[str], purpose: str) -> FloatArray:
        """A uniform number for each person and name. Hashing makes it the same each time without storing it."""
        hashes = np.array([zlib.crc32(f"{purpose} {name}".encode()) + 2**32 for name in names], dtype=np.uint64)
        mixed = self._salts[people, None] * hashes
        mixed = (mixed ^ (mixed >> np.uint64(32))) * self._salts[people, None]
        return np.asarray(((mixed >> np.uint64(12)) + 0.5) / 2**52)


def _by_sentence(translator: IntArray, sentence: IntArray) -> Iterator[tuple[int, IntArray]]:
    order = np.argsort(sentence, kind="stable")
    numbers, starts = np.unique(sentence[order], return_index=True)
    return zip(numbers.tolist(), np.split(translator[order], starts)[1:], strict=True)
