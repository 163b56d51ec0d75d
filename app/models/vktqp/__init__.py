"""VKTQP-I and VKTQP-D (Ehara et al. 2016), described in docs/vktqp.md."""

from app.models.vktqp.fit import fit_vktqp
from app.models.vktqp.model import Vktqp

__all__ = ["Vktqp", "fit_vktqp"]
