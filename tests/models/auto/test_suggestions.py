import numpy as np

from app.models.auto import AutoModel


def suggested_people(means, deviations, limit, each=20):
    abilities = {"translation_ability": np.array(means), "translation_ability_sd": np.array(deviations)}
    translator, sentence = np.divmod(np.arange(len(means) * each), each)
    chosen = AutoModel.untrained().suggest_grades(abilities, translator, sentence, limit)
    assert len(set(chosen)) == min(limit, len(translator))
    return translator[chosen].tolist()


def test_an_uncertain_contender_comes_before_the_settled_and_the_hopeless():
    assert suggested_people([1.0, 0.8, -3.0], [0.1, 1.0, 1.0], limit=5) == [1] * 5


def test_each_further_grade_of_one_person_is_worth_less():
    assert suggested_people([0.5, 0.5, 0.5], [1.0, 1.0, 1.0], limit=6) == [0, 1, 2, 0, 1, 2]


def test_a_limit_past_the_end_gives_every_pair_once():
    assert len(suggested_people([0.0, 1.0], [1.0, 1.0], limit=99, each=3)) == 6
    assert suggested_people([], [], limit=5) == []


def test_a_sentence_that_contenders_share_comes_first():
    model, translator, sentence = AutoModel.untrained(), np.array([0, 0, 1, 1]), np.array([0, 2, 1, 2])
    assert sentence[model.suggest_grades(model.prior_abilities(2), translator, sentence, 2)].tolist() == [2, 2]
