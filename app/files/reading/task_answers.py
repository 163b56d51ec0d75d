"""Spreads Mechanical Turk's column `Answer.taskAnswers` over a column for each answer.

A task that is built of Crowd HTML Elements has all its answers in that one cell, as `[{"text1": "…", "text2": "…"}]`.
"""

from collections.abc import Iterable, Sequence
from itertools import islice

from pydantic_core import from_json

from app.errors import Fault, Invalid, TooLarge
from app.files.limits import MAX_CELLS
from app.files.reading.cells import is_blank
from app.files.reading.columns import name_key

TASK_ANSWERS = "answer.taskanswers"


def with_answer_columns(
    rows: Iterable[Sequence[object]], header_row: int, names: Sequence[str]
) -> tuple[list[Sequence[object]], list[str]]:
    """The rows and the header's names, with `Answer.text1` and the like put first, unless the file has them too."""
    keys = list(map(name_key, names))
    position, table = keys.index(TASK_ANSWERS), list(rows)
    answers = {
        number: _answers(row[position], number, names[position])
        for number, row in islice(enumerate(table, start=1), header_row, None)
        if position < len(row) and not is_blank(row[position]) and row[position] != names[position]
    }
    known, named = set(keys), dict.fromkeys(name for each in answers.values() for name in each)
    added = [name for name in named if name_key(name) not in known]
    if len(table) * (len(names) + len(added)) > MAX_CELLS:
        raise TooLarge(f"with a column for each answer, the file has more than the limit of {MAX_CELLS:,} cells")
    for number, row in enumerate(table, start=1):
        given = answers.get(number, {})
        table[number - 1] = [*(given.get(name, "") for name in added), *row]
    return table, [*added, *names]


def _answers(cell: object, row: int, column: str) -> dict[str, object]:
    try:
        parsed = from_json(str(cell))
    except ValueError:
        parsed = None
    match parsed:
        case [dict() as answers] | (dict() as answers):
            return {f"Answer.{name}": _chosen(value) for name, value in answers.items()}
    raise Invalid.of([Fault(row=row, column=column, detail="should be a JSON array of one object, with the answers")])


def _chosen(answer: object) -> object:
    """Radio buttons and check boxes answer with true or false for each choice. This gives the chosen ones."""
    if isinstance(answer, dict) and all(isinstance(is_chosen, bool) for is_chosen in answer.values()):
        # A lone check box has the value `on`.
        return answer["on"] if list(answer) == ["on"] else [choice for choice in answer if answer[choice]]
    return answer
