"""Imports a frequency list or a graded word list from a file with a row for each word."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from app.db.database import rolled_back_if_dry
from app.db.scope import Scope
from app.errors import Invalid, quoted
from app.files.reading.columns import Columns
from app.files.reading.formats import read_file
from app.files.schemas import FileOptions, ImportedWordList
from app.files.upload import Upload
from app.resources.schemas import NewWordList
from app.resources.service import MAX_VALUE, save_word_list
from app.runtime.fields import Input, Label, either

_CEFR = ("A1", "A2", "B1", "B2", "C1", "C2")


def _check_level(level: float | str) -> float | str:
    if level not in _CEFR if isinstance(level, str) else not 0 <= level <= MAX_VALUE:
        raise ValueError(f"{quoted(str(level))} should be a number from 0 upwards, or a CEFR level from A1 to C2")
    return level


class _FrequencyRow(Input):
    word: Label
    frequency: Annotated[float, Field(ge=0, le=MAX_VALUE)]


class _LevelRow(Input):
    word: Label
    level: Annotated[float | str, either("should be a number or a CEFR level"), AfterValidator(_check_level)]


class WordListImport:
    """A word list that has been read and is ready to store.

    Published lists give a word once for each part of speech, so its counts are summed and its lowest level is kept.
    """

    def __init__(self, data: bytes, options: FileOptions) -> None:
        table = read_file(data, Columns(["word"], ["frequency", "level"], options.rename), "words", options)
        self._upload = upload = Upload(table, options)
        measures = {field for record in table.records for field in record.names} - {"word"}
        if len(measures) != 1:
            Invalid.raise_any(upload.faults)
            raise Invalid(
                "a word list needs rows with a `word` and either a `frequency` or a `level`; "
                "`rename` maps a column, as in 'CEFR:level', or leaves one out, as in 'level:'"
            )
        kind: Literal["frequency", "graded"] = "frequency" if "frequency" in measures else "graded"
        model = _FrequencyRow if kind == "frequency" else _LevelRow
        entries = upload.valid_entries(table.records, model)
        upload.refuse_total(entries, "word", measures)
        Invalid.raise_any(upload.faults)
        items = [entry.item for entry in entries]
        self._list = NewWordList(kind=kind, words=_counts(items) if kind == "frequency" else _levels(items))

    def store(self, scope: Scope, name: str) -> ImportedWordList:
        """Adds the list under the name, or replaces the one that has it."""
        with rolled_back_if_dry(scope.session, self._upload.options.dry_run):
            saved = save_word_list(scope, name, self._list)
        return ImportedWordList(name=saved.name, kind=saved.kind, words=saved.words, **self._upload.report())


def _counts(rows: list[_FrequencyRow]) -> dict[str, float | str]:
    counts: dict[str, float] = {}
    for row in rows:
        counts[row.word] = counts.get(row.word, 0) + row.frequency
    return dict(counts)


def _levels(rows: list[_LevelRow]) -> dict[str, float | str]:
    """Each spelling's lowest level. CEFR-J lists spellings together, as in color/colour."""
    highest_first = sorted(rows, key=lambda row: (isinstance(row.level, str), row.level), reverse=True)
    return {
        spelling: row.level
        for row in highest_first
        for spelling in [part.strip() for part in row.word.split("/") if part.strip()] or [row.word]
    }
