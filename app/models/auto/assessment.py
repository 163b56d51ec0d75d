"""The chance and the quality of stored translations, from their authors, their sentences and their own words."""

from typing import NamedTuple

import numpy as np

from app.models.auto import reasons
from app.models.auto.grades import log_chance
from app.models.auto.normal import Normal
from app.models.auto.parameters import Parameters
from app.models.auto.quality import NOISE_SD, chance_of_acceptance, quality
from app.models.auto.similarity import Similarities
from app.models.auto.terms import Term
from app.models.auto.texts import TextFeatures
from app.models.auto.unknown_words import Readers, UnknownWords
from app.models.base import Abilities, Assessment
from app.models.evidence import Evidence, Translations, Verdicts, matching_pairs
from app.numeric.arrays import BoolArray

_ROUNDS = 8


class _Terms(NamedTuple):
    """Those of `quality`, with an element for each translation."""

    ability: Normal
    strength: Normal
    difficulty: Normal
    penalty: Normal
    text: Normal

    def total(self) -> Normal:
        return quality(**self._asdict())


def assess(model: Parameters, abilities: Abilities, evidence: Evidence, counted: BoolArray) -> list[Assessment]:
    """Returns the assessment of each translation.

    A graded one's probability comes from its cavity, as in the fit: its verdict's site is divided out of its author's
    ability and of its sentence's difficulty. The verdicts on its rivals stay in.
    """
    texts, verdicts = evidence.translations, evidence.verdicts
    similarities = Similarities.of(evidence)
    design = model.texts.design(TextFeatures.of(texts, similarities, abilities))
    terms = _before_verdicts(model, abilities, evidence, texts)._replace(text=model.texts.regression.predict(design))
    predicted = terms.total()
    graded_mean = predicted.mean

    graded, verdict = matching_pairs(texts, verdicts)
    if len(verdicts.sentence):
        judged = _before_verdicts(model, abilities, evidence, verdicts)
        judged.text.mean[verdict], judged.text.variance[verdict] = terms.text.at(graded)
        bands = model.scale.bands(verdicts, abilities["grades"])
        prior = model.sentences.regression.predict(model.sentences.features(evidence.sentences))
        sentences, people = Term(verdicts.sentence, prior, sign=-1), Term(np.arange(len(counted)), judged.ability)
        for _ in range(_ROUNDS):
            cavity = judged.total()
            sentences.set_posterior(prior.posterior(sentences.update_sites(bands, cavity)))
            people.update_sites(bands, cavity)
            people.set_posterior(people.posterior)
            ability = Normal(*np.where(counted, people.cavity, people.posterior))
            judged = judged._replace(ability=ability, difficulty=sentences.cavity)
        predicted, cavity = terms._replace(difficulty=sentences.posterior.at(texts.sentence)).total(), judged.total()
        predicted.mean[graded], predicted.variance[graded] = cavity.at(verdict)
        slope = log_chance(bands._replace(weight=1.0), cavity)[1]
        graded_mean = predicted.mean.copy()
        graded_mean[graded] += (slope * (NOISE_SD**2 + cavity.variance))[verdict]

    effects = dict(zip(model.texts.regression.names, (design * model.texts.regression.weights).T, strict=True))
    why = reasons.of_translations(abilities, evidence, counted, effects, similarities.machine_like)
    return list(map(Assessment, chance_of_acceptance(predicted).tolist(), graded_mean.tolist(), why))


def _before_verdicts(
    model: Parameters, abilities: Abilities, evidence: Evidence, work: Translations | Verdicts
) -> _Terms:
    """Returns the terms of this work, with each text as its author's usually are."""
    author, sentences, words = work.translator, evidence.sentences, model.words.difficulties(evidence.vocabulary)
    unknown, text_effect = UnknownWords.of(work, evidence, words, Readers.of_rows(abilities)), abilities["text_effect"]
    return _Terms(
        Normal(abilities["translation_ability"] - text_effect, abilities["translation_ability_sd"] ** 2).at(author),
        model.strengths(abilities, model.sentences.domain_numbers(sentences)[work.sentence], author),
        model.sentences.regression.predict(model.sentences.features(sentences)).at(work.sentence),
        Normal.exactly(model.unknown_word_cost * (unknown.expected + unknown.excess)),
        Normal(text_effect[author], np.full(len(author), model.texts.variance)),
    )
