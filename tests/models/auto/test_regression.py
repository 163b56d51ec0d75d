import numpy as np
import pytest

from app.models.auto.regression import Regression

STORED = Regression.prior({"intercept": (1.0, 0.5), "length": (2.0, 0.3)}, residual_sd=0.4)


def test_a_feature_that_is_newer_than_the_stored_model_has_no_effect():
    grown = Regression.from_parameters(STORED.to_parameters(), ["intercept", "new", "length"])
    before, after = STORED.predict(np.array([[1.0, 3.0]])), grown.predict(np.array([[1.0, 9.0, 3.0]]))
    assert (after.mean, after.variance) == (pytest.approx([7.0]), pytest.approx(before.variance))


def test_a_stored_weight_is_never_dropped_in_silence():
    with pytest.raises(ValueError, match="'length'"):
        Regression.from_parameters(STORED.to_parameters(), ["intercept"])
