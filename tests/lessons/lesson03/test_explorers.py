"""What the explorer of lesson 03 shows, against an independent computation."""

import numpy as np
from numpy.testing import assert_allclose

from helpers.descent import gradient_descent
from helpers.regression import standardize
from tests.lessons.sliders import assert_shows, drawn, tour
from tests.lessons.tables import HOUSES


def test_the_condition_number_the_path_and_the_contours_follow_the_scale():
    columns = standardize(HOUSES[["GrLivArea", "YearBuilt"]])
    for explorer, (scale,) in tour("feature_scale"):
        X = columns * [1, scale]
        alpha = len(X) / np.linalg.norm(X, 2) ** 2
        run = gradient_descent(X, np.zeros(len(X)), alpha, 4000, start=[-0.9, 0.6])
        assert_shows(explorer, "number:", np.linalg.cond(X.T @ X))
        assert_shows(explorer, "converge:", np.argmax(run.costs <= 1e-6 * run.costs[0]))
        assert_allclose(drawn(explorer, 0, 1), run.path[:61], atol=1e-9)
        assert_allclose(drawn(explorer, 1, 0)[0], [1, run.costs[1] / run.costs[0]])
        first_contour = drawn(explorer, 0, 0)[:100]
        heights = np.mean((first_contour @ X.T) ** 2, axis=1)
        assert_allclose(heights, heights[0])
