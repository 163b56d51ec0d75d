"""sacrebleu's tokenizers, giving token ids, and the choice among them by target language."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from app.metrics.names import TokenizerName
from app.metrics.optional_tokenizers import EXTRAS, load_tokenizer
from app.metrics.tokens import Tokens, number_words

_ENTITIES = {"&quot;": '"', "&amp;": "&", "&lt;": "<", "&gt;": ">"}
_SYMBOL = re.compile(r"""([!"#$%&()*+/:;<=>?@\[\\\]^_`{|}~])""")
_STOP_AFTER_NON_DIGIT = re.compile(r"([^0-9])([.,])")
_STOP_BEFORE_NON_DIGIT = re.compile(r"([.,])([^0-9])")
_DASH_AFTER_DIGIT = re.compile(r"(?<=[0-9])-")

# ISO 15924 codes. Going by the script also gets Cantonese, and Chinese in pinyin, right.
_CHINESE_SCRIPTS = {"Hans", "Hant", "Hani"}
_UNSPACED_SCRIPTS = _CHINESE_SCRIPTS | {"Jpan", "Hira", "Kana", "Hrkt", "Thai", "Laoo", "Khmr", "Mymr", "Tibt"}
_KOREAN_SCRIPTS = {"Kore", "Hang"}


@dataclass(frozen=True)
class TextOptions:
    """How texts are prepared for scoring: their language, the tokenizer, and case folding."""

    target_language: str | None = None
    """A BCP 47 tag. Without one, text is treated as English."""
    tokenizer: TokenizerName | None = None
    lowercase: bool = False

    @cached_property
    def _script(self) -> str | None:
        """The script that the target language states, or else its likeliest."""
        if not self.target_language:
            return None
        from langcodes import Language  # slow to import

        return Language.get(self.target_language).maximize().script

    @property
    def is_unspaced(self) -> bool:
        """Whether the language is written without spaces between words."""
        return self._script in _UNSPACED_SCRIPTS

    @property
    def word_tokenizer(self) -> TokenizerName:
        """The tokenizer that was named, or else the one that suits the language's script."""
        if self.tokenizer:
            return self.tokenizer
        if self._script in _CHINESE_SCRIPTS:
            return "zh"
        return "char" if self.is_unspaced or self._script in _KOREAN_SCRIPTS else "13a"

    @cached_property
    def tokenizer_signature(self) -> str:
        """What a signature calls `word_tokenizer`. Raises UnscorableError if that is not installed."""
        return load_tokenizer(self.word_tokenizer).signature if self.word_tokenizer in EXTRAS else self.word_tokenizer


class Words(NamedTuple):
    """Tokenised texts, and the word that each token id stands for."""

    tokens: Tokens
    vocabulary: list[str]

    def rewrite(self, rule: Callable[[str], Sequence[str]]) -> "Words":
        """Put none, one or several words in place of each word. The rule sees each distinct word once."""
        table, vocabulary = number_words(map(rule, self.vocabulary))
        return Words(self.tokens.replace(table), vocabulary)


def tokenize(texts: Iterable[str], tokenizer: TokenizerName) -> Words:
    """The texts split as sacrebleu's tokenizer of this name splits them, with one vocabulary for all."""
    match tokenizer:
        case "13a":
            # No rule of 13a looks past white space, so it can be applied to the vocabulary in place of the text.
            return Words(*number_words(_without_markup(text).split() for text in texts)).rewrite(_split_13a)
        case "none":
            return Words(*number_words(text.split() for text in texts))
        case "char":
            return Words(*number_words("".join(text.split()) for text in texts))
        case "zh" | "intl":
            return _tokenize_with_sacrebleu(texts, tokenizer)
        case "ja-mecab" | "ko-mecab" | "flores200":
            return Words(*number_words(map(load_tokenizer(tokenizer).split, texts)))


def _without_markup(text: str) -> str:
    text = text.rstrip().replace("<skipped>", "").replace("-\n", "")
    if "&" in text:
        for entity, character in _ENTITIES.items():
            text = text.replace(entity, character)
    return text


def _split_13a(word: str) -> Sequence[str]:
    """The rules of NIST's mteval-v13a: ASCII punctuation stands alone, except inside numbers and compounds."""
    if word.isalnum():
        return (word,)
    if word[-1] in ".," and word[:-1].isalnum():  # most of the rest, and much quicker than the rules
        return word[:-1], word[-1]
    spaced = " ".join(_SYMBOL.split(f" {word} "))
    spaced = _STOP_AFTER_NON_DIGIT.sub(r"\1 \2 ", spaced)
    spaced = _STOP_BEFORE_NON_DIGIT.sub(r" \1 \2", spaced)
    return _DASH_AFTER_DIGIT.sub(" - ", spaced).split()


def _tokenize_with_sacrebleu(texts: Iterable[str], name: TokenizerName) -> Words:
    from sacrebleu.tokenizers import tokenizer_intl, tokenizer_re, tokenizer_zh  # slow to import

    tokenizer = tokenizer_zh.TokenizerZh if name == "zh" else tokenizer_intl.TokenizerV14International
    separate = tokenizer()
    words = Words(*number_words(separate(text.rstrip()).split() for text in texts))
    # sacrebleu would keep 65,536 of the callers' texts for as long as the process lives.
    for caching in (tokenizer, tokenizer_re.TokenizerRegexp):
        caching.__call__.cache_clear()
    return words
