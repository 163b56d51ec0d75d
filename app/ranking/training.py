"""Training: how it is asked for, and the job that goes from rows to arrays to a fit to a new model version."""

import time
from collections.abc import Collection
from dataclasses import replace

from sqlalchemy import Update, func, update

from app.db import tables
from app.db.prepared import prepared
from app.db.scope import Scope
from app.models.catalog import MODELS
from app.models.evidence import Evidence
from app.models.subsets import only_verdicts
from app.ranking.evidence import crowd_pks, load_evidence, load_graders, observed_translators
from app.ranking.featurizers import load_featurizer, resources_in_use, store_language_model
from app.ranking.schemas import DataCounts, FeatureNames, ModelVersion
from app.ranking.snapshot import next_revision
from app.ranking.versions import add_people, add_version, prune_versions
from app.runtime.events.service import record_event
from app.runtime.jobs.runs import Run
from app.runtime.jobs.service import debounce_job


def request_training(scope: Scope, translator_pks: Collection[int] = (), *, for_taps: bool = False) -> None:
    """Schedules a training for when the writes pause. Name the translators whose clicks, tests or grades have
    changed, and a model that can will take their evidence in before then."""
    if translator_pks:
        revision = next_revision(scope)
        _stamp(scope, translator_pks, revision, None if for_taps else revision)
    debounce_job(scope, "training")


def train(run: Run) -> ModelVersion:
    """Fits the project's model to all its evidence, and stores it as the latest version."""
    started = time.perf_counter()
    with run.reading() as scope:
        project, kind = scope.project, MODELS[scope.project.model]
        resource_pks = resources_in_use(scope)
        featurizer = load_featurizer(scope, resource_pks)
        translator_pks = crowd_pks(scope)
        everything = kind.reads_tests_and_texts
        evidence = load_evidence(scope, featurizer, translator_pks, word_tests=everything, translations=everything)
        evidence = replace(evidence, graders=load_graders(scope)) if everything else only_verdicts(evidence)
    run.report_progress(0.3)

    fit = kind.fit(evidence, project.hyperparameters, lambda done: run.report_progress(0.3 + 0.65 * done))
    columns = {name: column.tolist() for name, column in fit.abilities.items()}
    known = {
        translator_pks[row]: {name: column[row] for name, column in columns.items()}
        for row in observed_translators(evidence)
    }
    version = tables.ModelVersion(
        name=project.model,
        revision=project.revision,
        resource_pks=resource_pks,
        features=FeatureNames(
            word=featurizer.word_feature_names, sentence=featurizer.sentence_feature_names
        ).model_dump(),
        settings=fit.settings,
        data=_count(evidence, len(known)).model_dump(),
        objective=fit.objective,
        iterations=fit.iterations,
        converged=fit.converged,
        seconds=time.perf_counter() - started,
        parameters=kind.dump(fit.model),
    )

    scope = run.begin_writing()
    store_language_model(scope, resource_pks, featurizer)
    add_version(scope, version)
    add_people(scope, version, tables.Translator, known)
    add_people(scope, version, tables.Grader, fit.graders)
    next_revision(scope)  # So that a snapshot of this version counts as later than any before it.
    prune_versions(scope, run.settings.kept_model_versions)
    record_event(scope, "model.trained", {"version": version.version, "name": version.name})
    return ModelVersion.model_validate(version)


@prepared
def _stamp(scope: Scope, translator_pks: Collection[int], revision: int, without_taps: int | None) -> Update:
    person = tables.Translator
    changed = update(person).where(scope.among(person.pk, translator_pks))
    return changed.values(
        revision=revision,
        evidence_revision=revision,
        revision_without_taps=func.coalesce(without_taps, person.revision_without_taps),
        updated_at=person.updated_at,
    )


def _count(evidence: Evidence, translators: int) -> DataCounts:
    return DataCounts(
        translators=translators,
        sentences=len(evidence.sentences),
        words=len(evidence.vocabulary.words),
        clicks=len(evidence.clicks.translator),
        word_tests=len(evidence.word_tests.translator),
        translations=len(evidence.translations.translator),
        verdicts=len(evidence.verdicts.translator),
    )
