"""What the explorer of lesson 04 shows, against an independent computation."""

from numpy.testing import assert_allclose

from helpers.descent import gradient_descent
from helpers.regression import add_intercept, cost, normal_equation, standardize
from tests.lessons.sliders import assert_shows, drawn, tour
from tests.lessons.tables import HOUSES, PRICE, SIX

DESIGN, THOUSANDS = add_intercept(standardize(HOUSES[SIX])), PRICE / 1000


def test_each_run_is_that_of_gradient_descent_with_the_same_settings():
    lowest = cost(DESIGN, THOUSANDS, normal_equation(DESIGN, THOUSANDS))
    for explorer, (alpha, batch_size, decay) in tour("tuning"):
        run = gradient_descent(DESIGN, THOUSANDS, alpha, 10, batch_size=batch_size, decay=decay)
        assert ("Diverg" in explorer.readout) == run.diverged
        if not run.diverged:
            assert_shows(explorer, "J =", run.costs[-1])
            assert_allclose(drawn(explorer, 1, 0), run.path[:, [1, 3]])
            assert_allclose(drawn(explorer, 0, 0)[:, 1], 100 * (run.costs / lowest - 1), atol=1e-4)
