import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from helpers.descent import gradient_descent
from helpers.regression import add_intercept, cost, normal_equation, standardize
from tests.lessons.tables import HOUSES, PRICE, SIX

X, Y = [[1, 1], [1, 2], [1, 3]], [2, 4, 6]
DESIGN = add_intercept(standardize(HOUSES[SIX]))
LOWEST = cost(DESIGN, PRICE, normal_equation(DESIGN, PRICE))


def test_one_simultaneous_step_from_an_integer_start():
    start = np.array([0, 0])
    run = gradient_descent(X, np.c_[Y], 0.1, 1, start=start)
    assert_allclose(run.path, [[0, 0], [0.4, 14 / 15]])
    assert_allclose(run.costs, [28 / 3, cost(X, Y, run.theta)])
    assert_array_equal(start, [0, 0])


@pytest.mark.parametrize(("alpha", "steps"), [(0.01, 2025), (0.03, 673), (0.1, 200), (0.3, 65)])
def test_steps_to_the_minimum_on_ames(alpha, steps):
    run = gradient_descent(DESIGN, PRICE, alpha, 2100)
    assert np.argmax(run.costs <= LOWEST * (1 + 1e-6)) == steps
    assert not run.diverged


@given(st.floats(0.362, 1e300))
def test_divergence_ends_early_with_a_finite_history(alpha):
    run = gradient_descent(X, Y, alpha, 2000)
    assert run.diverged
    assert not run.converged
    assert len(run.costs) == len(run.path) < 100
    assert np.isfinite(run.costs).all()
    assert np.isfinite(run.path).all()


@pytest.mark.parametrize("start", [None, [0, 2]])
def test_rounding_noise_at_a_perfect_fit_is_not_divergence(start):
    run = gradient_descent(X, Y, 0.36, 20_000, start=start)
    assert not run.diverged
    assert run.theta == pytest.approx([0, 2], abs=1e-9)


def test_stochastic_noise_is_not_divergence_but_an_explosion_is():
    noisy = gradient_descent(DESIGN, PRICE, 0.1, 10, batch_size=1)
    assert noisy.costs.max() > 2 * noisy.costs[0]
    assert not noisy.diverged
    exploded = gradient_descent(DESIGN, PRICE, 1, 10, batch_size=1)
    assert exploded.diverged
    assert np.isfinite(exploded.costs).all()


def test_decay_counts_steps_over_the_whole_run():
    # Identical rows make the shuffle irrelevant: each step scales the distance to 1 by 1 − rate.
    run = gradient_descent([[1]] * 4, [1] * 4, 0.5, 3, batch_size=2, decay=2)
    rates = 0.5 / (1 + 2 * np.arange(6) / 2)
    assert_allclose(1 - run.path[1:, 0], np.cumprod(1 - rates)[1::2])


def test_a_short_last_batch_is_averaged_over_its_own_rows():
    assert gradient_descent([[1]] * 3, [1] * 3, 0.5, 1, batch_size=2).theta == pytest.approx([0.75])


def test_the_seed_decides_the_shuffle():
    first, again, other = (
        gradient_descent(DESIGN, PRICE, 0.01, 1, batch_size=10, seed=s).theta for s in (1, 1, 2)
    )
    assert_array_equal(first, again)
    assert not np.allclose(first, other)


def test_the_convergence_test_stops_at_the_first_small_change():
    run = gradient_descent(DESIGN, PRICE, 0.3, 1000, tolerance=1e-6)
    changes = -np.diff(run.costs) / run.costs[:-1]
    assert run.converged
    assert changes[-1] <= 1e-6 < changes[:-1].min()
    assert not gradient_descent(DESIGN, PRICE, 0.3, 5, tolerance=1e-6).converged


@pytest.mark.parametrize(
    "bad",
    [
        {"alpha": 0},
        {"alpha": -1},
        {"alpha": np.nan},
        {"iterations": -1},
        {"iterations": 1.5},
        {"batch_size": 0},
        {"decay": -1},
        {"tolerance": -1},
        {"start": [0]},
    ],
)
def test_a_bad_setting_is_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        gradient_descent(X, Y, **{"alpha": 0.1, "iterations": 1, **bad})
