"""Who is under suspicion, and for what."""

from typing import Literal, NamedTuple

import numpy as np

from app.db.scope import Scope
from app.db.tables import Grader
from app.models.base import Flag, GraderFlag
from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.ranking.graders import profiles_of
from app.ranking.snapshot import current_snapshot
from app.ranking.versions import active_model

MANY_ERRORS = 0.3
"""The share of someone's translations with an error from which they are pointed out."""

Suspicion = Literal[Flag, GraderFlag, "many_errors"]


class Roster(NamedTuple):
    """All the people of one role, with a row for each in every array."""

    pks: IntArray
    ids: list[str]
    active: BoolArray
    merit: FloatArray
    """A translator's ability or a grader's reliability; NaN where the model knows nothing of them."""
    flags: dict[str, BoolArray]

    @property
    def flagged(self) -> BoolArray:
        return np.asarray(np.any([np.zeros_like(self.active), *self.flags.values()], axis=0))

    def flags_of(self, row: int) -> list[str]:
        return [flag for flag, raised in self.flags.items() if raised[row]]


def translators_roster(scope: Scope) -> Roster:
    snapshot = current_snapshot(scope)
    merit = np.where(snapshot.known, snapshot.abilities["translation_ability"], np.nan)
    careless = snapshot.loaded.model.error_shares(snapshot.abilities) >= MANY_ERRORS
    flags = dict([*snapshot.flags.items(), ("many_errors", careless)])
    return Roster(snapshot.pks, snapshot.ids, snapshot.active, merit, flags)


def graders_roster(scope: Scope) -> Roster:
    graders = scope.all(Grader)
    profiles = profiles_of(scope, graders).values()
    return Roster(
        np.array([grader.pk for grader in graders], dtype=np.int64),
        [grader.id for grader in graders],
        np.array([grader.active for grader in graders], dtype=np.bool_),
        np.array([None if each.comparable is None else each.reliability for each in profiles], dtype=np.float64),
        {"unreliable": np.array(["unreliable" in profile.flags for profile in profiles], dtype=np.bool_)},
    )


def flagged_graders(scope: Scope) -> list[str]:
    """Returns the ids of those who are flagged, without reading the rest."""
    loaded = active_model(scope)
    raised = [pk for pk, row in loaded.graders.items() if loaded.model.grader_profile(row).flags]
    graders = scope.session.scalars(scope.rows(Grader).where(scope.among(Grader.pk, raised)))
    return [id_ for id_, profile in profiles_of(scope, graders).items() if profile.flags]
