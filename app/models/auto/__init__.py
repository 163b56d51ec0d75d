"""The default model. docs/model.md gives the method and the reasons for it."""

from app.models.auto.fit import fit_auto
from app.models.auto.model import AutoModel
from app.models.auto.reasons import Explanation, Profile
from app.models.auto.suggestions import suggest_grades

__all__ = ["AutoModel", "Explanation", "Profile", "fit_auto", "suggest_grades"]
