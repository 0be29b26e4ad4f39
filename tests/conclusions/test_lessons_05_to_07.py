"""What lessons 05 to 07 conclude holds on other shuffles, samples and starts."""

from itertools import product

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import minimize

from helpers import regression
from helpers._bowl import Bowl
from helpers.exercises._lessons.lesson05 import cross_validate
from helpers.explorers._optimizers import _ARRIVED, _line_search, _scipy
from tests.conclusions.shuffles import held_out_errors
from tests.notebooks.reader import Reader, at_the_end, number_after

SCIPYS = ["CG", "BFGS", "L-BFGS-B"]


@pytest.fixture
def curves():
    cells = ["def powers", "def root", "def fit_to_twelve", "def held_out_pred", "pounds = "]
    return Reader("05").runs(*cells)


def over_shuffles(designs, y):
    """The cross-validated RMSE of each design matrix, in a row for each of twenty shuffles."""
    return pd.DataFrame({name: held_out_errors(X, y, 20) for name, X in designs.items()})


@pytest.mark.parametrize("first", [300, 600, 900])
def test_05_degree_7_overfits_twelve_cars(curves, first):
    curves.reads("Degree 7's failure is typical")
    fit, seeds = curves.names["fit_to_twelve"], range(first, first + 100)
    stiff, flexible = (np.median([fit(d, s)[2] for s in seeds], axis=0) for d in (2, 7))
    assert flexible[0] < 0.8 * stiff[0]
    assert flexible[1] > 1.5 * stiff[1]


def test_05_the_order_of_the_candidates(curves):
    scores = over_shuffles(curves.names["candidates"], curves.names["mpg"])
    low, high = scores["degree 4"].agg(["min", "max"])
    curves.reads(f"anywhere from {low:.1f} to {high:.1f}, but the order of the five stays the same")
    order = ["1/x alone", "degree 3", "degree 2", "degree 1", "degree 4"]
    assert (np.diff(scores[order]) > 0).all()


def test_05_scaling_by_all_rows_leaks_nothing(curves):
    curves.reads("scaling does not change an exact fit's predictions")
    curves.runs("splitter = ")
    names = curves.names
    for X in names["candidates"].values():
        scaled = names["rmse"](names["mpg"], names["held_out_predictions"](X))
        assert scaled == pytest.approx(cross_validate(X, names["mpg"], names["folds"]), rel=1e-6)


@pytest.mark.parametrize("seed", range(1, 6))
def test_05_degree_4_fails_on_one_car(curves, seed):
    curves.reads("the two degrees do equally well, and $1/x$ only a little better")
    curves.edits("random_state=0", f"random_state={seed}")
    shown = curves.runs("splitter = ", "worst = ").shown
    assert "A jaguar of 262 hp" in shown
    three, four, inverse = (
        number_after(f"{name} on all the other cars: RMSE", shown)
        for name in ["degree 3", "degree 4", "1/x alone"]
    )
    assert three == pytest.approx(four, abs=0.1)
    assert 0 < three - inverse < 0.2


def test_05_weight_helps_and_powers_of_the_inverse_do_not(curves):
    curves.reads("Degree 1 is already as good as any")
    power, pounds, powers = (curves.names[name] for name in ["power", "pounds", "powers"])
    designs = {degree: powers(1 / power, degree) for degree in [1, 2, 3, 4]}
    designs["weight"] = regression.add_intercept(np.c_[1 / power, 1 / pounds])
    scores = over_shuffles(designs, curves.names["mpg"])
    assert (scores[1] < scores[[2, 3, 4]].min(axis=1) + 0.05).all()
    assert (scores.pop("weight") < scores.min(axis=1) - 0.05).all()


def test_05_litres_straighten_the_curve(curves):
    curves.reads("Fuel per distance is close to a straight line in power")
    power, mpg, powers = (curves.names[name] for name in ["power", "mpg", "powers"])
    designs = {degree: powers(power, degree) for degree in [1, 2, 3, 4]}
    in_mpg, in_litres = (over_shuffles(designs, y) for y in (mpg, 235.2 / mpg))
    assert (in_litres[1] < 1.1 * in_litres.min(axis=1)).all()
    assert (in_mpg[1] > 1.15 * in_mpg.min(axis=1)).all()


def test_06_five_houses_predict_worse_than_the_mean():
    reader = Reader("06").runs("feature_names = ", "fit_to_five = ")
    reader.reads("the first five houses were a lucky choice")
    reader.reads("predicts worse than giving every house the mean price")
    first_five = number_after("RMSE on the others:", reader.shown)
    [cell] = [cell for cell in reader.cells if "five, others = " in cell]
    for seed in range(1, 5):
        shown = reader.types(cell.replace("default_rng(0)", f"default_rng({seed})"))
        assert number_after("others:", shown) > 1.05 * number_after("mean price:", shown)
        assert np.quantile(reader.names["held_out_errors"], 0.15) > first_five


