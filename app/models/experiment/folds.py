"""The split by sentence into training, validation and test data."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from app.models.cost_reduction import cost_reductions
from app.models.evidence import Evidence, Verdicts
from app.models.experiment.options import ExperimentError, ExperimentOptions, TrainingSize
from app.models.subsets import as_question, select_sentences, select_verdicts
from app.numeric.arrays import FloatArray, IntArray

_ALWAYS_TRAINING = -1


@dataclass(frozen=True)
class HeldOut:
    """Sentences that training never sees. Their candidates are the translators who have a verdict on them."""

    question: Evidence
    verdicts: Verdicts

    def cost_reductions(self, scores: FloatArray) -> FloatArray:
        """Returns each sentence's cost reduction rate, given a score for each verdict."""
        return cost_reductions(scores, self.verdicts.acceptable, self.verdicts.sentence)


@dataclass(frozen=True)
class Fold:
    """One round of the cross-validation: the evidence to train on, and the two sets of held-out sentences."""

    pool: Evidence
    grade_order: IntArray
    validation: HeldOut
    test: HeldOut

    def training(self, size: TrainingSize) -> Evidence:
        """All the clicks and translations, and that many grades. A smaller set of grades lies within a larger one."""
        return self.pool if size == "all" else select_verdicts(self.pool, self.grade_order < size)


class Folds:
    """Each fold is tested once, with the next for validation and the rest for training: 3 + 1 + 1 of five."""

    def __init__(self, evidence: Evidence, options: ExperimentOptions) -> None:
        verdicts, count = evidence.verdicts, len(evidence.sentences)
        graded = np.bincount(verdicts.sentence, minlength=count)
        accepted = np.bincount(verdicts.sentence[verdicts.acceptable], minlength=count)
        mixed = (accepted > 0) & (accepted < graded)
        if mixed.sum() < options.folds:
            raise ExperimentError(
                f"{options.folds} folds need at least {options.folds} sentences that each have both an acceptable and "
                f"an unacceptable translation, since only there does the order of asking matter. "
                f"Sentences with both: {mixed.sum()}. Graded translations: {graded.sum()}."
            )
        # Dealing the mixed sentences first gives every fold its share of them.
        shuffled = np.random.default_rng(options.seed).permutation(np.flatnonzero(graded > 1))
        dealt = shuffled[np.argsort(~mixed[shuffled], kind="stable")]
        self._fold_of = np.full(count, _ALWAYS_TRAINING)
        self._fold_of[dealt] = np.arange(len(dealt)) % options.folds
        self._evidence, self._options = evidence, options

        held = np.bincount(self._fold_of[dealt], graded[dealt]).astype(np.int64)
        self.test_sentences, self.test_translations = len(dealt), int(held.sum())
        self.training_grades: IntArray = graded.sum() - held - np.roll(held, -1)
        """The most that each fold can train on."""

    def __iter__(self) -> Iterator[Fold]:
        for test in range(self._options.folds):
            validation = (test + 1) % self._options.folds
            pool = select_sentences(self._evidence, ~np.isin(self._fold_of, (test, validation)))
            grade_order = np.random.default_rng([self._options.seed, test]).permutation(len(pool.verdicts.sentence))
            yield Fold(pool, grade_order, self._held_out(validation), self._held_out(test))

    def _held_out(self, number: int) -> HeldOut:
        part = select_sentences(self._evidence, self._fold_of == number)
        return HeldOut(as_question(part, with_clicks=self._options.new_clicks), part.verdicts)
