"""The entries of a frequency list that a dictionary would have too, as far as frequencies alone can tell."""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

import wordfreq

from app.text.frequencies import WordFrequencies

# Everyone knows the words before the first. After the last, most entries are names and typing errors.
FIRST_RANK, LAST_RANK = 1_000, 50_000
# In these the typical word is a compound of two Chinese characters.
_LOGOGRAPHIC = {"ja", "zh"}

_LENGTHS = range(6, 12)
_COMPARISON_LANGUAGES = {"LATIN": ("en", "de", "nl", "es"), "CYRILLIC": ("ru", "bg", "uk")}
_OFFENSIVE = re.compile(
    # Stems of obscenities and slurs in the larger languages. It errs towards leaving a word out.
    "f[ui]ck|shit|cunt|bitch|whor|slut|cock|dick|puss|porn|sex|nigg|negr|fag|dyke|rap(e|is|in)|retard|wank|twat|piss|dild"
    "|boob|titt|penis|vagin|anal|anus|arse|assh|orgas|mast[ue]rb|ejac|jizz|semen|sperm|bastard|molest|inces|p[ae]+doph"
    "|blowj|handj|horny|hooker|nazi|chink|trann|douch|bugger|bollock|erot|nipple|clit|testic|scrot|sodom|turd|crap|fetis"
    "|put[aeo]|mierd|merd|jod[ei]|coño|cabr[oó]n|maric|poll[ao]|foll[ae]|pendej|verga|ching|caralh|f[ou]de|bucet|porra"
    "|cazz|stronz|fott|encul|conn(ar|as|er)|salop|couill|schei[sß]|arsch|fotz|hure|wichs|schlamp|kurw|chuj|jeb|pierd|pizd"
    "|ху[йеёия]|пизд|[её]б[аелну]|бля|сук[аи]|муда|говн|пид[оа]р|жоп|шлюх|секс|порн"
    "|[淫姦奸妓娼婊屌屄肏逼屎糞粪]|性交|色情|陰[茎部]|阴[茎道]|射精|勃起|自慰"
)


class Headwords:
    """The words of one language that suit a vocabulary test: base forms that are not names, loans or obscenities.

    `listed` is the whole frequency list, `common` its first `LAST_RANK` words, and `ranks` holds the headwords.
    """

    def __init__(self, frequencies: WordFrequencies) -> None:
        self.listed: Mapping[str, float] = frequencies.entries
        self.logographic = frequencies.code in _LOGOGRAPHIC
        self._sorted = sorted(self.listed)
        common = list(islice(self.listed, LAST_RANK))
        script = "CJK" if self.logographic else Counter(_script(word[0]) for word in common).most_common(1)[0][0]
        self.common = frozenset(common)

        uses = Counter("".join(common))
        alphabet = {
            letter for letter, count in uses.items() if _script(letter) == script and (self.logographic or count > 99)
        }
        foreign = _foreign_frequencies(frequencies.code, script, self.common)
        self.ranks = {
            word: rank
            for rank, word in enumerate(common)
            if rank >= FIRST_RANK
            and alphabet.issuperset(word)
            and (len(word) == 2 if self.logographic else len(word) in _LENGTHS and self._is_base_form(word))
            # A name is about as common in one language as in another.
            and foreign.get(word, 0) < self.listed[word] / 8
            and not is_offensive(word)
            # The list has ss for ß, which cannot be undone.
            and not (frequencies.code == "de" and "ss" in word)
        }
        """Each headword's place in the list, commonest first."""

    def starting_with(self, stem: str) -> Iterator[str]:
        """Every listed word that begins with `stem`, in alphabetical order."""
        place = bisect_left(self._sorted, stem)
        while place < len(self._sorted) and self._sorted[place].startswith(stem):
            yield self._sorted[place]
            place += 1

    def _is_base_form(self, word: str) -> bool:
        """Whether the word has inflected forms and is the commonest of them. Names and fragments seldom have any."""
        frequency = self.listed[word]
        relatives = [
            self.listed[other]
            for other in self.starting_with(word[:-1])
            if other != word and len(other) <= len(word) + 3 and "'" not in other
        ]
        stems = (word[:-2], word[:-3]) if len(word) > 6 else ()
        # The word may be a longer form of another, or one that has lost its apostrophe.
        origin = max(self.listed.get(other, 0) for other in (*stems, f"{word[:-1]}'{word[-1]}"))
        possessive = self.listed.get(f"{word}'s", 0)
        return max(frequency / 12, possessive) < max(relatives, default=0) <= frequency and origin <= frequency


def is_offensive(word: str) -> bool:
    """Whether the word contains the stem of an obscenity or a slur, if only by chance."""
    return _OFFENSIVE.search(word) is not None


def _script(letter: str) -> str:
    is_letter = unicodedata.category(letter)[0] in "LM" and not letter.isnumeric()
    return unicodedata.name(letter, "").partition(" ")[0] if is_letter else ""


def _foreign_frequencies(code: str, script: str, words: frozenset[str]) -> dict[str, float]:
    """Each word's second highest frequency in some other languages. The highest is often a cognate's."""
    found: dict[str, list[float]] = {word: [0.0, 0.0] for word in words}
    for other in _COMPARISON_LANGUAGES.get(script, ()):
        if other != code:
            # Read past wordfreq's cache, which would keep each list in memory for good.
            for centibels, band in enumerate(wordfreq.read_cBpack(wordfreq.available_languages()[other])):
                for word in words.intersection(band):
                    found[word].append(wordfreq.cB_to_freq(-centibels))
    return {word: sorted(frequencies)[-2] for word, frequencies in found.items()}