@pytest.mark.parametrize("seed", range(3))
def test_06_ridge_steadies_collinear_weights(seed):
    """Another order of the rows gives each house other noise, and makes other resamples."""
    reader = Reader("06")
    reader.edits("load_ames()", f"load_ames().sample(frac=1, random_state={seed})")
    reader.runs("explorers.redundancy")

    def width():
        low = reader.explorer.readout.split("runs from")[1]
        return number_after(" to", low) - reader.sees("runs from")

    unsteady, error = width(), reader.sees("all rows:")
    assert unsteady > 3 * reader.sees("sum to")
    reader.sets("raise the penalty to 10. The dots gather again", penalty="10")
    assert width() < unsteady / 10
    assert reader.sees("all rows:") < 1.001 * error


def test_06_a_lower_cut_off_also_solves_filip():
    reader = Reader("06").runs("floors = houses", "methods = {", "problems = {")
    reader.reads("`rcond=1e-20`, but `lstsq` can then no longer recognise a redundant column")
    names = reader.names

    def uncut(X, y):
        return np.linalg.lstsq(X, y, rcond=1e-20)[0]

    assert names["correct_digits"](uncut, *names["problems"]["Filip"]) > 3
    ranks = [np.linalg.lstsq(names["X_floors"], names["y"], rcond=r)[2] for r in (None, 1e-20)]
    assert ranks == [4, 5]


@pytest.fixture
def optimizers():
    reader = Reader("07").runs("def steps_needed", "def race", "X_raw = ")
    [cell] = [cell for cell in reader.cells if "def compare" in cell]
    reader.types(cell.split("on_houses")[0])  # without the slow cubic
    return reader


@pytest.mark.parametrize("seed", range(5))
def test_07_the_race_on_resampled_houses(optimizers, seed):
    optimizers.reads("Tuning $\\alpha$ alone saves less than half of the steps")
    optimizers.reads("Momentum is close behind")
    names = optimizers.names
    rows = np.random.default_rng(seed).integers(2930, size=2930)
    X = regression.add_intercept(regression.standardize(names["features"].iloc[rows]))
    y = names["y"][rows]
    names.update(X=X, y=y, lowest_cost=regression.cost(X, y, regression.normal_equation(X, y)))
    [cell] = [cell for cell in optimizers.cells if "finishes = " in cell]
    optimizers.types(cell)
    counts = names["finishes"]
    assert counts["plain descent"] / 2 < counts["tuned descent"] < counts["plain descent"]
    assert counts["tuned momentum"] < 0.6 * counts["tuned descent"]
    for method in ["BFGS", "L-BFGS-B"]:
        assert counts["tuned momentum"] / 2 < counts[method] < counts["tuned momentum"]
        assert counts[method] < counts["CG"]


@pytest.mark.parametrize("method", ["BFGS", "L-BFGS-B"])
def test_07_in_a_narrow_valley_they_are_far_faster_than_momentum(method):
    reader = at_the_end("07")
    reader.reads("on the cubic they need about 25 gradients")
    names = reader.names
    cubic, mpg, costs = names["cubic"], names["mpg"], []

    def noted(theta):
        costs.append(regression.cost(cubic, mpg, theta))
        return costs[-1], regression.gradient(cubic, mpg, theta)

    names["minimize"](noted, np.zeros(4), jac=True, method=method)
    lowest = regression.cost(cubic, mpg, regression.normal_equation(cubic, mpg))
    assert np.argmax(np.array(costs) <= lowest * (1 + 1e-6)) == pytest.approx(25, abs=5)


def test_07_a_search_improves_momentum(optimizers):
    X, y, steps_needed = (optimizers.names[name] for name in ["X", "y", "steps_needed"])
    grid = product(np.arange(0.7, 0.95, 0.02), np.arange(0.2, 0.4, 0.02))
    optimizers.reads(f"gets that down to {min(steps_needed(X, y, *pair) for pair in grid)}.")


@pytest.mark.parametrize("seed", range(5))
def test_07_a_stricter_rule_reaches_the_minimum(optimizers, seed):
    optimizers.reads('`options={"ftol": 1e-15}`, it does reach the minimum, but after about 200')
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


def test_07_the_zigzag_depends_on_the_start(optimizers):
    houses, y = optimizers.names["houses"], optimizers.names["y"]
    bowl = Bowl(regression.add_intercept(houses["GrLivArea"] / 1000), y)

    def arrival(path):
        return next(iter(np.flatnonzero(bowl.excess(path) <= _ARRIVED * bowl.excess(path[0]))), 99)

    optimizers.reads(
        f"line search would arrive in {arrival(_line_search(bowl, np.zeros(2)))} steps"
    )
    optimizers.reads("CG, BFGS and L-BFGS depend on it far less")
    starts = np.random.default_rng(0).normal(scale=200, size=(30, 2))
    assert max(arrival(_line_search(bowl, start)) for start in starts) > 20
    assert max(arrival(_scipy(bowl, *case)) for case in product(starts, SCIPYS)) < 13
