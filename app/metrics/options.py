"""The caller's choices, and what follows from the target language."""

from dataclasses import dataclass
from functools import cached_property

from langcodes import Language

from app.metrics.names import TokenizerName

# ISO 15924 codes. Going by the script also gets Cantonese, and Chinese in pinyin, right.
_CHINESE_SCRIPTS = {"Hans", "Hant", "Hani"}
_UNSPACED_SCRIPTS = _CHINESE_SCRIPTS | {"Jpan", "Hira", "Kana", "Hrkt", "Thai", "Laoo", "Khmr", "Mymr", "Tibt"}
_KOREAN_SCRIPTS = {"Kore", "Hang"}


@dataclass(frozen=True)
class Options:
    target_language: str | None = None
    """A BCP 47 tag. Without one, text is treated as English."""
    tokenizer: TokenizerName | None = None
    lowercase: bool = False

    @cached_property
    def language(self) -> Language:
        return Language.get(self.target_language or "en").maximize()

    @property
    def is_unspaced(self) -> bool:
        return self.language.script in _UNSPACED_SCRIPTS

    @property
    def word_tokenizer(self) -> TokenizerName:
        if self.tokenizer:
            return self.tokenizer
        if self.language.script in _CHINESE_SCRIPTS:
            return "zh"
        return "char" if self.is_unspaced or self.language.script in _KOREAN_SCRIPTS else "13a"
