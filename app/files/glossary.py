"""Imports a glossary from a table with a row for each translation of a term, or from TBX."""

from collections.abc import Iterable, Sequence

from app.db.database import rolled_back_if_dry
from app.db.scope import Scope
from app.errors import Invalid, quoted
from app.files.reading.columns import Columns, Header, name_key, rename_targets
from app.files.reading.formats import read_file
from app.files.reading.language_names import LanguageNames, Match
from app.files.reading.table import Record, Table
from app.files.reading.tbx import read_tbx
from app.files.schemas import FileOptions, ImportedGlossary
from app.files.upload import Upload
from app.glossary.schemas import TermItem, check_size
from app.glossary.service import replace_glossary

_PAIR = ("source", "target")
_USUAL_HEADINGS = {
    "source": ("source term", "source text", "term"),
    "target": ("target term", "target text", "translation"),
    "note": ("notes", "definition", "description", "comment", "comments"),
}
_AFTER_LANGUAGES = 10
"""A distance above any of a language's."""


class GlossaryImport:
    """A glossary that has been read and is ready to store."""

    def __init__(self, data: bytes, options: FileOptions, source_language: str, target_language: str) -> None:
        languages = LanguageNames(source_language, target_language)
        if options.format != "tbx":
            table = _read_table(data, languages, options)
        elif options.rename:
            raise Invalid.in_field("rename", "is for tables; in TBX, the project's languages choose the terms")
        else:
            table = read_tbx(data, languages, options.encoding)
        self._upload = upload = Upload(table, options)
        self._items = [entry.item for entry in upload.valid_entries(table.records, TermItem)]
        Invalid.raise_any(upload.faults)
        if not self._items:
            upload.notices.append("the file has no terms")

    def store(self, scope: Scope) -> ImportedGlossary:
        """Replaces the project's glossary."""
        with rolled_back_if_dry(scope.session, self._upload.options.dry_run):
            saved = replace_glossary(scope, self._items)
        return ImportedGlossary(**saved.model_dump(), **self._upload.report())


class _GlossaryColumns(Columns):
    """Also knows a column by its language or by a usual heading. Of several for one field, the best fit is read."""

    def __init__(self, languages: LanguageNames, renames: Sequence[str]) -> None:
        super().__init__(_PAIR, ["note"], renames)
        self._languages, self._taken = languages, rename_targets(renames)
        self._usual = {
            name: Match(field, distance)
            for field, names in _USUAL_HEADINGS.items()
            for distance, name in enumerate(names, start=_AFTER_LANGUAGES)
        }

    def field_of(self, name: str) -> str | None:
        match = self._match(name)
        return match.field if match else None

    def check_rows(self, count: int) -> None:
        check_size(count, 0)

    def header(self, names: Sequence[str], row: int) -> Header:
        matches = list(map(self._match, names))
        best = {match.field: match for match in sorted(filter(None, matches), reverse=True)}
        is_beaten = [bool(match and match != best[match.field]) for match in matches]
        header = super().header(["" if beaten else name for name, beaten in zip(names, is_beaten, strict=True)], row)
        header.ignored += [name.strip() for name, beaten in zip(names, is_beaten, strict=True) if beaten]
        return header

    def _match(self, name: str) -> Match | None:
        if field := super().field_of(name):
            return Match(field, -1)
        match = self._usual.get(name_key(name)) or self._languages.of_heading(name)
        return match if match and match.field not in self._taken and not self.is_renamed(name) else None


def _read_table(data: bytes, languages: LanguageNames, options: FileOptions) -> Table:
    """The rows that have both terms. A sheet of many languages has gaps."""
    table = read_file(data, _GlossaryColumns(languages, options.rename), "glossary", options)
    check_size(len(table.records), 0)
    complete = [record for record in table.records if all(record.has_any([field]) for field in _PAIR)]
    table.notices += _assumed_columns(table.records)
    if gaps := [record.row for record in table.records if not all(record.has_any([field]) for field in _PAIR)]:
        if not complete:
            Invalid.raise_any(table.faults)
            raise Invalid("no row has both a `source` and a `target`")
        table.notices.append(
            f"rows that lack one of the terms were passed over: {len(gaps):,}; the first is row {gaps[0]}"
        )
    table.records = complete
    return table


def _assumed_columns(records: Iterable[Record]) -> list[str]:
    names = dict.fromkeys(pair for record in records for pair in record.names.items())
    return [f"the column {quoted(name)} was read as `{field}`" for field, name in names if name_key(name) != field]
