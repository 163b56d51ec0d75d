"""The parts of an export that are read: tasks, their annotations, and the results in those."""

from typing import Annotated, Any

from pydantic import BaseModel, ValidationError

from app.errors import Fault, Invalid
from app.files.limits import check_rows
from app.files.reading.lines import parse_json
from app.runtime.fields import either

# Where a region lies in a text or a recording, and in an image.
_REGION_KEYS = frozenset({"start", "x", "points", "rle"})


class Result(BaseModel):
    """One answer in an annotation, such as a marked span, a text or a rating."""

    from_name: str | None = None
    """The control's name. A relation between two regions has none."""
    to_name: str | None = None
    """The name of the object that the control is for, such as a `Text` tag."""
    type: str
    value: dict[str, Any] = {}

    @property
    def is_per_region(self) -> bool:
        """Whether it says something of one marked region, as a control with `perRegion` does."""
        return not self.type.endswith("labels") and not _REGION_KEYS.isdisjoint(self.value)

    @property
    def labels(self) -> list[str]:
        labels = self.value.get("labels") or []
        return list(map(str, labels if isinstance(labels, list) else [labels]))


class User(BaseModel):
    """An annotator, in exports that give more than the id."""

    id: int | str | None


class Annotation(BaseModel):
    """One person's answers to a task. Deleting a user leaves `completed_by` null."""

    completed_by: Annotated[int | str | User, either("should be a user's id")] | None
    result: list[Result] | None
    was_cancelled: bool | None = False
    updated_at: str | None = None

    @property
    def translator(self) -> str | None:
        id_ = self.completed_by.id if isinstance(self.completed_by, User) else self.completed_by
        return None if id_ is None else str(id_)

    @property
    def why_unread(self) -> str | None:
        """What kind of annotation it is, if it says nothing of a known person's words or work."""
        if self.was_cancelled:
            return "skipped annotations"
        if self.translator is None:
            return "annotations by a deleted user (`completed_by` is null)"
        return "annotations whose `result` is null" if self.result is None else None


class Task(BaseModel):
    """A sentence's data and its annotations."""

    id: Annotated[int | str, either("should be a number or a text")]
    data: dict[str, Any]
    annotations: list[Annotation] | None = None

    @property
    def results(self) -> list[Result]:
        return [result for each in self.annotations or () for result in each.result or ()]

    def latest_per_person(self) -> list[Annotation]:
        done = (each for each in self.annotations or () if not each.why_unread)
        return list({each.translator: each for each in sorted(done, key=lambda each: each.updated_at or "")}.values())


def read_tasks(text: str, faults: list[Fault]) -> dict[int, Task]:
    """The valid tasks by their place in the export, from 1. The others are added to `faults`."""
    export = parse_json(text)
    if not isinstance(export, list) or (export and not (isinstance(export[0], dict) and "data" in export[0])):
        raise Invalid("the file is not a list of tasks with `data`; in Label Studio, export as JSON, not JSON-MIN")
    check_rows(len(export))
    tasks = {}
    for row, task in enumerate(export, start=1):
        try:
            tasks[row] = Task.model_validate(task)
        except ValidationError as error:
            fault = Fault.from_validation(first := error.errors()[0], first["loc"])
            faults.append(fault.model_copy(update={"row": row, "column": fault.field}))
    return tasks
