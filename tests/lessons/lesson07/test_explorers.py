"""What the explorers show, against independent computations."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import minimize, minimize_scalar

from helpers.descent import gradient_descent
from helpers.regression import add_intercept, cost, gradient, normal_equation
from tests.lessons.sliders import assert_shows, drawn, marks, opened, tour
from tests.lessons.tables import AREA, PRICE

LINE, THOUSANDS = add_intercept(AREA / 1000), PRICE / 1000


def test_momentum_follows_its_rule_and_diverges_past_its_stability_limit():
    explorer = opened("momentum")
    plain, rolling = (mark.get_xydata() for mark in marks(explorer, 0))
    assert_allclose(plain[:9], gradient_descent(LINE, THOUSANDS, 0.3, 8, start=plain[0]).path)
    moves = np.diff(rolling[:9], axis=0)
    pushes = [-0.3 * gradient(LINE, THOUSANDS, theta) for theta in rolling[1:8]]
    assert_allclose(moves[1:], 0.6 * moves[:-1] + pushes)
    for alpha in (0.9, 1):  # the limit is 0.583 × (1 + β)
        explorer.controls["alpha"].value = alpha
        heights = marks(explorer, 1)[1].get_ydata()
        assert ("it diverges" in explorer.readout) == (heights[-1] > heights[0]) == (alpha == 1)


def test_each_path_is_that_of_its_optimizer():
    def J(theta):
        return cost(LINE, THOUSANDS, theta)

    def slope(theta):
        return gradient(LINE, THOUSANDS, theta)

    for explorer, (method, step) in tour("optimizer_paths"):
        theta = drawn(explorer, 0, 0)[0]
        if method == "descent with line search":
            for _ in range(step):
                g = slope(theta)
                theta = theta - minimize_scalar(lambda a, t=theta, g=g: J(t - a * g)).x * g
        elif method == "descent with a fixed α":
            alpha = len(LINE) / np.linalg.norm(LINE, 2) ** 2
            theta = gradient_descent(LINE, THOUSANDS, alpha, step, start=theta).theta
        else:
            # The whole path, since by the end every method is at the same place.
            name = {"conjugate gradient": "CG", "BFGS": "BFGS", "L-BFGS": "L-BFGS-B"}[method]
            path = [
                minimize(J, theta, jac=slope, method=name, options={"maxiter": steps}).x
                for steps in range(1, step + 1)
            ]
            assert_allclose(drawn(explorer, 0, 0)[1:], path, atol=1e-3)
            theta = path[-1]
        assert_shows(explorer, "J =", J(theta))
        assert J(drawn(explorer, 0, 0)[-1]) == pytest.approx(J(theta), rel=1e-5)
        assert drawn(explorer, 1, 0)[-1, 0] == step
        assert_shows(explorer, "minimum of", J(normal_equation(LINE, THOUSANDS)))
