"""The conclusions of lesson 04, on other seeds and settings."""

from functools import cache

import numpy as np
import pytest

from helpers._kit.cells import Tag
from helpers.descent import gradient_descent
from helpers.regression import add_intercept, cost, normal_equation
from tests.lessons.reader import Reader

pytestmark = pytest.mark.slow

CELLS = ["def percent_above_minimum", "def one_pass", "def descend_with_plateaus"]


@cache
def lesson():
    return Reader("04").runs(*CELLS)


def given(*names):
    return [lesson().names[name] for name in names]


def excesses(seeds, alpha, epochs, **options):
    """Percent above the minimum, with a row per seed and a column per epoch."""
    X, y, excess = given("X", "y", "percent_above_minimum")
    runs = [gradient_descent(X, y, alpha, epochs, seed=s, **options) for s in range(seeds)]
    return excess(np.array([run.costs for run in runs]))


def test_a_level_curve_can_be_far_from_the_minimum():
    features, y, excess = given("features", "y", "percent_above_minimum")
    lesson().text_after("tolerance=").says("50%")
    costs = gradient_descent(add_intercept(features), y, 1e-8, 5000).costs
    assert excess(costs[[3000, 5000]]) == pytest.approx(50, abs=0.5)


def test_small_batches_start_fast_and_end_where_the_shuffle_leaves_them():
    lesson().text_after("excesses[-1]").says("0.1%", "7%", "0.3%", "50%")
    [batch] = excesses(1, 0.3, 60)
    for noisy, low, high in [
        (excesses(10, 0.01, 30, batch_size=10), 0.1, 7),
        (excesses(5, 0.003, 30, batch_size=1), 0.3, 50),
    ]:
        ends = noisy[:, -1]
        assert (noisy[:, 1] < batch[1] / 20).all()
        assert batch[-1] < noisy.min()
        assert ends[0] < np.median(ends)  # the lesson's own seed ends closer than most
        assert low / 2.5 < ends.min() < ends.max() / 5 < 1.2 * high / 5


def test_either_decay_beats_the_constant_rate():
    reader = Reader("04")
    reader.edits("    rng = np.random.default_rng(0)", "    rng = np.random.default_rng(seed)")
    names = reader.runs(*CELLS).names
    plateau = []
    for seed in range(6):
        names["seed"] = seed
        plateau.append(names["percent_above_minimum"](names["descend_with_plateaus"](0.03, 30)[-1]))
    constant, schedule = (excesses(6, 0.03, 30, batch_size=10, decay=decay) for decay in (0, 1))
    assert (20 * np.maximum(schedule[:, -1], plateau) < constant[:, -1]).all()
    assert set(schedule[:, -1] < plateau) == {True, False}  # the seed picks the winner

    # A tenth of the rate gets near too, but starts more slowly.
    small = excesses(6, 0.003, 30, batch_size=10)
    assert np.median(small[:, -1]) < np.median(constant[:, -1]) / 10
    assert (small[:, 1] > 5 * schedule[:, 1]).all()


def test_a_decay_of_one_beats_none_and_ten():
    lesson().text_after("explorers.tuning").says("1", "0", "10")
    ends = [excesses(8, 0.03, 10, batch_size=10, decay=decay)[:, -1] for decay in (0, 1, 10)]
    assert (np.argmin(ends, axis=0) == 1).all()


def test_the_logarithm_helps_with_most_seeds():
    reader = lesson()
    [(question, _)] = reader.text_in(Tag.GO_FURTHER).folds
    reader.types(question.code)
    X, y = reader.names["X_logged"], reader.names["y"]
    lowest = cost(X, y, normal_equation(X, y))
    logged = [gradient_descent(X, y, 0.03, 10, batch_size=1, seed=s).costs[-1] for s in range(7)]
    plain = excesses(7, 0.03, 10, batch_size=1)[:, -1]
    assert np.mean(100 * (np.array(logged) / lowest - 1) < plain) > 0.6
    assert plain.max() > 30 * plain.min()


def test_the_settings_of_lesson_03_were_more_than_enough():
    lesson().text_after("works, fails = ").says("0.811", "0.4", "0.5", "300")
    assert excesses(1, 0.5, 100)[0, -1] < 1e-4


def test_a_step_on_one_row_multiplies_its_residual_by_the_rows_multiplier():
    X, y = given("X", "y")
    row = X[:, -1].argmax()
    x = X[row]
    theta = gradient_descent(X[[row]], y[[row]], 0.03, 1).path[1]
    assert (x @ theta - y[row]) / -y[row] == pytest.approx(1 - 0.03 * x @ x)


def test_at_a_rate_of_one_only_the_sharpest_component_grows():
    X, y = given("X", "y")
    multipliers = 1 - np.linalg.eigvalsh(X.T @ X / len(y))
    assert list(np.abs(multipliers) < 1) == [True] * 6 + [False]
    costs = gradient_descent(X, y, 1, 30).costs
    assert costs[1] < costs[0]
    assert costs[-1] > costs.min()
