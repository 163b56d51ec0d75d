"""Turns an export's tasks into sentences, and their annotations into clicks, translations and grades."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from app.crowd.grade_schemas import JUDGEMENTS
from app.errors import Invalid, quoted
from app.files.added_columns import HEADINGS, heading_notices, tentative_fields
from app.files.label_studio.controls import CONTROL_FIELDS, GRADE_FIELDS, Controls
from app.files.label_studio.export import Annotation, Task, read_tasks
from app.files.label_studio.spans import MarkedText
from app.files.limits import check_columns
from app.files.reading.columns import Columns, name_key
from app.files.reading.formats import read_text
from app.files.reading.table import Record, Table
from app.files.reading.wrapped_values import ANSWER_KEYS, unwrapped
from app.files.schemas import ImportOptions
from app.files.upload import Upload

GRADER = "label-studio"

_DATA_FIELDS = ("text", "reference", "references", "domain", "context", "note")
# A file on the web, in a cloud storage, or among Label Studio's own. The name of one of the last two may have spaces.
_ADDRESS = re.compile(
    r"https?://[^\s/]+/\S+|(?:s3|gs|azure-blob|azure-spi|file)://.+"
    r"|(?:https?://[^\s/]+)?(?:/[\w-]+)?/(?:data/(?:upload|local-files)|storage-data|static/samples|tasks/\d+/\w+)/.+"
    r"|upload/\d+/\S+|/\S+\.(?:txt|html?)"
)


def read_label_studio(data: bytes, options: ImportOptions, language: str) -> Upload:
    """The export's sentences, clicks, translations and grades. `language` is that of the sentences."""
    table = Table()
    tasks = read_tasks(read_text(data, options.encoding), table.faults)
    # Label Studio's own name for its stars is `rating`, and they are a `score`.
    by_name = [field for field in CONTROL_FIELDS if field not in tentative_fields(options)]
    columns = Columns([], [*_DATA_FIELDS, *by_name], options.rename, headings=HEADINGS)
    data_names = list(dict.fromkeys(name for task in tasks.values() for name in task.data))
    control_names = dict.fromkeys(each.from_name for task in tasks.values() for each in task.results if each.from_name)
    check_columns(len(data_names) + len(control_names))
    # A control that nobody used is not in the export, and `unknown:unknown` is how a caller says that it was there.
    columns.require_renamed([*data_names, *control_names], assumed=["unknown"])
    fields = _data_fields(data_names, columns, options.id_field) if tasks else {}
    controls = Controls(tasks.values(), fields.get("text", ""), columns, options.unknown_label)
    unread_data = [name for name in data_names if name not in fields.values()]
    table.ignored = unread_data + [name for name in control_names if name not in controls.names.values()]

    upload = Upload(table, options)
    upload.rows = len(tasks)
    for row, task in tasks.items():
        cells: dict[str, object] = {"id": None if "id" in fields else task.id}
        cells |= {field: unwrapped(field, task.data[name]) for field, name in fields.items() if name in task.data}
        _refuse_addresses(upload, record := Record(row, cells, fields))
        item = upload.add("sentences", record, may_repeat=True)
        if item and not upload.at_fault_limit:
            sentence = Record(row, item.given(), fields)
            text = MarkedText(str(sentence.cells["text"]), language)
            for annotation in task.latest_per_person():
                _add_work(upload, sentence, text, annotation, controls)

    upload.notices += [*controls.notices, *heading_notices(unread_data, columns), *_counts(tasks.values(), upload)]
    return upload


def _counts(tasks: Collection[Task], upload: Upload) -> list[str]:
    """A notice for each kind of annotation that was not read, or was read in a way that may surprise."""
    kinds = Counter(each.why_unread for task in tasks for each in task.annotations or ())
    replaced = kinds.pop(None, 0) - sum(len(task.latest_per_person()) for task in tasks)
    translated = {(entry.item.translator, entry.item.sentence) for entry in upload.entries["translations"]}
    alone = sum((entry.item.translator, entry.item.sentence) not in translated for entry in upload.entries["grades"])
    counts = {
        **{f"{kind} were passed over": count for kind, count in kinds.items()},
        "annotations that the same person later replaced were passed over": replaced,
        "ratings without a translation were read as grades of that annotator's work": alone,
    }
    return [f"{what}: {count:,}" for what, count in counts.items() if count]


def _data_fields(names: Sequence[str], columns: Columns, id_field: str | None) -> dict[str, str]:
    """For each field of a sentence, its name in the tasks' data."""
    fields = {field: name for name in names if (field := columns.field_of(name)) in _DATA_FIELDS and field}
    listed = ", ".join(map(quoted, names[:20]))
    if "text" not in fields:
        raise Invalid.in_field("rename", f"the tasks' data has no `text`, only {listed}; map one, as in 'source:text'")
    if id_field:
        if not (named := [name for name in names if name_key(name) == name_key(id_field)]):
            raise Invalid.in_field("id_field", f"the tasks' data has no {quoted(id_field)}, only {listed}")
        fields["id"] = named[0]
    return fields


def _refuse_addresses(upload: Upload, sentence: Record) -> None:
    for field in ("text", "reference"):
        if isinstance(cell := sentence.cells.get(field), str) and _ADDRESS.fullmatch(cell.strip()):
            detail = (
                f'{quoted(cell)} is the address of a text, not the text: with `valueType="url"`, Label Studio leaves '
                "the text out of its export; put each file's text in place of its address"
            )
            upload.refuse(sentence, field, detail)


def _add_work(upload: Upload, sentence: Record, text: MarkedText, annotation: Annotation, controls: Controls) -> None:
    """Adds the annotation's clicks, translation and grade, as far as it has them."""
    values = controls.values(annotation)
    cells: dict[str, object] = {"translator": annotation.translator, "sentence": sentence.cells["id"], "grader": GRADER}
    names = {"translator": "completed_by", "sentence": sentence.names.get("id", "id")}
    names |= {"text" if field == "translation" else field: name for field, name in controls.names.items()}
    work = Record(sentence.row, cells, names)
    for field in ("unknown", "text", *GRADE_FIELDS):
        given = values.get("translation" if field == "text" else field, [])
        try:
            if field == "unknown" and field in names:
                cells[field] = text.marked_words(given)
            elif (answer := _answer(given)) is not None:
                cells[field] = answer
        except ValueError as error:
            upload.refuse(work, field, str(error))

    if "unknown" in cells:
        upload.add("clicks", work)
    if "text" in cells:
        upload.add("translations", work)
    if work.has_any(JUDGEMENTS):
        upload.add("grades", work)


def _answer(values: Sequence[Mapping[str, Any]]) -> object:
    """A control's one answer, or None if it has none."""
    given = [value[key] for value in values for key in ANSWER_KEYS if key in value]
    answers = [answer for each in given for answer in (each if isinstance(each, list) else [each])]
    # A nested choice is its whole path.
    answers = [answer[-1] if isinstance(answer, list) and answer else answer for answer in answers]
    answers = [answer for answer in answers if answer is not None and str(answer).strip()]
    if len(answers) > 1:
        raise ValueError(f"the annotation has {len(answers)} answers, where one is expected")
    return answers[0] if answers else None
