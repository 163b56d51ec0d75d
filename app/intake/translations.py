"""Checking, storing and deleting translations."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from functools import partial

from sqlalchemy import delete, select, update

from app.crowd.findings import Inspector, sources_of
from app.crowd.ids import find_pair
from app.crowd.schemas import TranslationItem
from app.crowd.task_leases import forget_texts
from app.crowd.verdicts import PairPks
from app.db import tables
from app.db.database import Database
from app.db.lookups import rows_with_keys
from app.db.scope import Scope
from app.errors import Conflict, Fault
from app.intake.upsert import PAIR_KEY, Change, Upsert, Values, pair_values
from app.orders.assignments import accepted_ungraded_among, leases_refusing_errors, write_off_translation
from app.orders.settling import settle
from app.ranking.training import request_training
from app.runtime.fields import Counts

_DEFAULTS: Values = {"text": None, "signals": {}, "failed_checks": None, "measures": None}
_CHECKED_AT_ONCE = 1_000


def save_translations(scope: Scope, items: Sequence[TranslationItem]) -> Counts:
    """Checks and stores the batch, which pays the leases that it fulfils.

    Raises Invalid for an error in a text whose order refuses those, and Conflict if it would replace a judged text.
    """
    return store_translations(scope, pair_values(scope, items), Inspector(scope))


def store_translations(scope: Scope, rows: Sequence[Values | list[Fault]], inspector: Inspector) -> Counts:
    """The same for rows that name their translator and sentence by `pk`."""
    upsert = Upsert(scope, tables.Translation, PAIR_KEY, _DEFAULTS, rows, partial(_inspect, scope, inspector))
    changes = upsert.changes
    if replaced := {_pair(change): change.position for change in changes if change.replaces_text("text")}:
        Conflict.raise_any(_judged_already(scope, replaced))
    if changes:
        Conflict.raise_any(_at_odds_with_spans(scope, {_pair(change): change for change in changes}))
        request_training(scope)
    if rewritten := [change.after["pk"] for change in changes if change.alters("text")]:
        forget_texts(scope, "text_changed", scope.among(tables.GradingTask.translation_pk, rewritten))
    counts = upsert.apply()
    settle(scope, {change.after["sentence_pk"] for change in changes})
    return counts


def delete_translation(scope: Scope, translator: str, sentence: str) -> None:
    """Deletes the translation with its grades, which would otherwise pass to whatever text was posted next."""
    translation = find_pair(scope, tables.Translation, translator, sentence)
    pair = {"translator_pk": translation.translator_pk, "sentence_pk": translation.sentence_pk}
    scope.session.execute(delete(tables.Grade).filter_by(**pair))
    request_training(scope, [translation.translator_pk])
    forget_texts(scope, "deleted", tables.GradingTask.translation_pk == translation.pk)
    scope.session.delete(translation)
    write_off_translation(scope, **pair)
    settle(scope, [translation.sentence_pk])


def is_judged(scope: Scope, pair: PairPks) -> bool:
    """Whether the translation has been graded or accepted, so that its text can no longer be replaced."""
    return any(_judged_already(scope, {pair: 0}))


def check_old_translations(database: Database) -> datetime | None:
    """Stores the checks of some translations that have none, as after an upgrade. Until then they are checked whenever
    they are read. Returns the time, if there may be more."""
    table = tables.Translation
    with database.reading() as session:
        project_pk = session.scalar(select(table.project_pk).where(table.failed_checks.is_(None)).limit(1))
    if project_pk is None:
        return None
    with database.writing() as session:
        if scope := Scope.open(session, project_pk, lock=True):
            rows = session.scalars(scope.rows(table, failed_checks=None).limit(_CHECKED_AT_ONCE)).all()
            sources, inspector = sources_of(scope, {row.sentence_pk for row in rows}), Inspector(scope)
            session.execute(
                update(table),
                [
                    {
                        "pk": row.pk,
                        "updated_at": row.updated_at,
                        **inspector.inspect(sources[row.sentence_pk], row.text)._asdict(),
                    }
                    for row in rows
                ],
            )
    return tables.now()


def _inspect(scope: Scope, inspector: Inspector, changes: list[Change]) -> Iterator[Fault]:
    """Adds the checks' columns to each new text, and yields a fault for each error that an order refuses."""
    new = [change for change in changes if not change.before or change.before["text"] != change.after["text"]]
    sources, with_error = sources_of(scope, {change.after["sentence_pk"] for change in new}), {}
    for change in sorted(new, key=lambda change: change.after["sentence_pk"]):
        inspection = inspector.inspect(sources[change.after["sentence_pk"]], change.after["text"])
        change.after.update(inspection._asdict())
        if "error" in inspection.severities(scope.project).values():
            with_error[_pair(change)] = change
    for pair in leases_refusing_errors(scope, with_error) if with_error else ():
        position, _, translation = with_error[pair]
        for finding in inspector.findings(sources[translation["sentence_pk"]], translation["text"]):
            if finding.severity == "error":
                yield Fault(item=position, field="text", detail=finding.detail, check=finding.check)


def _pair(change: Change) -> PairPks:
    return change.after["translator_pk"], change.after["sentence_pk"]


def _judged_already(scope: Scope, positions: Mapping[PairPks, int]) -> Iterator[Fault]:
    """Yields a fault for each pair that is graded or accepted: a judgement must not pass to another text."""
    causes = dict.fromkeys(accepted_ungraded_among(scope, positions), "an order has accepted this translation")
    for grade in rows_with_keys(scope, tables.Grade, PAIR_KEY, (), positions):
        causes[grade.translator_pk, grade.sentence_pk] = "this translation has been graded"
    for pair, cause in causes.items():
        yield Fault(
            item=positions[pair], field="text", detail=f"{cause}, so its text cannot be replaced; delete it first"
        )


def _at_odds_with_spans(scope: Scope, changes: Mapping[PairPks, Change]) -> Iterator[Fault]:
    """Returns a fault for each text that its error spans would not fit. Even another encoding of the same accents
    shifts them, and a grade may have come before the text."""
    details = {}
    for grade in rows_with_keys(scope, tables.Grade, PAIR_KEY, ("errors",), changes):
        change = changes[grade.translator_pk, grade.sentence_pk]
        if grade.errors and change.alters("text"):
            details[change.position] = "errors are marked in this text, so it cannot change"
        elif any(span["end"] > len(change.after["text"]) for span in grade.errors or ()):
            details[change.position] = "a grader has marked errors past the end of this text"
    return (Fault(item=position, field="text", detail=detail) for position, detail in details.items())
