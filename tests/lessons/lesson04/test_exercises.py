"""Lesson 04's solutions, on real rows."""

import pytest

from helpers import regression
from helpers.descent import gradient_descent
from tests.lessons.course import TASKS
from tests.lessons.tables import HOUSES, PRICE


@pytest.mark.parametrize(("alpha", "diverges"), [(0.3, False), (3, True)])
def test_the_solution_to_is_diverging_holds_on_a_real_run(alpha, diverges):
    X = regression.add_intercept(regression.standardize(HOUSES[["GrLivArea", "YearBuilt"]]))
    run = gradient_descent(X, PRICE / 1000, alpha, iterations=500)
    assert TASKS["is_diverging"].solution(run.costs) == diverges
