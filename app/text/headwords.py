"""The entries of a frequency list that suit a vocabulary test, as they are written."""

import re
import unicodedata
from collections import Counter

from app.text.dictionaries import load_dictionary
from app.text.frequencies import WordFrequencies
from app.text.names import COMMON_NOUN_FORMS, names_and_loans
from app.text.words import split_words

# Everyone knows the words before the first. After the last, most entries are names and typing errors.
FIRST_RANK, LAST_RANK = 1_000, 50_000
# In these the typical word is a compound of two Chinese characters.
_LOGOGRAPHIC = {"ja", "zh"}

_LENGTHS = range(6, 12)
# Words are shorter where a character is a morpheme, or where vowels go unwritten.
_LENGTHS_BY_SCRIPT = {"CJK": range(2, 3)} | dict.fromkeys(("ARABIC", "HEBREW", "DEVANAGARI"), range(5, 12))
# A word that is much rarer than another of its family is easier than its frequency says.
_MAX_FAMILY_RATIO = 3
_OFFENSIVE = re.compile(
    # Stems of obscenities and slurs in the larger languages. It errs towards leaving a word out.
    "f[ui]ck|shit|cunt|bitch|whor|slut|cock|dick|puss|porn|sex|nigg|negr|fag|dyke|rap(e|is|in)|retard|wank|twat|piss|dild"
    "|boob|titt|penis|vagin|anal|anus|arse|assh|orgas|mast[ue]rb|ejac|jizz|semen|sperm|bastard|molest|inces|p[ae]+d[oó](ph|f)"
    "|blowj|handj|horny|hooker|nazi|chink|trann|douch|bugger|bollock|erot|nipple|clit|testic|scrot|sodom|turd|crap|fetis"
    "|put[aeo]|mierd|merd|jod[ei]|coño|cabr[oó]n|maric|poll[ao]|foll[ae]|pendej|verga|ching|caralh|f[ou]de|bucet|porra"
    "|cazz|froci|stronz|fott|encul|conn(ar|as|er)|salop|couill|scheis|arsch|fotz|hure|wichs|schlamp|kurw|chuj|jeb|pierd|pizd"
    "|schwucht|schiss|missgeb|neger|nutte|κ[ωώ]λο|γαμ[αάηήιί]|μουν[ιί]|μαλ[αά]κ|שרמוט"
    "|ху[йеёия]|пизд|[её]б[аелну]|бля|сук[аи]|муда|говн|пид[оа]р|жоп|шлюх|секс|порн"
    "|[淫姦奸妓娼婊屌屄肏逼尿屎糞粪]|性交|色情|陰[茎部]|阴[茎道]|射精|勃起|自慰|夢精|阳痿|絶倫"
)


class Headwords:
    """The words of one language that suit a vocabulary test: base forms that are not names, loans or obscenities.

    `listed` is the whole frequency list and `common` its first `LAST_RANK` words, both case-folded.
    """

    def __init__(self, frequencies: WordFrequencies) -> None:
        self.listed = frequencies.entries
        self.logographic = frequencies.code in _LOGOGRAPHIC
        common = list(self.listed.commonest(LAST_RANK))
        script = "CJK" if self.logographic else Counter(_script(word[0]) for word in common).most_common(1)[0][0]
        self.common = frozenset(common)

        uses = Counter("".join(common))
        alphabet = {
            letter for letter, count in uses.items() if _script(letter) == script and (self.logographic or count > 99)
        }
        stands_alone = self._is_whole if self.logographic else self._heads_a_family
        candidates = {
            entry: rank
            for rank, entry in enumerate(common)
            if rank >= FIRST_RANK
            and len(entry) in _LENGTHS_BY_SCRIPT.get(script, _LENGTHS)
            and alphabet.issuperset(entry)
            and (frequencies.code in COMMON_NOUN_FORMS or stands_alone(entry))
            and not is_offensive(entry)
        }
        excluded = names_and_loans(candidates.keys(), frequencies, script)
        self.dictionary = load_dictionary(frequencies)
        self.ranks = {
            word: rank
            for entry, rank in candidates.items()
            if entry not in excluded and (word := self.dictionary.headword(entry))
        }
        """Each headword as it is written, and its place in the list, commonest first."""

    def _is_whole(self, word: str) -> bool:
        """Whether ICU reads it as one word, and it is not the start of a commoner one, as 気持 is of 気持ち."""
        is_start = any(self.listed[other] > self.listed[word] for other in self.listed.starting_with(word))
        return not is_start and len(split_words(word, "und")) == 1

    def _heads_a_family(self, word: str) -> bool:
        """Whether the word has related forms, none of them much commoner. Names and fragments seldom have any."""
        frequency = self.listed[word]
        relatives = [
            self.listed[other]
            for other in self.listed.starting_with(word[:-1])
            if other != word and len(other) <= len(word) + 3 and "'" not in other
        ]
        stems = (word[:-2], word[:-3]) if len(word) > 6 else ()
        # The word may be a longer form of another, or one that has lost its apostrophe.
        origin = max(self.listed.share(other) for other in (*stems, f"{word[:-1]}'{word[-1]}"))
        possessive = self.listed.share(f"{word}'s")
        relative = max(relatives, default=0)
        return max(frequency / 12, possessive) < relative and max(relative, origin) <= _MAX_FAMILY_RATIO * frequency


def is_offensive(word: str) -> bool:
    """Whether the word contains the stem of an obscenity or a slur, if only by chance."""
    return _OFFENSIVE.search(word.casefold()) is not None


def _script(letter: str) -> str:
    is_letter = unicodedata.category(letter)[0] in "LM" and not letter.isnumeric()
    return unicodedata.name(letter, "").partition(" ")[0] if is_letter else ""
