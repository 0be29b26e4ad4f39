"""What the explorer shows, against an independent computation."""

import numpy as np
from numpy.testing import assert_allclose
from sklearn.linear_model import Ridge

from helpers.regression import rmse, standardize
from tests.lessons.sliders import assert_shows, drawn, tour
from tests.lessons.tables import AREA, PRICE


def test_the_weights_of_the_resamples_are_scikit_learns():
    rng = np.random.default_rng(0)
    x, noise = standardize(AREA).ravel(), rng.standard_normal(len(AREA))
    resamples, y = rng.integers(len(x), size=(40, len(x))), (PRICE - PRICE.mean()).to_numpy()
    for explorer, (difference, penalty) in tour("redundancy"):
        X = np.column_stack([x, x + difference * noise])
        weights = np.array(
            [Ridge(penalty, fit_intercept=False).fit(X[r], y[r]).coef_ for r in resamples]
        )
        assert_allclose(drawn(explorer, 0, 0), X[:400])
        assert_allclose(drawn(explorer, 1, 0), weights, rtol=1e-5)
        assert_shows(explorer, "runs from", weights[:, 0].min())
        assert_shows(explorer, "all rows:", np.mean([rmse(y, X @ theta) for theta in weights]))
