import numpy as np
import pytest

from app.models.experiment.results import AbilityPoint, CalibrationBin
from app.models.experiment.statistics import ability_plot, calibration, mean_and_interval, wilcoxon_p
from app.numeric.intervals import Interval


def test_the_interval_is_students():
    mean, interval = mean_and_interval(np.array([1.0, 2, 3, 4, 5]))
    assert (mean, interval.low, interval.high) == pytest.approx((3, 1.0368, 4.9632), abs=1e-4)
    assert mean_and_interval(np.full(5, 0.25)) == (0.25, Interval(0.25, 0.25))


def test_six_wins_in_six_have_the_chance_of_six_like_coin_tosses():
    assert wilcoxon_p(np.array([1.0, 2, 3, 4, 5, 6, 0, 0]), np.zeros(8)) == pytest.approx(2 / 2**6)


@pytest.mark.parametrize("first", [[0.0, 0, 0], [1.0, 0, 0]])
def test_models_that_hardly_differ_are_not_told_apart(first):
    assert wilcoxon_p(np.array(first), np.zeros(3)) == 1


def test_calibration_by_hand():
    found = calibration(np.array([0.25, 0.25, 0.25, 1.0]), np.array([True, False, False, True]))
    assert found.bins == [CalibrationBin(0.25, 1 / 3, 3), CalibrationBin(1, 1, 1)]
    assert found.calibration_error == pytest.approx(3 / 4 * (1 / 3 - 1 / 4))
    assert found.brier_score == pytest.approx((0.75**2 + 2 * 0.25**2) / 4)
    assert found.log_loss == pytest.approx(-np.log(0.25 * 0.75**2) / 4)


def test_the_plot_regresses_translation_ability_on_vocabulary():
    abilities = {"vocabulary_ability": np.array([9.0, 0, 1, 2, 3]), "translation_ability": np.array([9.0, 0, 4, 2, 6])}
    plot = ability_plot("vktqp-i", abilities, np.arange(1, 5))
    assert plot.points[1] == AbilityPoint(translator=2, vocabulary_ability=1, translation_ability=4)
    assert vars(plot.line) == pytest.approx({"slope": 1.6, "intercept": 0.6, "r": 0.8, "p_value": 0.2})


@pytest.mark.parametrize(("theta", "people"), [([1.0, 1, 1], 3), ([1.0, 2, 3], 2), ([1.0, 2, 3], 0)])
def test_no_line_is_drawn_through_too_little(theta, people):
    abilities = {"vocabulary_ability": np.array(theta), "translation_ability": np.array([1.0, 3, 2])}
    assert ability_plot("vktqp-d", abilities, np.arange(people)).line is None
