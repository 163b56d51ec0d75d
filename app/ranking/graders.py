"""What the active model makes of each grader."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from sqlalchemy import case, func, select

from app.crowd.grader_schemas import AttentionChecks, Grader, GraderQuery
from app.crowd.reads import find_grader
from app.db import tables
from app.db.scope import Scope
from app.db.tables import Grade, GradingTask
from app.models.base import GraderProfile
from app.ranking.versions import active_model
from app.runtime.fields import Page
from app.runtime.paging import read_page


def list_graders(scope: Scope, query: GraderQuery) -> Page[Grader]:
    rows = scope.rows(tables.Grader, **query.filters())
    return read_page(scope.session, rows, query, lambda found: present_graders(scope, found))


def read_grader(scope: Scope, id_: str) -> Grader:
    return present_graders(scope, [find_grader(scope, id_)])[0]


def profiles_of(scope: Scope, graders: Iterable[tables.Grader]) -> dict[str, GraderProfile]:
    """Returns each grader's profile by id. A flag that is cleared goes at once, before the next training."""
    loaded, profiles = active_model(scope), {}
    for grader in graders:
        profile = loaded.model.grader_profile(loaded.graders.get(grader.pk))
        standing = [flag for flag in profile.flags if not grader.trusted and flag not in grader.cleared_flags]
        profiles[grader.id] = profile._replace(flags=standing)
    return profiles


def vote_weights(scope: Scope, graders: Sequence[tables.Grader]) -> dict[str, float]:
    """Returns, by id, what each one's verdict counts for where verdicts are weighed by reliability."""
    profiles = profiles_of(scope, graders)
    return {grader.id: _weight(grader, profiles[grader.id]) for grader in graders}


def present_graders(scope: Scope, graders: Sequence[tables.Grader]) -> list[Grader]:
    profiles = profiles_of(scope, graders)
    totals = _totals(scope, list(profiles))
    return [
        Grader.model_validate(
            vars(grader)
            | profiles[grader.id]._asdict()
            | {name: totals[grader.id][name] for name in ("grades", "tasks_done", "earned")}
            | {"attention_checks": AttentionChecks(**{name: totals[grader.id][name] for name in ("passed", "failed")})}
        )
        for grader in graders
    ]


def _weight(grader: tables.Grader, profile: GraderProfile) -> float:
    if profile.flags:
        return 0.0
    # The reliability of someone who has just been cleared is still the one that raised the flag.
    return 1.0 if grader.trusted or grader.cleared_flags or profile.reliability is None else profile.reliability


def _totals(scope: Scope, ids: Sequence[str]) -> defaultdict[str, Counter[str]]:
    grades = select(Grade.grader, func.count().label("grades")).where(scope.owns(Grade), scope.among(Grade.grader, ids))
    tasks = select(
        GradingTask.grader,
        func.count().label("tasks_done"),
        func.sum(GradingTask.price).label("earned"),
        func.count(case((GradingTask.passed.is_(True), 1))).label("passed"),
        func.count(case((GradingTask.passed.is_(False), 1))).label("failed"),
    ).where(scope.owns(GradingTask), scope.among(GradingTask.grader, ids), GradingTask.status == "submitted")
    totals = defaultdict[str, Counter[str]](Counter)
    for query in (grades, tasks):
        for row in scope.session.execute(query.group_by("grader")):
            totals[row.grader].update({name: int(value) for name, value in row._asdict().items() if name != "grader"})
    return totals
