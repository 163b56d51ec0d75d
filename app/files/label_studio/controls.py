"""Tells which of an export's results hold which field. The export lacks the labelling config that would say so."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from app.crowd.grade_schemas import JUDGEMENTS
from app.errors import quoted
from app.files.label_studio.export import Annotation, Result, Task
from app.files.reading.columns import Columns, name_key

GRADE_FIELDS = (*JUDGEMENTS, "comment", "correction")
CONTROL_FIELDS = ("unknown", "translation", *GRADE_FIELDS)

_FIELD_BY_TYPE = {"labels": "unknown", "textarea": "translation", "rating": "score"}
_LABELS_IN_NOTICE = 12


class _Signs(NamedTuple):
    """That an object shows the sentence, the surest first."""

    is_named_as_text: bool
    is_named_as_no_data: bool
    has_spans_of_text: int
    """1 if most of its spans quote words of the sentence, -1 if most do not, and otherwise 0."""
    is_asked_about: bool

    @property
    def rule_it_out(self) -> bool:
        return not (self.is_named_as_text or self.is_named_as_no_data or self.has_spans_of_text > 0)


class Controls:
    """Each field's control: the one with its name, or else the only one of its type that is for the whole sentence."""

    def __init__(self, tasks: Collection[Task], text_field: str, columns: Columns, labels: Sequence[str]) -> None:
        self._columns, self._notices = columns, list[str]()
        self._passed_over = Counter[str]()
        results = [result for task in tasks for result in task.results if result.from_name]
        self._other_objects = _other_objects(tasks, text_field, columns)
        self._labels = set(map(name_key, labels))
        self.names = self._named(results)
        """By field."""
        self._add_by_type(results)
        self._choose_labels([each for each in results if each.from_name == self.names.get("unknown")])
        self._fields = {name: field for field, name in self.names.items()}

    @property
    def notices(self) -> list[str]:
        return [*self._notices, *(f"{what}: {count:,}" for what, count in self._passed_over.items())]

    def values(self, annotation: Annotation) -> Mapping[str, list[dict[str, Any]]]:
        """By field, the values of the annotation's results. Those that are for something else count in a notice."""
        values = defaultdict(list)
        for result in annotation.result or ():
            if field := self._fields.get(result.from_name or ""):
                if notice := self._why_not(field, result):
                    self._passed_over[notice] += 1
                else:
                    values[field].append(result.value)
        return values

    def _why_not(self, field: str, result: Result) -> str | None:
        name = result.from_name or ""
        if result.is_per_region and field != "unknown":
            return f"answers of {quoted(name)} that are about one region were passed over"
        if self._is_for_another_object(result):
            return (
                f"answers of {quoted(name)} were passed over, since they are for {quoted(result.to_name or '')} and "
                f"not the sentence, unless `rename` says {quoted(f'{name}:{field}')}"
            )
        if field == "unknown" and self._labels and not self._has_label(result):
            return "spans with another label than that of unknown words were passed over"
        return None

    def _is_for_another_object(self, result: Result) -> bool:
        return result.to_name in self._other_objects and not self._columns.is_renamed(result.from_name or "")

    def _has_label(self, result: Result) -> bool:
        return not self._labels.isdisjoint(map(name_key, result.labels))

    def _named(self, results: Iterable[Result]) -> dict[str, str]:
        names = dict.fromkeys(result.from_name or "" for result in results)
        return {field: name for name in names if (field := self._columns.field_of(name)) in CONTROL_FIELDS and field}

    def _add_by_type(self, results: Sequence[Result]) -> None:
        for type_, field in _FIELD_BY_TYPE.items():
            alike = {each.from_name for each in results if each.type == type_ and not self._why_not(field, each)}
            name = alike.pop() if len(alike) == 1 else None
            if (
                name
                and field not in self.names
                and not (self._columns.field_of(name) or self._columns.is_renamed(name))
            ):
                self.names[field] = name
                self._notices.append(f"the control {quoted(name)} was read as `{field}`; `rename` can change that")

    def _choose_labels(self, spans: Sequence[Result]) -> None:
        """Settles which labels mean an unknown word, and whether the export has clicks at all."""
        spans = [each for each in spans if not self._is_for_another_object(each)]
        used = {name_key(label): label for span in spans for label in span.labels}
        listed = ", ".join(map(quoted, sorted(used.values())[:_LABELS_IN_NOTICE]))
        self._labels = self._labels or used.keys() & {"unknown"} or {key for key in used if "unknown" in key}
        if not self._labels and len(used) > 1:
            del self.names["unknown"]
            self._notices.append(
                f"there are no clicks, since the spans have several labels: {listed}; "
                "set `unknown_label` to the one for unknown words"
            )
        elif not self._labels and used:
            self._notices.append(f"spans with the label {listed} were read as unknown words; see `unknown_label`")
        elif not any(not self._labels or self._has_label(span) for span in spans):
            self._without_marked_words(f" with that label, only with {listed}" if used else "")

    def _without_marked_words(self, detail: str) -> None:
        """Only the caller can say that people were asked, and knew every word."""
        name = self.names.pop("unknown", "unknown")
        if self._columns.is_renamed(name) and self._columns.field_of(name):
            self.names["unknown"] = name
        else:
            self._notices.append(
                f"no word is marked{detail}, so there are no clicks; "
                f"if all were known, set `rename` to {quoted(f'{name}:unknown')}"
            )


def _other_objects(tasks: Collection[Task], text_field: str, columns: Columns) -> set[str]:
    """The objects that show something other than the sentence, by their names and by the words marked in them."""
    data_names = set(map(name_key, {name for task in tasks for name in task.data}))
    found_in_text, controls = Counter[str](), defaultdict[str, set[str]](set)
    for task in tasks:
        text = str(task.data.get(text_field))
        for result in task.results:
            if result.to_name and result.from_name:
                controls[result.to_name].add(result.from_name)
                if result.type == "labels" and isinstance(shown := result.value.get("text"), str):
                    found_in_text[result.to_name] += 1 if shown.partition("\\n")[0].strip() in text else -1

    # A rating may be for another control, such as the text area of the translation.
    signs = {
        name: _Signs(
            is_named_as_text=name_key(name) == name_key(text_field),
            is_named_as_no_data=name_key(name) not in data_names,
            has_spans_of_text=max(-1, min(found_in_text[name], 1)),
            is_asked_about=not {"unknown", "translation"}.isdisjoint(map(columns.field_of, controls[name])),
        )
        for name in controls.keys() - set().union(*controls.values())
    }
    best = max(signs.values(), default=None)
    return {name for name, own in signs.items() if own != best or own.rule_it_out}
