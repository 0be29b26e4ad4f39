"""What the lesson concludes holds on other samples and starts, and however a processor rounds."""

from functools import partial
from itertools import product

import numpy as np
import pytest
from scipy.optimize import minimize, minimize_scalar

from helpers import regression
from helpers._kit.bowl import Bowl
from helpers._kit.cells import Tag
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
    names.update(X=X, y=y)
    for code in ["def race", "finishes = "]:
        optimizers.types(optimizers.cell_with(code))
    counts = names["finishes"]
    assert counts["plain descent"] / 2 < counts["tuned descent"] < counts["plain descent"]
    assert counts["tuned momentum"] < 0.6 * counts["tuned descent"]
    for method in ["BFGS", "L-BFGS-B"]:
        assert counts["tuned momentum"] / 2 < counts[method] < counts["tuned momentum"]
        assert counts[method] < counts["CG"]


def test_the_text_gives_the_races_counts_and_the_condition_numbers():
    reader = at_the_end("07")
    names = reader.names
    houses, cubic = names["finishes"], names["cubic_counts"]
    assert houses["BFGS"] == houses["L-BFGS-B"] == min(houses.values())
    counts = [houses["BFGS"], 25, houses["tuned descent"], cubic["tuned descent"]]
    reader.text_after("ax.barh(").says(*(f"{n:,}" for n in [*counts, houses["tuned momentum"]]))
    bowl, valley = (np.linalg.cond(names[X].T @ names[X]) for X in ["X", "cubic"])
    reader.text_after("explorers.momentum").says(f"{bowl:.0f}", f"{round(valley, -2):,.0f}")


@pytest.mark.parametrize("seed", range(5))
def test_in_a_narrow_valley_bfgs_wins_however_a_processor_rounds(seed):
    names = at_the_end("07").names
    rows = np.random.default_rng(seed).permutation(193)
    cg, *quasi_newton = (
        np.argmax(names["race"](names["cubic"][rows], method, names["mpg"][rows]) <= 0.0001)
        for method in SCIPYS
    )
    assert quasi_newton == pytest.approx([25, 25], abs=5)
    assert max(quasi_newton) < cg < names["on_cubic"]["tuned momentum"]


@pytest.mark.parametrize(("method", "gradients"), [("CG", 2), ("BFGS", 1), ("L-BFGS-B", 1)])
@pytest.mark.parametrize(("design", "target"), [("X", "y"), ("cubic", "mpg")])
def test_what_a_step_costs(design, target, method, gradients):
    names = at_the_end("07").names
    X, y = names[design], names[target]
    result = minimize(
        lambda theta: regression.cost(X, y, theta),
        np.zeros(X.shape[1]),
        jac=lambda theta: regression.gradient(X, y, theta),
        method=method,
    )
    assert result.njev / result.nit == pytest.approx(gradients, rel=0.4)


def test_one_step_of_newtons_method_solves_the_normal_equation(optimizers):
    X, y = optimizers.names["X"], optimizers.names["y"]
    theta = np.random.default_rng(0).normal(scale=100, size=7)
    jump = np.linalg.solve(X.T @ X / len(y), regression.gradient(X, y, theta))
    assert theta - jump == pytest.approx(regression.normal_equation(X, y))


def test_a_search_improves_momentum(optimizers):
    X, y, steps_needed = (optimizers.names[name] for name in ["X", "y", "steps_needed"])
    grid = product(np.arange(0.7, 0.95, 0.02), np.arange(0.2, 0.4, 0.02))
    fewest = min(steps_needed(X, y, *pair) for pair in grid)
    # In its place after the steps of tuned momentum, since the text has several such counts.
    tuned = optimizers.names["compare"](X, y)["tuned momentum"]
    optimizers.text_in(Tag.OPTIONAL).says(str(tuned), str(fewest))


@pytest.mark.parametrize("seed", range(5))
def test_a_stricter_rule_reaches_the_minimum(optimizers, seed):
    optimizers.text_in(Tag.OPTIONAL).says('`options={"ftol": 1e-15}`', "200")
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
    optimizers.text_in(Tag.OPTIONAL).says("20", "0", str(from_zero), "CG")
    starts = np.random.default_rng(0).normal(scale=200, size=(30, 2))
    assert max(arrival(_line_search(bowl, start)) for start in starts) > 20
    assert max(arrival(_scipy(bowl, *case)) for case in product(starts, SCIPYS)) < 13


@pytest.mark.parametrize("seed", range(5))
def test_the_race_on_raw_features_holds_however_a_processor_rounds(seed):
    """Another order of the rows stands in for another processor: it reorders the sums."""
    reader = Reader("07")
    reader.edits("load_ames()", f"load_ames().sample(frac=1, random_state={seed})")
    assert "above the minimum" in reader.runs("raw_runs = ", "assert result.fun").shown


def test_half_the_stability_limit_beats_the_rate_of_lesson_04(optimizers):
    X, y, steps_needed = (optimizers.names[name] for name in ["X", "y", "steps_needed"])
    half = 1 / np.linalg.eigvalsh(X.T @ X / len(y)).max()
    slower = steps_needed(X, y, 0.3, 0)
    assert steps_needed(X, y, half, 0) < slower
    optimizers.text_after("cubic = regression").says(f"{half:.1f}", str(slower), "0.3")


def test_the_lessons_cg_needs_at_most_a_step_per_parameter_and_scipys_needs_more():
    reader = at_the_end("07")
    counts = []
    for design, target in [("X", "y"), ("cubic", "mpg")]:
        X, y = reader.names[design], reader.names[target]
        J, slope = partial(regression.cost, X, y), partial(regression.gradient, X, y)
        goal = (1 + 1e-6) * J(regression.normal_equation(X, y))
        start = np.zeros(X.shape[1])

        theta, g, direction, steps = start, slope(start), -slope(start), 0
        while J(theta) > goal:
            alpha = minimize_scalar(lambda a, J=J, t=theta, d=direction: J(t + a * d)).x
            theta, steps = theta + alpha * direction, steps + 1
            old_g, g = g, slope(theta)
            direction = (g @ g) / (old_g @ old_g) * direction - g
        assert steps <= len(start)
        counts.append(str(steps))

        scipys = minimize(J, start, jac=slope, method="CG", options={"maxiter": len(start)})
        assert scipys.fun > goal
    reader.text_in(Tag.OPTIONAL).says("Our own CG", *counts)
