"""The columns of a translator's row that follow from their own evidence. docs/model.md lists all the columns."""

import numpy as np

from app.models.auto.ability import AbilityPosterior
from app.models.auto.answers import Answers
from app.models.auto.response_styles import HIDDEN_IN_SENTENCES, IS_FLUENT, VocabularyPosterior, reporting_rate
from app.models.base import Abilities
from app.models.evidence import Verdicts
from app.numeric.arrays import group_sums


def own_columns(
    answers: Answers, verdicts: Verdicts, people: VocabularyPosterior, posterior: AbilityPosterior
) -> Abilities:
    """Returns each translator's posterior summaries, and the counts that their reasons quote."""
    chances, size = posterior.style_chances, len(answers.made_up_asked)
    vocabulary = people.ability.mixture(chances)
    return {
        "translation_ability": posterior.ability.mean,
        "translation_ability_sd": np.sqrt(posterior.ability.variance),
        "vocabulary_ability": vocabulary.mean,
        "vocabulary_ability_sd": np.sqrt(vocabulary.variance),
        "effective_vocabulary": people.effective_ability(chances),
        "shrinkage": posterior.shrinkage,
        "reporting_rate": reporting_rate(chances),
        "overclaiming": (HIDDEN_IN_SENTENCES > 0) @ chances,
        "fluent": IS_FLUENT @ chances,
        "words_asked": answers.asked(axis=1),
        "words_unknown": answers.unknown(axis=1),
        "made_up_asked": answers.made_up_asked,
        "made_up_claimed": answers.made_up_claimed,
        "grades": np.bincount(verdicts.translator, minlength=size).astype(np.float64),
        "grades_acceptable": group_sums(verdicts.translator, verdicts.acceptable, size),
    }
