"""What every ranking model offers, and the form in which a fitted one is stored."""

from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from app.models.evidence import Evidence
from app.numeric.arrays import FloatArray

Abilities = dict[str, FloatArray]
"""The parameters that belong to people: named columns of finite numbers, with a row for each translator."""


class Model(Protocol):
    """The parameters that all translators share. They say nothing of any one person, so erasing a row of `Abilities`
    erases that person."""

    def to_parameters(self) -> dict[str, Any]:
        """Plain JSON, from which `from_parameters` makes the same model."""

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self: ...

    def prior_abilities(self, translator_count: int) -> Abilities:
        """The rows of translators of whom nothing is known."""

    def predict(self, abilities: Abilities, question: Evidence) -> FloatArray:
        """The chance of an acceptable translation, for each sentence of the question (rows) and translator (columns).

        Where the question holds a translator's clicks on a sentence, they count.
        """


M = TypeVar("M", bound=Model, covariant=True)


@dataclass(frozen=True)
class Fit(Generic[M]):
    model: M
    abilities: Abilities
    settings: dict[str, float | str]
    """The hyper-parameters that were used, and how they were chosen."""
    objective: float
    """The negative log posterior, up to a constant."""
    iterations: int
    converged: bool
