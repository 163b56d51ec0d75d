"""Imports a file in two steps: reading, which needs no lock, and storing, which is all or nothing."""

from collections.abc import Callable, Sequence
from itertools import chain

from app.crowd.grade_schemas import JUDGEMENTS, GradeChanges
from app.crowd.ids import pks_by_id
from app.crowd.schemas import TranslatorItem
from app.db.database import rolled_back_if_dry
from app.db.scope import Scope
from app.db.tables import Translator
from app.errors import Conflict, Fault, Invalid
from app.files.added_columns import HEADINGS, heading_notices, leave_out_unfit_reviews, scale_notices, tentative_fields
from app.files.crowd_results import leave_out_unanswered
from app.files.kinds import Collection, ImportKind
from app.files.label_studio.reading import read_label_studio
from app.files.reading.columns import Columns, rename_targets
from app.files.reading.formats import read_file
from app.files.schemas import Imported, ImportOptions
from app.files.sources import Sources, id_from_text
from app.files.upload import COLLECTIONS, Entry, Upload, outer_field
from app.runtime.fields import MAX_BATCH_ITEMS, Counts

_EXTRA_COLUMNS = {"sentences": ("reference",), "translations": ("grader", *GradeChanges.model_fields)}


class Import:
    """A file of one collection, or a Label Studio export, that has been read and is ready to store."""

    def __init__(self, kind: ImportKind, data: bytes, options: ImportOptions, language: str) -> None:
        self._kind, self._options = kind, options
        if options.engine and kind != "machine-translations":
            raise Invalid.in_field("engine", "is for a file of `machine-translations`")
        if options.make_ids and kind != "sentences":
            raise Invalid.in_field("make_ids", "is for a file of `sentences`")
        if options.unknown_label and kind != "label-studio":
            raise Invalid.in_field("unknown_label", "is for Label Studio exports")
        if kind == "label-studio":
            self._upload = read_label_studio(data, options, language)
            self._sources = Sources(self._upload)
        elif options.id_field:
            raise Invalid.in_field("id_field", "is for Label Studio exports; `rename` maps the columns of other files")
        else:
            self._upload, self._sources = _read_collection(kind, data, options)
        self._conflicts = 0
        self._passed_over: dict[str, list[str]] = {}

    def store(self, scope: Scope, report_progress: Callable[[float], object] = lambda _: None) -> Imported:
        """Stores the file, or raises with all its faults: valid rows are tried even if others have failed."""
        upload, counts, done = self._upload, dict[Collection, Counts](), 0
        self._sources.match(scope)
        asked = self._options.create_translators
        if self._kind == "label-studio" if asked is None else asked:
            upload.entries["translators"] += _missing_translators(scope, upload)
        total = sum(map(len, upload.entries.values()))

        with rolled_back_if_dry(scope.session, self._options.dry_run):
            for collection in (each for each in COLLECTIONS if upload.entries[each] or each == self._kind):
                entries, counts[collection] = upload.entries[collection], Counts(created=0, updated=0)
                for start in range(0, len(entries), MAX_BATCH_ITEMS):
                    batch = entries[start : start + MAX_BATCH_ITEMS]
                    counts[collection] = _sum([counts[collection], self._save(scope, collection, batch)])
                    done += len(batch)
                    report_progress(done / total)
                if collection == "sentences" and self._kind == "label-studio":
                    _drop_work_on_refused_sentences(upload)
            (Conflict if self._conflicts == len(upload.faults) else Invalid).raise_any(upload.faults)

        upload.notices += [
            f"cells of `{field}` were passed over: {len(causes):,}; the first is in {causes[0]}"
            for field, causes in self._passed_over.items()
        ]
        own = [counts[each] for each in counts if each == self._kind] or [
            counts[each] for each in counts if each != "translators"
        ]
        return Imported(**_sum(own).model_dump(), collections=counts, **upload.report())

    def _save(self, scope: Scope, collection: Collection, batch: Sequence[Entry]) -> Counts:
        """Saves a batch and returns its counts. Items that are refused become faults of their rows."""
        # The rest are retried: later rows may refer to them, and conflicts are only found in an otherwise valid batch.
        while batch and not self._upload.at_fault_limit:
            try:
                return COLLECTIONS[collection].save(scope, [entry.item for entry in batch])
            except (Invalid, Conflict) as error:
                faults = [(fault.item, fault) for fault in error.faults if fault.item is not None]
                if not faults:
                    raise
                retried = dict(enumerate(batch))
                for position, fault in faults:
                    entry, field = batch[position], outer_field(fault.field or "")
                    if field not in entry.item.model_fields_set.intersection(tentative_fields(self._options)):
                        hint = "; import translators first, or set `create_translators`" * (fault.field == "translator")
                        self._upload.refuse(entry, fault.field, fault.detail + hint, fault.check)
                        retried.pop(position, None)
                    elif position in retried:
                        retried[position] = self._without_cell(retried[position], field, fault)
                self._conflicts += len(faults) if isinstance(error, Conflict) else 0
                batch = list(retried.values())
        return Counts(created=0, updated=0)

    def _without_cell(self, entry: Entry, field: str, fault: Fault) -> Entry:
        """The entry without this field, whose fault is kept for a notice."""
        given = entry.item.given()
        if given.pop(field, None) is not None:
            self._passed_over.setdefault(field, []).append(f"row {entry.row}: {fault.field}: {fault.detail}")
        return entry._replace(item=entry.item.model_validate(given))


