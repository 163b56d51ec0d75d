"""Stored translations as callers see them: with their verdicts, findings and chances."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

import numpy as np
from sqlalchemy import select

from app.crowd.findings import findings_on
from app.crowd.ids import find_pair
from app.crowd.reads import translation_rows
from app.crowd.schemas import Translation, TranslationQuery
from app.crowd.verdicts import PairPks, translation_correction, verdicts_on
from app.db import tables
from app.db.scope import Scope
from app.models.base import Assessment
from app.ranking.evidence import load_work_on
from app.ranking.snapshot import current_snapshot
from app.runtime.fields import Page
from app.runtime.paging import read_page

_SENTENCES_AT_ONCE = 2_000


def list_translations(scope: Scope, query: TranslationQuery) -> Page[Translation]:
    return read_page(
        scope.session, translation_rows(scope, query), query, lambda found: present_translations(scope, found)
    )


def read_translation(scope: Scope, translator: str, sentence: str) -> Translation:
    return next(present_translations(scope, [find_pair(scope, tables.Translation, translator, sentence)]))


def export_translations(scope: Scope, translator_pk: int) -> list[Translation]:
    """Returns all of one translator's translations, oldest first."""
    return list(present_translations(scope, scope.all(tables.Translation, translator_pk=translator_pk)))


def assess(scope: Scope, pairs: Collection[PairPks]) -> dict[PairPks, tuple[Assessment, bool]]:
    """Returns the active model's assessment of each of these translations, and whether it has an error.

    It is worked out from what is stored now, so a new rival or grade counts at once.
    """
    wanted, assessed = set(pairs), {}
    sentence_pks = sorted({sentence for _, sentence in wanted})
    for start in range(0, len(sentence_pks), _SENTENCES_AT_ONCE):
        snapshot = current_snapshot(scope)
        work = load_work_on(scope, snapshot.loaded.featurizer, sentence_pks[start : start + _SENTENCES_AT_ONCE])
        texts, graded = work.evidence.translations, work.evidence.grades.translator.tolist()
        counted = [
            snapshot.has_counted(work.translator_pks[k], time) for k, time in zip(graded, work.grade_times, strict=True)
        ]
        abilities = snapshot.abilities_of(snapshot.rows_of(work.translator_pks))
        evidence = replace(work.evidence, fitted_graders=snapshot.loaded.graders)
        assessments = snapshot.loaded.model.assess(abilities, evidence, np.array(counted, dtype=np.bool_))
        for k, s, assessment, has_error in zip(
            texts.translator.tolist(), texts.sentence.tolist(), assessments, texts.has_error.tolist(), strict=True
        ):
            if (pair := (work.translator_pks[k], work.sentence_pks[s])) in wanted:
                assessed[pair] = assessment, has_error
    return assessed


def present_translations(scope: Scope, rows: Sequence[tables.Translation]) -> Iterator[Translation]:
    pairs = [(row.translator_pk, row.sentence_pk) for row in rows]
    decided, assessed = verdicts_on(scope, pairs), assess(scope, pairs)
    shown = scope.among(tables.Translation.pk, [row.pk for row in rows])
    corrections = select(tables.Translation.pk, translation_correction(scope)).where(shown)
    correction = dict(scope.session.execute(corrections).all())
    for row, pair, findings in zip(rows, pairs, findings_on(scope, rows), strict=True):
        by_graders = {"verdict": decided.get(pair), "correction": correction[row.pk]}
        yield Translation.model_validate(vars(row) | assessed[pair][0]._asdict() | by_graders | {"findings": findings})
