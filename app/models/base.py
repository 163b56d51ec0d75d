"""The one interface through which the rest of Dragoman fits, stores and asks any model."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

import numpy as np
from scipy.special import expit, logit

from app.models.evidence import Evidence, GraderRows, Pairs, Translations, matching_pairs
from app.models.subsets import select_sentences
from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.numeric.intervals import Interval

Abilities = dict[str, FloatArray]
"""The parameters that belong to people: named columns of finite numbers, with a row for each translator. Every model
has `translation_ability` and `vocabulary_ability`, in log-odds."""

Hyperparameters = Mapping[str, float]
"""Those that a project has set. A model ignores any that are not its own."""

Predictor = Callable[[Abilities, Evidence], FloatArray]

Progress = Callable[[float], None]
"""Is told the share of the work that is done, from 0 to 1. It may raise, to stop the work."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """Returns the callback for a part of the work that runs from `start` to `end` of the whole."""
    return lambda done: progress(start + (end - start) * done)


Flag = Literal["overclaiming", "copying", "machine_translation"]
GraderFlag = Literal["unreliable"]

ERROR_LOG_ODDS = -3.0
"""What a failed check takes from a text, until grades say otherwise."""
_MIN_CHANCE = 1e-9
_CELLS_AT_ONCE = 1_000_000


class Explanation(NamedTuple):
    """One translator's probability on one sentence, with its 90% interval and its reasons in plain words."""

    probability: float
    interval: Interval | None = None
    reasons: Sequence[str] = ()


class Assessment(NamedTuple):
    """What a model makes of one stored translation."""

    probability: float
    """That graders accept it, judged without its own grades."""
    quality: float
    """Its expected distance above the bar of acceptance, in log-odds, given its own grades too."""
    reasons: Sequence[str] = ()


class Profile(NamedTuple):
    """What a model makes of one translator. `interval` is a 90% interval of `translation_ability`."""

    translation_ability: float
    vocabulary_ability: float
    unreliability: float | None = None
    interval: Interval | None = None
    flags: Sequence[str] = ()
    reasons: Sequence[str] = ()
    error_share: float | None = None


class GraderProfile(NamedTuple):
    """What a model makes of one grader. The defaults are those of a model that believes everyone alike."""

    strictness: float | None = None
    scale: float | None = None
    reliability: float | None = None
    comparable: bool | None = None
    flags: Sequence[GraderFlag] = ()
    reasons: Sequence[str] = ()


