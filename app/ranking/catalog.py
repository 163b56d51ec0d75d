"""The models that a project can choose, by name."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from app.db.tables import Project
from app.models.auto import AutoModel, fit_auto
from app.models.base import Fit, Model
from app.models.evidence import Evidence
from app.models.vktqp import Vktqp, fit_vktqp

Progress = Callable[[float], None]


class Kind(NamedTuple):
    untrained: Callable[[], Model]
    restore: Callable[[dict[str, Any]], Model]
    fit: Callable[[Evidence, Project, Progress], Fit[Model]]
    reads_tests_and_texts: bool


def _vktqp(dependent: bool) -> Kind:
    def fit(evidence: Evidence, project: Project, progress: Progress) -> Fit[Model]:
        return fit_vktqp(
            evidence,
            dependent=dependent,
            vocabulary_precision=project.vocabulary_precision,
            translation_precision=project.translation_precision,
            progress=progress,
        )

    return Kind(partial(Vktqp.untrained, dependent), Vktqp.from_parameters, fit, reads_tests_and_texts=False)


def _fit_auto(evidence: Evidence, _: Project, progress: Progress) -> Fit[Model]:
    return fit_auto(evidence, progress=progress)


KINDS = {
    "auto": Kind(AutoModel.untrained, AutoModel.from_parameters, _fit_auto, reads_tests_and_texts=True),
    "vktqp-d": _vktqp(dependent=True),
    "vktqp-i": _vktqp(dependent=False),
}
