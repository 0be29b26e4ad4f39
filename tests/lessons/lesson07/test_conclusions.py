"""What the lesson concludes holds on other samples and starts, and however a processor rounds."""

from itertools import product

import numpy as np
import pytest
from scipy.optimize import minimize

from helpers import regression
from helpers._kit.bowl import Bowl
from helpers._lessons.lesson07.explorers import _ARRIVED, _line_search, _scipy
from tests.lessons.reader import Reader, at_the_end

pytestmark = pytest.mark.slow

SCIPYS = ["CG", "BFGS", "L-BFGS-B"]


@pytest.fixture
def optimizers():
    reader = Reader("07").runs("def steps_needed", "def race", "X_raw = ")
    reader.types(reader.cell_with("def compare").split("on_houses")[0])  # without the slow cubic
    return reader


@pytest.mark.parametrize("seed", range(5))
def test_on_resampled_houses_tuning_saves_under_half_and_momentum_is_close_behind_bfgs(
    optimizers, seed
):
    names = optimizers.names
    rows = np.random.default_rng(seed).integers(2930, size=2930)
    X = regression.add_intercept(regression.standardize(names["features"].iloc[rows]))
    y = names["y"][rows]
    names.update(X=X, y=y, lowest_cost=regression.cost(X, y, regression.normal_equation(X, y)))
    optimizers.types(optimizers.cell_with("finishes = "))
    counts = names["finishes"]
    assert counts["plain descent"] / 2 < counts["tuned descent"] < counts["plain descent"]
    assert counts["tuned momentum"] < 0.6 * counts["tuned descent"]
    for method in ["BFGS", "L-BFGS-B"]:
        assert counts["tuned momentum"] / 2 < counts[method] < counts["tuned momentum"]
        assert counts[method] < counts["CG"]


@pytest.mark.parametrize("method", ["BFGS", "L-BFGS-B"])
def test_in_a_narrow_valley_bfgs_is_far_faster_than_momentum(method):
    reader = at_the_end("07")
    reader.text_after("ax.barh(").says("25")
    names = reader.names
    cubic, mpg, costs = names["cubic"], names["mpg"], []

    def noted(theta):
        costs.append(regression.cost(cubic, mpg, theta))
        return costs[-1], regression.gradient(cubic, mpg, theta)

    names["minimize"](noted, np.zeros(4), jac=True, method=method)
    lowest = regression.cost(cubic, mpg, regression.normal_equation(cubic, mpg))
    assert np.argmax(np.array(costs) <= lowest * (1 + 1e-6)) == pytest.approx(25, abs=5)


def test_a_search_improves_momentum(optimizers):
    X, y, steps_needed = (optimizers.names[name] for name in ["X", "y", "steps_needed"])
    grid = product(np.arange(0.7, 0.95, 0.02), np.arange(0.2, 0.4, 0.02))
    fewest = min(steps_needed(X, y, *pair) for pair in grid)
    # In its place after the steps of tuned momentum, since the text has several such counts.
    tuned = optimizers.names["compare"](X, y)["tuned momentum"]
    optimizers.text_after("ax.barh(").says(str(tuned), str(fewest), "25")


@pytest.mark.parametrize("seed", range(5))
def test_a_stricter_rule_reaches_the_minimum(optimizers, seed):
    optimizers.text_after("assert result.fun > ").says('`options={"ftol": 1e-15}`', "200")
    names = optimizers.names
    rows = np.random.default_rng(seed).permutation(2930)
    X, y = names["X_raw"][rows], names["y"][rows]
    result = minimize(
        lambda theta: regression.cost(X, y, theta),
        names["start"],
        jac=lambda theta: regression.gradient(X, y, theta),
        method="L-BFGS-B",
        options={"ftol": 1e-15},
    )
    assert result.fun == pytest.approx(names["lowest_cost"], rel=1e-4)
    assert 100 < result.njev < 400


def test_line_search_depends_on_the_start_far_more_than_scipys_methods(optimizers):
    houses, y = optimizers.names["houses"], optimizers.names["y"]
    bowl = Bowl(regression.add_intercept(houses["GrLivArea"] / 1000), y)

    def arrival(path):
        return next(iter(np.flatnonzero(bowl.excess(path) <= _ARRIVED * bowl.excess(path[0]))), 99)

    from_zero = arrival(_line_search(bowl, np.zeros(2)))
    optimizers.text_after("explorers.optimizer_paths").says("20", "0", str(from_zero), "CG")
    starts = np.random.default_rng(0).normal(scale=200, size=(30, 2))
    assert max(arrival(_line_search(bowl, start)) for start in starts) > 20
    assert max(arrival(_scipy(bowl, *case)) for case in product(starts, SCIPYS)) < 13


@pytest.mark.parametrize("seed", range(5))
def test_the_race_on_raw_features_holds_however_a_processor_rounds(seed):
    """Another order of the rows stands in for another processor: it reorders the sums."""
    reader = Reader("07")
    reader.edits("load_ames()", f"load_ames().sample(frac=1, random_state={seed})")
    assert "above the minimum" in reader.runs("def race", "X_raw = ", "assert ").shown
