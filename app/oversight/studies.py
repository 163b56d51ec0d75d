"""The latest experiment and evaluation, cut to a size that does not grow with the crowd, and what each shows."""

from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import defer

from app.db.cache import cache_of
from app.db.scope import Scope
from app.db.tables import Job
from app.experiments.schemas import Experiment
from app.metrics.catalog import METRICS
from app.models.experiment.results import ModelScore
from app.numeric.intervals import correlation_interval
from app.oversight.schemas import Conclusion, LatestEvaluation, LatestExperiment
from app.runtime.jobs.schemas import JobKind, JobSummary
from app.scoring.evaluation.schemas import Evaluation
from app.text.plain_words import counted, percent, very_likely

_RATINGS = ("human_mean", "adequacy", "fluency", "score", "acceptable", "rating", "mqm")
_CLOSE_FROM, _FEWEST_TRANSLATIONS = 0.7, 5


def latest_experiment(scope: Scope) -> LatestExperiment:
    job, result = _newest(scope, "experiment", status="succeeded"), None
    if job:
        result = cache_of(scope.session).get(("experiment", job.pk), lambda: _without_plots(job.result or {}))
    conclusion = _of_experiment(scope, result)
    return LatestExperiment(**dict(conclusion), **_progress(scope, "experiment", job), result=result)


def latest_evaluation(scope: Scope, translators: int) -> LatestEvaluation:
    job = _newest(scope, "evaluation", status="succeeded")
    result = _sampled(job.result or {}, translators) if job else None
    return LatestEvaluation(**dict(_of_evaluation(result)), **_progress(scope, "evaluation", job), result=result)


def learning_curve(experiment: Experiment | None, model: str) -> list[tuple[int, ModelScore]]:
    """Returns the model's score at each number of grades, from the fewest."""
    columns = experiment.columns if experiment else []
    scores = {column.grades: score for column in columns for score in column.scores if score.model == model}
    return sorted(scores.items())


def _newest(scope: Scope, kind: JobKind, **equal: str) -> Job | None:
    jobs = select(Job).where(scope.owns(Job)).filter_by(kind=kind, **equal).options(defer(Job.result))
    return scope.session.scalar(jobs.order_by(Job.pk.desc()).limit(1))


def _progress(scope: Scope, kind: JobKind, succeeded: Job | None) -> dict[str, Any]:
    newest = _newest(scope, kind)
    return {"job": newest and JobSummary.model_validate(newest), "finished_at": succeeded and succeeded.finished_at}


def _without_plots(result: dict[str, Any]) -> Experiment:
    return Experiment.model_validate(result | {"columns": [each | {"ability_plots": []} for each in result["columns"]]})


def _sampled(result: dict[str, Any], size: int) -> Evaluation:
    """The translators come by rank, so those at even steps stand for all."""
    people = result["translators"]
    count = min(size, len(people))
    sample = [people[place * len(people) // count] | {"domains": []} for place in range(count)]
    correlations = result["correlations"] | {"across_domains": [], "across_domains_by_translator": {}}
    cut = {"translators": sample, "comparisons": [], "domains": [], "correlations": correlations}
    return Evaluation.model_validate(result | cut)


def _of_experiment(scope: Scope, experiment: Experiment | None) -> Conclusion:
    if not (experiment and (curve := learning_curve(experiment, scope.project.model))):
        needs = "It replays the past, and needs sentences on which several translators have been graded."
        return Conclusion(headline="No experiment has tested this project's model", details=[needs])
    grades, score = curve[-1]
    span = very_likely(score.interval)
    if score.interval.low > 0:
        headline = f"The model would have saved {percent(score.cost_reduction)} of the requests, {span}"
    else:
        headline = f"No saving is proven: {percent(score.cost_reduction)} of the requests, {span}"
    tested = (
        f"That is against asking people at random. It learnt from {counted(grades, 'grade')}, and was tested on "
        f"{counted(experiment.test_translations, 'translation')} whose grades it had not seen."
    )
    return Conclusion(headline=headline, details=[tested])


def _of_evaluation(evaluation: Evaluation | None) -> Conclusion:
    """Goes by the low end of the best correlation's interval, so that a few lucky points prove nothing."""
    pairs = evaluation.correlations.across_segments if evaluation else []
    for rating in _RATINGS:
        agreements = [
            (each.pearson.value * (1 if METRICS[metric].higher_is_better == (rating != "mqm") else -1), each.n, metric)
            for each in pairs
            if each.pearson and each.n >= _FEWEST_TRANSLATIONS and rating in (each.x, each.y)
            for metric in METRICS
            if metric in (each.x, each.y)
        ]
        if agreements:
            r, count, metric = max(agreements)
            least = correlation_interval(r, count).low
            how = "closely" if least >= _CLOSE_FROM else "only loosely" if least > 0 else "in no way that shows"
            best = f"The best is `{metric}`, with a correlation of {r:.2f} over {count:,} translations."
            return Conclusion(headline=f"Automatic scores follow your graders {how}", details=[best])
    needs = "It needs several graded translations of sentences that have a reference translation."
    return Conclusion(headline="No evaluation has compared automatic scores with your graders", details=[needs])
