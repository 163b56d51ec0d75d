"""Whether a translation fits its place in a document: a length limit, or a subtitle's time on screen."""

import re

import regex

from app.checks.pair import Pair
from app.text.messages import Message

_CHARACTERS_A_SECOND = 21
"""The usual upper limit for adult viewers is 17 to 21."""
_NOT_READ = re.compile(r"</?[A-Za-z][^<>]*+>|\{\\[^{}]*+\}|[\r\n]")
_WIDE = regex.compile(r"\p{East_Asian_Width=Wide}")
_CHARACTER = regex.compile(r"\X")


def find_too_long(pair: Pair) -> Message | None:
    characters, bytes_ = pair.constraints.excess(pair.translation.text)
    if characters:
        return Message(
            "There is room for %(limit)s characters, and this has %(excess)s more. Make it shorter.",
            limit=pair.constraints.max_length,
            excess=characters,
        )
    if bytes_:
        return Message(
            "There is room for %(limit)s bytes, and this has %(excess)s more. Make it shorter.",
            limit=pair.constraints.max_bytes,
            excess=bytes_,
        )
    return None


def find_too_fast(pair: Pair) -> Message | None:
    """A translation may always be as long as its source, since the translator cannot change the timing."""
    if (seconds := pair.constraints.seconds) is None:
        return None
    room = max(seconds * _CHARACTERS_A_SECOND, _reading_length(pair.source.text))
    if (length := _reading_length(pair.translation.text)) <= room:
        return None
    return Message(
        "This is too long to read while it is on screen. Make it about %(share)s per cent shorter.",
        share=max(round(100 * (1 - room / length)), 1),
    )


def _reading_length(text: str) -> int:
    """Chinese, Japanese and Korean characters count twice, as they take longer to read."""
    shown = _NOT_READ.sub("", text)
    return len(_CHARACTER.findall(shown)) + len(_WIDE.findall(shown))
