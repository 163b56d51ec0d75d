"""A translation and its source, taken apart once for all the checks."""

import re
import unicodedata

from app.checks.constraints import UNCONSTRAINED, Constraints
from app.checks.languages import Language
from app.checks.markup import parse_markup
from app.text.size import text_size
from app.text.words import split_words

_BEYOND_SIMPLE_ALPHABETS = re.compile("[\u0300-\u036f\u0590-\u1dff\u2e80-\U0010ffff]")
_SIMPLE_WORD = re.compile(r"\w++(?:['’.]\w++)*+")
"""In Latin, Greek and Cyrillic letters this finds ICU's words, ten times as fast."""
_CODE = re.compile(r"[\d_.]")


class Passage:
    """A text in a language."""

    def __init__(self, text: str, language: Language) -> None:
        self.text, self.language = unicodedata.normalize("NFC", text), language
        self.markup = parse_markup(self.text, percent_first=language.percent_first)
        self.prose = self.markup.prose
        """Without addresses, tags and placeholders."""
        if _BEYOND_SIMPLE_ALPHABETS.search(self.prose):
            tokens, self.size = [word.text for word in split_words(self.prose, language.tag)], text_size(self.prose)
        else:
            tokens = _SIMPLE_WORD.findall(self.prose)
            self.size = sum(map(len, tokens))
        self.words = [token for token in tokens if token.isalpha() or not _CODE.search(token)]
        """As written, without numbers and codes such as `A4` or `setup.py`."""
        self.keys = list(map(str.casefold, self.words))


class Pair:
    """What a check looks at."""

    def __init__(self, source: Passage, translation: Passage, constraints: Constraints = UNCONSTRAINED) -> None:
        self.source, self.translation, self.target_language = source, translation, translation.language
        self.constraints = constraints
        borrowed = set(source.keys)
        self.own_words = [word for word in translation.words if word.casefold() not in borrowed]
        """The translation's words that the source does not have. Only they show what language its author wrote."""
        self.own_zipfs = list(map(self.target_language.zipf, map(str.casefold, self.own_words)))
        """How common each of those is in the target language."""


def could_be_name(word: str) -> bool:
    """Whether the word has a capital, as `Paris`, `UNESCO` and `iPhone` do."""
    return word != word.lower()
