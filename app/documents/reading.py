"""Reads an upload into its distinct texts. This needs no lock, and no database."""

import hashlib
import json
import unicodedata
from dataclasses import dataclass, field

from app.checks.constraints import Constraints
from app.documents.schemas import UploadOptions
from app.files.limits import check_bytes
from app.formats.base import Languages, Unit
from app.formats.catalog import read_document
from app.formats.recognising import refuse_other_format
from app.runtime.fields import MAX_TEXT_LENGTH
from app.text.words import split_words

_KEY_DIGITS = 20


@dataclass(slots=True)
class Text:
    """All the units of a file that have one source and one context."""

    source: str
    context: str | None
    note: str | None
    constraints: Constraints
    word_count: int
    finished: set[str] = field(default_factory=set)
    """The translations that they keep."""
    draft: str | None = None
    """One that is fuzzy, or is to be made anew."""


class Upload:
    """A file that has been read and is ready to store."""

    def __init__(self, data: bytes, options: UploadOptions, languages: Languages) -> None:
        refuse_other_format(check_bytes(data, "send it in parts"), options.format)
        file = read_document(data, options.format, languages, options.encoding)
        self.data, self.options, self.notices = data, options, file.notices
        self.units: list[tuple[str, str | None]] = []
        """The key of each in reading order, and the translation that it keeps."""
        self.texts: dict[str, Text] = {}
        # Some tools fill each target with its source when they export a file for translation.
        targets = [unit.target == unit.source for unit in file.units if unit.target and not unit.is_fuzzy]
        are_copies = len(targets) > 1 and all(targets)
        if are_copies:
            self.notices.append("every translation in the file is a copy of its source, so none was kept")
        if not file.units:
            self.notices.append("the file has no text to translate")
        for unit in file.units:
            self._add(unit, languages.source, may_keep=not (options.retranslate or are_copies))

    def _add(self, unit: Unit, language: str, *, may_keep: bool) -> None:
        if text := self.texts.get(key := key_of(unit)):
            text.constraints, text.note = text.constraints.tightened(unit.constraints), text.note or _cut(unit.note)
        else:
            words = len(split_words(unit.source, language))
            text = self.texts[key] = Text(unit.source, _cut(unit.context), _cut(unit.note), unit.constraints, words)
        self.units.append((key, kept := unit.target if may_keep and not unit.is_fuzzy else None))
        if kept:
            text.finished.add(kept)
        elif unit.target != unit.source:
            text.draft = text.draft or _cut(unit.target)


def key_of(unit: Unit) -> str:
    """Returns the id of the unit's sentence, which the same source in the same context has in any document."""
    identity = [unicodedata.normalize("NFC", part or "") for part in (unit.source, unit.context)]
    return "d-" + hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:_KEY_DIGITS]


def _cut(text: str | None) -> str | None:
    return text[:MAX_TEXT_LENGTH] if text and text.strip() else None
