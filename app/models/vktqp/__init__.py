"""VKTQP-I and VKTQP-D (Ehara et al. 2016), described in docs/vktqp.md."""

from functools import partial

from app.models.base import Fit, Hyperparameters, ModelKind, Progress
from app.models.evidence import Evidence
from app.models.vktqp.fit import fit_grid, fit_vktqp
from app.models.vktqp.model import Vktqp, from_format_1

__all__ = ["DEPENDENT", "INDEPENDENT", "Vktqp", "fit_vktqp"]


def _kind(name: str, summary: str, *, dependent: bool) -> ModelKind:
    def fit(evidence: Evidence, given: Hyperparameters, progress: Progress) -> Fit[Vktqp]:
        return fit_vktqp(
            evidence,
            dependent=dependent,
            vocabulary_precision=given.get("vocabulary_precision"),
            translation_precision=given.get("translation_precision"),
            progress=progress,
        )

    return ModelKind(
        name=name,
        summary=summary,
        untrained=partial(Vktqp.untrained, dependent),
        fit=fit,
        restore=Vktqp.from_parameters,
        upgrades=[from_format_1],
        reads_tests_and_texts=False,
        fit_grid=partial(fit_grid, dependent=dependent),
        plots_abilities=True,
    )


DEPENDENT = _kind("vktqp-d", "is the model of Ehara et al. 2016, which ties ability to vocabulary", dependent=True)
INDEPENDENT = _kind("vktqp-i", "is their variant without that tie", dependent=False)
