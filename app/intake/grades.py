"""Storing and deleting grades."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from sqlalchemy import select

from app.crowd.findings import Inspector, sources_of
from app.crowd.grade_schemas import DEFAULT_GRADER, JUDGEMENTS, GradeChanges, GradeItem
from app.crowd.ids import find_pair
from app.crowd.task_leases import follow_verdicts
from app.db import tables
from app.db.scope import Scope
from app.errors import Fault
from app.intake.graders import add_missing_graders
from app.intake.reviews import check_review
from app.intake.upsert import PAIR_KEY, Change, Upsert, Values, pair_values
from app.orders.settling import settle
from app.ranking.training import request_training
from app.runtime.fields import Counts

_DEFAULTS: Values = dict.fromkeys([*GradeChanges.model_fields, "corrected_at"]) | {"overrules": False}


def save_grades(scope: Scope, items: Sequence[GradeItem]) -> Counts:
    """Stores the batch, which pays the graders' leases that it fulfils. Orders then follow the new verdicts."""
    named = [item.model_copy(update={"grader": item.grader or DEFAULT_GRADER}) for item in items]
    rows = [
        [_without_judgement(position)] if isinstance(row, dict) and row.keys().isdisjoint(_DEFAULTS) else row
        for position, row in enumerate(pair_values(scope, named))
    ]
    upsert = Upsert(scope, tables.Grade, (*PAIR_KEY, "grader"), _DEFAULTS, rows, partial(_check, scope))
    changes = upsert.changes
    if changes:
        add_missing_graders(scope, (change.after["grader"] for change in changes))
        request_training(scope, {change.after["translator_pk"] for change in changes})
    counts, sentence_pks = upsert.apply(), {change.after["sentence_pk"] for change in changes}
    follow_verdicts(scope, sentence_pks)
    settle(scope, sentence_pks)
    return counts


def delete_grade(scope: Scope, translator: str, sentence: str, grader: str) -> None:
    """Deletes one grader's grade. Orders then follow the verdict of the others."""
    grade = find_pair(scope, tables.Grade, translator, sentence, grader=grader)
    request_training(scope, [grade.translator_pk])
    scope.session.delete(grade)
    follow_verdicts(scope, [grade.sentence_pk])
    settle(scope, [grade.sentence_pk])


def _check(scope: Scope, changes: list[Change]) -> Iterator[Fault]:
    emptied = (position for position, _, grade in changes if all(grade[field] is None for field in JUDGEMENTS))
    undecided = (
        Fault(item=position, field="overrules", detail="needs a verdict: `acceptable` or `score`")
        for position, _, grade in changes
        if grade["overrules"] and grade["acceptable"] is None and grade["score"] is None
    )
    return chain(map(_without_judgement, emptied), undecided, _check_reviews(scope, changes))


def _check_reviews(scope: Scope, changes: list[Change]) -> Iterator[Fault]:
    """Yields the faults of the spans and corrections that are new, and dates each such correction."""
    reviews = [(change, new) for change in changes if (new := _new_review(change))]
    if not reviews:
        return
    pairs = {change.position: (change.after["translator_pk"], change.after["sentence_pk"]) for change, _ in reviews}
    columns = [tables.Translation.translator_pk, tables.Translation.sentence_pk]
    stored = select(*columns, tables.Translation.text).where(scope.keys_among(columns, set(pairs.values())))
    texts = {(row.translator_pk, row.sentence_pk): row.text for row in scope.session.execute(stored)}
    sources, inspector = sources_of(scope, {pk for _, pk in pairs.values()}), Inspector(scope)
    time = tables.now()
    for (position, _, grade), review in reviews:
        yield from check_review(review, sources[grade["sentence_pk"]], texts.get(pairs[position]), inspector, position)
        if "correction" in review:
            grade.update(correction=review["correction"], corrected_at=review["correction"] and time)


def _new_review(change: Change) -> dict[str, object]:
    before = change.before or _DEFAULTS
    return {part: change.after[part] for part in ("errors", "correction") if change.after[part] != before[part]}


def _without_judgement(position: int) -> Fault:
    return Fault(item=position, field="acceptable", detail=f"a grade needs at least one of {', '.join(JUDGEMENTS)}")