class Model(ABC):
    """The parameters that all translators share. They say nothing of any one person, so erasing a row of `Abilities`
    erases that person.

    A model must have the three abstract methods. The others have defaults for one that knows nothing of uncertainty.
    """

    updates_between_fits: ClassVar[bool] = False
    """Whether it has `update`."""
    predicts_unknown_words: ClassVar[bool] = False
    """Whether it has `unknown_word_chances`."""

    @abstractmethod
    def to_parameters(self) -> dict[str, Any]:
        """Returns plain JSON, with every weight under its name, from which `ModelKind.restore` makes the same model."""

    @abstractmethod
    def prior_abilities(self, translator_count: int) -> Abilities:
        """Returns the rows of translators of whom nothing is known."""

    @abstractmethod
    def predict(self, abilities: Abilities, question: Evidence) -> FloatArray:
        """Returns the chance of an acceptable translation, for each sentence (rows) and translator (columns).

        Where the question holds a translator's clicks on a sentence, they count.
        """

    def predict_pairs(self, abilities: Abilities, question: Evidence, pairs: Pairs | Translations) -> FloatArray:
        """Returns the cells of `predict` for these pairs. The default computes all the others too, part by part."""
        chances, size = np.zeros(len(pairs.sentence)), len(question.sentences)
        step = max(_CELLS_AT_ONCE // max(question.translator_count, 1), 1)
        for start in range(0, size, step):
            kept = np.arange(size) // step == start // step
            here = kept[pairs.sentence]
            predicted = self.predict(abilities, select_sentences(question, kept))
            chances[here] = predicted[pairs.sentence[here] - start, pairs.translator[here]]
        return chances

    def predictor_for(self, question: Evidence) -> Predictor:
        """Returns `predict` for questions with the same sentences, having done once what depends on them alone."""
        return self.predict

    def explain(self, abilities: Abilities, question: Evidence) -> list[Explanation]:
        """Returns each translator's explanation for the question's first sentence."""
        return list(map(Explanation, self.predict(abilities, question)[0].tolist()))

    def profiles(self, abilities: Abilities) -> list[Profile]:
        """Returns each translator's profile."""
        return list(map(Profile, abilities["translation_ability"].tolist(), abilities["vocabulary_ability"].tolist()))

    def grader_profile(self, row: Mapping[str, float] | None) -> GraderProfile:
        """Returns the profile of a grader with this row of `Fit.graders`, or of one whom the fit did not see."""
        return GraderProfile()

    def flags(self, abilities: Abilities) -> dict[Flag, BoolArray]:
        """Returns, for each flag that the model can raise, which translators have it."""
        return {}

    def error_shares(self, abilities: Abilities) -> FloatArray:
        """Returns the share of each one's translations that had an error; 0 where the model read none."""
        return np.zeros_like(abilities["translation_ability"])

    def assess(self, abilities: Abilities, evidence: Evidence, counted: BoolArray) -> list[Assessment]:
        """Returns the assessment of each of the evidence's translations. `counted` says which of its grades have gone
        into `abilities`. One sentence's assessments must not depend on which others are in the evidence.

        By default it is the author's chance on the sentence, lowered if the text has an error.
        """
        texts = evidence.translations
        chances = self.predict_pairs(abilities, evidence, texts)
        log_odds = logit(np.clip(chances, _MIN_CHANCE, 1 - _MIN_CHANCE)) + ERROR_LOG_ODDS * texts.has_error
        # The mean of a logistic variable on one side of 0.
        graded, verdict = matching_pairs(texts, evidence.verdicts)
        side, quality = np.where(evidence.verdicts.acceptable[verdict], 1, -1), log_odds.copy()
        quality[graded] = side * np.logaddexp(0, side * log_odds[graded]) / expit(side * log_odds[graded])
        return list(map(Assessment, expit(log_odds).tolist(), quality.tolist()))

    def text_sd(self) -> float:
        """Returns by about how many log-odds reading a text moves its chance from what was predicted of its author."""
        return 0.0

    def ability_sd(self, abilities: Abilities) -> FloatArray:
        """Returns the posterior standard deviation of each one's translation ability; 0 for a point estimate."""
        return np.zeros_like(abilities["translation_ability"])

    def raise_ability(self, abilities: Abilities, log_odds: FloatArray) -> Abilities:
        """Returns the rows that these translators would have if each were abler by so much."""
        return abilities | {"translation_ability": abilities["translation_ability"] + log_odds}

    def suggest_grades(self, abilities: Abilities, translator: IntArray, sentence: IntArray, limit: int) -> IntArray:
        """Returns the positions of the `limit` ungraded pairs that are most worth a grade; by default, the first.

        `abilities` is the whole crowd's, and `translator` gives each pair's row in it.
        """
        return np.arange(min(limit, len(translator)))

    def update(self, abilities: Abilities, evidence: Evidence) -> Abilities:
        """Returns new rows for these translators, from their fitted rows and all their clicks, tests and grades.

        A person's new row must not depend on who else is updated with them.
        """
        raise NotImplementedError

    def unknown_word_chances(self, abilities: Abilities, question: Evidence) -> FloatArray:
        """Returns the chance that each translator (rows) does not know each word of the question (columns)."""
        raise NotImplementedError


ModelT = TypeVar("ModelT", bound=Model, covariant=True)


@dataclass(frozen=True)
class Fit(Generic[ModelT]):
    """The outcome of a training."""

    model: ModelT
    abilities: Abilities
    settings: dict[str, float | str]
    """The hyper-parameters that were used, and how they were chosen."""
    objective: float
    """The negative log posterior, up to a constant."""
    iterations: int
    converged: bool
    graders: GraderRows = field(default_factory=dict)
    """Empty unless the model tells graders apart."""


class StoredModel(NamedTuple):
    """A fitted model as JSON: the shared parameters, and a row of `Abilities` for each translator that it saw."""

    parameters: dict[str, Any]
    rows: dict[int, dict[str, float]]


class UnknownFormat(ValueError):
    """The model was stored by a later release."""


@dataclass(frozen=True)
class ModelKind:
    """A model's entry in the catalog: how one is made, fitted and stored."""

    name: str
    summary: str
    """Completes a sentence that begins with the name, for the API's description."""
    untrained: Callable[[], Model]
    fit: Callable[[Evidence, Hyperparameters, Progress], Fit[Model]]
    restore: Callable[[dict[str, Any]], Model]
    """The inverse of `Model.to_parameters`."""
    upgrades: Sequence[Callable[[StoredModel], StoredModel]] = ()
    """From format 1 to 2, from 2 to 3, and so on. A change that only adds weights or columns needs none."""
    reads_tests_and_texts: bool = True
    """Whether a training has to load word tests, translations, and grades that make no verdict."""
    prepare: Callable[[Evidence, Progress], Evidence] | None = None
    """Adds `Evidence.text_comparisons`, for an experiment that fits many times on parts of the same evidence."""
    fit_grid: Callable[[Evidence, Sequence[float], Progress], Iterable[Fit[Model]]] | None = None
    """A fit for each choice of hyper-parameters from a grid, for an experiment that tunes on held-out grades."""
    plots_abilities: bool = False
    """Whether an experiment plots its translation ability against its vocabulary ability."""

    @property
    def format_version(self) -> int:
        return 1 + len(self.upgrades)

    def dump(self, model: Model) -> dict[str, Any]:
        """Returns the shared parameters to store, marked with their format."""
        return {"format_version": self.format_version, **model.to_parameters()}

    def load(self, stored: StoredModel) -> tuple[Model, dict[int, dict[str, float]]]:
        """Returns the model and its translators' rows, from this format or any earlier one. Format 1 had no mark."""
        version = stored.parameters.get("format_version", 1)
        if version > self.format_version:
            raise UnknownFormat(f"it has format {version}, and this Dragoman reads up to {self.format_version}")
        for upgrade in self.upgrades[version - 1 :]:
            stored = upgrade(stored)
        return self.restore(stored.parameters), stored.rows
