"""What a crowd platform's results hold besides answers: placeholders, work that awaits review, and unused columns."""

from collections.abc import Collection, Mapping

from app.crowd.grade_schemas import JUDGEMENTS
from app.files import kinds
from app.files.reading.cells import holds_text
from app.files.reading.table import Record, Table

_ANSWERS: dict[kinds.Collection, Collection[str]] = {
    "translations": ["text"],
    "machine-translations": ["text"],
    "grades": JUDGEMENTS,
}
# Of Mechanical Turk and of Toloka.
_ANSWER_PREFIXES = ("answer.", "output:")
# The statuses of Mechanical Turk, Toloka and Prolific that are no verdict, and Prodigy's answer of that kind.
_UNDECIDED = frozenset(
    ["submitted", "active", "skipped", "expired", "awaiting review", "returned", "timed-out", "ignore"]
)


def leave_out_unanswered(table: Table, collection: kinds.Collection, numbered: Collection[str]) -> None:
    """Empties the placeholders, and drops the records that have no answer, where other files would be refused for them.

    `numbered` are the fields that each group of columns has for itself.
    """
    answers, kept, unanswered = _ANSWERS.get(collection, ()), list[Record](), list[Record]()
    for record in table.records:
        emptied = {field: "" for field, cell in record.cells.items() if _is_placeholder(field, cell, record.names)}
        record.cells.update(emptied)
        # A batch's last task may have fewer sentences than the others.
        if record.group is not None and not record.has_any(numbered):
            continue
        is_unanswered = answers and not record.has_any(answers) and _is_result(record, answers, emptied)
        (unanswered if is_unanswered else kept).append(record)
    table.records = kept
    if unanswered:
        lacking = "verdict or rating" if collection == "grades" else "text"
        table.notices.append(
            f"results with no {lacking} were passed over: {len(unanswered):,}; the first is in row {unanswered[0].row}"
        )


def _is_placeholder(field: str, cell: object, names: Mapping[str, str]) -> bool:
    if field == "acceptable" and isinstance(cell, str) and cell.strip().lower().replace("_", " ") in _UNDECIDED:
        return True
    # Mechanical Turk writes this for an answer that was left blank. In another column it may be a format string.
    if cell == "{}":
        return _is_answer_column(names.get(field, "")) if holds_text(field) else field != "signals"
    return cell == {} and field != "signals"


def _is_result(record: Record, answers: Collection[str], emptied: Collection[str]) -> bool:
    return record.group is not None or any(
        field in emptied or _is_answer_column(record.names.get(field, "")) for field in answers
    )


def _is_answer_column(name: str) -> bool:
    return name.lower().startswith(_ANSWER_PREFIXES)
