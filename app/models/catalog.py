"""The models that a project can choose. Nothing outside a model's own package and this file names one."""

from typing import TYPE_CHECKING, Literal

from app.models import auto, vktqp

MODELS = {kind.name: kind for kind in (auto.AUTO, vktqp.DEPENDENT, vktqp.INDEPENDENT)}
DEFAULT_MODEL = auto.AUTO.name

if TYPE_CHECKING:
    ModelName = str
else:
    ModelName = Literal[tuple(MODELS)]
