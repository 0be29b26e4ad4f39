"""What the explorers of lesson 02 show, against independent computations."""

import re

import numpy as np
from numpy.testing import assert_allclose

from helpers.descent import gradient_descent
from helpers.regression import add_intercept, cost, normal_equation
from tests.lessons.sliders import assert_shows, drawn, opened, tour
from tests.lessons.tables import AREA, PRICE

LINE, THOUSANDS = add_intercept(AREA / 1000), PRICE / 1000


def test_the_path_and_its_costs_are_those_of_gradient_descent():
    for explorer, (alpha, steps, *start) in tour("descent_path"):
        run = gradient_descent(LINE, THOUSANDS, alpha, steps, start=start)
        assert ("Diverging" in explorer.readout) == run.diverged
        assert_allclose(drawn(explorer, 0, 0)[:2], run.path[:2], atol=1e-9)
        assert_allclose(drawn(explorer, 0, 1), [start])
        assert_allclose(drawn(explorer, 1, 0)[:2, 1], run.costs[:2])
        if not run.diverged:
            assert_shows(explorer, "current J =", run.costs[-1])
    lowest = cost(LINE, THOUSANDS, normal_equation(LINE, THOUSANDS))
    assert_shows(opened("descent_path"), "lowest possible J is", lowest)


def test_a_diverged_run_reads_in_few_digits():
    explorer = opened("descent_path")
    explorer.controls["alpha"].value = 1
    for steps in range(1, 201, 7):
        explorer.controls["steps"].value = steps
        assert max(map(len, re.findall(r"[\d,]+\d", explorer.readout))) <= len("1,000,000,000")


def test_descent_follows_the_curve_to_the_dip_on_its_side_of_the_hump():
    left_dip, hump, right_dip = np.sort(np.roots([4, 0, -8, 1]))
    for explorer, (start,) in tour("local_optima"):
        assert_shows(explorer, "θ =", left_dip if start < hump else right_dip)
        assert ("global minimum" in explorer.readout) == (start < hump)
        theta, height = drawn(explorer, 0, 0).T
        assert theta[0] == start
        assert_allclose(
            height, np.interp(theta, *explorer.picture.figure.axes[0].lines[0].get_data())
        )
        assert_allclose(drawn(explorer, 0, 1), [[theta[-1], height[-1]]])
        assert_allclose(drawn(explorer, 1, 0), [*enumerate(height)])