def _read_collection(collection: Collection, data: bytes, options: ImportOptions) -> tuple[Upload, Sources]:
    """Reads a file that has a row, or a group of columns, for each item of the collection."""
    fields = COLLECTIONS[collection].item.model_fields
    columns = _columns(collection, options)
    table = read_file(data, columns, collection, options)
    rows = len({record.row for record in table.records})
    leave_out_unanswered(table, collection, columns.numbered)
    if filled_in := _filled_in(options):
        for record in (each for each in table.records if not each.has_any([filled_in])):
            record.cells[filled_in] = options.engine or id_from_text(record.cells.get("text"))
    table.notices += heading_notices(table.ignored, columns)
    if not rows:
        table.notices.append("the file has no rows")
    if collection in ("translations", "grades"):
        leave_out_unfit_reviews(table, options, of_translations=collection == "translations")
    upload = Upload(table, options)
    upload.rows, sources = rows, Sources(upload)
    for record in upload.until_fault_limit(table.records):
        if "source" in columns.fields and not sources.add(record):
            continue
        # A translation has one row for each of its graders.
        upload.add(collection, record, may_repeat=collection == "translations" or options.make_ids)
        if collection == "translations" and record.has_any(JUDGEMENTS):
            upload.add("grades", record)
    if collection in ("translators", "graders"):
        upload.refuse_total(upload.entries[collection], "id", fields.keys() & {"price", "price_per_word", "capacity"})
    upload.notices += scale_notices([entry.item.rating or 0 for entry in upload.entries["grades"]])
    return upload, sources


def _columns(collection: Collection, options: ImportOptions) -> Columns:
    spec = COLLECTIONS[collection]
    fields, keys, may_lack = spec.item.model_fields, list(spec.key), {_filled_in(options)}
    extra = [*_EXTRA_COLUMNS.get(collection, ())]
    # Only on request, since release 0.1.0 ignored a column of this name.
    if "sentence" in fields and "source" in rename_targets(options.rename):
        extra.append("source")
        may_lack.add("sentence")
    keys += ["source"] * ("sentence" in fields) + ["grader"] * ("grader" in extra) + ["text"] * options.make_ids
    required = [name for name, field in fields.items() if field.is_required() and name not in may_lack]
    optional = [*(name for name in fields if name not in required), *extra]
    aliases = {"id": "sentence"} if options.engine else {}
    return Columns(required, optional, options.rename, tentative_fields(options), HEADINGS, aliases, keys)


def _filled_in(options: ImportOptions) -> str | None:
    """The field that the options supply where a row lacks it."""
    return "engine" if options.engine else "id" if options.make_ids else None


def _missing_translators(scope: Scope, upload: Upload) -> list[Entry]:
    """An entry for each translator whom the file names and the project lacks."""
    entries = chain.from_iterable(upload.entries.values())
    named = {entry.item.translator: entry for entry in entries if getattr(entry.item, "translator", None)}
    known = pks_by_id(scope, Translator, named)
    return [entry._replace(item=TranslatorItem(id=id_)) for id_, entry in named.items() if id_ not in known]


def _drop_work_on_refused_sentences(upload: Upload) -> None:
    """Drops the work on sentences that have a fault, since it would only report that fault again."""
    stored = {entry.item.id for entry in upload.entries["sentences"]}
    refused = {fault.row for fault in upload.faults}
    for collection in ("clicks", "translations", "grades"):
        entries = upload.entries[collection]
        entries[:] = [entry for entry in entries if entry.item.sentence in stored and entry.row not in refused]


def _sum(counts: Sequence[Counts]) -> Counts:
    return Counts(created=sum(each.created for each in counts), updated=sum(each.updated for each in counts))
