"""The default model. docs/model.md gives the method and the reasons for it."""

from app.models.auto.fit import fit_auto
from app.models.auto.model import AutoModel
from app.models.auto.similarity import with_similarities
from app.models.auto.upgrades import from_format_1, from_format_2, from_format_3
from app.models.base import ModelKind

__all__ = ["AUTO", "AutoModel", "fit_auto"]

AUTO = ModelKind(
    name="auto",
    summary="uses all the evidence. It gives intervals, reasons and flags, and takes in new evidence at once",
    untrained=AutoModel.untrained,
    fit=lambda evidence, _, progress: fit_auto(evidence, progress=progress),
    restore=AutoModel.from_parameters,
    upgrades=[from_format_1, from_format_2, from_format_3],
    prepare=with_similarities,
)
