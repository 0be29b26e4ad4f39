"""The conclusions of lessons 01 to 04, on other samples, seeds and settings."""

from functools import cache

import numpy as np
import pytest
from scipy.optimize import minimize_scalar

from helpers.descent import gradient_descent
from helpers.regression import add_intercept, cost, normal_equation, rmse
from tests.conclusions.shuffles import held_out_errors
from tests.notebooks.reader import Reader, code_in

CELLS = {
    "01": ["m = len(y)", "def hypothesis", "def cost", "best0, best1 = "],
    "02": ["def cost", "def derivatives", "def descend(", "load_ames()"],
    "03": ["X = regression.add_intercept(features)", "rough = ", "def fit_error", "raw_run = "],
    "04": ["def percent_above_minimum", "def one_pass", "def descend_with_plateaus"],
}


@cache
def lesson(number):
    return Reader(number).runs(*CELLS[number])


def given(number, words, *names):
    """The lesson's own variables, provided that it says `words`."""
    lesson(number).reads(words)
    return [lesson(number).names[name] for name in names]


def resamples(rows, count=100):
    return np.random.default_rng(0).integers(rows, size=(count, rows))


def test_01_the_rmse_is_larger_than_most_misses():
    words = "about three misses in four are smaller than the RMSE"
    x, y, hypothesis, *best = given("01", words, "x", "y", "hypothesis", "best0", "best1")
    for theta in [(180_000, 0), (100_000, 50), (0, 150), best]:
        h = hypothesis(x, *theta)
        assert 0.7 < np.mean(np.abs(h - y) < rmse(y, h)) < 0.82

    words = "half of all houses by more than 26,000, and half of those near this size by more than"
    misses, size = given("01", f"{words} 38,000", "misses", "size")
    assert 26_000 < np.median(misses) < 27_000
    assert 38_000 < np.median(misses[np.abs(x - size) <= 200]) < 39_000


def test_01_the_three_lines_keep_their_order():
    x, y, J = given("01", "Both beat the flat line's", "x", "y", "cost")
    in_order = [
        J(x[rows], y[rows], 100_000, 50)
        < J(x[rows], y[rows], 0, 150)
        < J(x[rows], y[rows], 180_000, 0)
        for rows in resamples(len(y))
    ]
    assert np.mean(in_order) > 0.9


def test_01_it_is_the_square_that_lets_five_houses_move_the_line():
    x, y = given("01", "fitted to the absolute misses, with no squaring, hardly moves", "x", "y")

    def slopes(rows):
        def absolute_error(slope):
            left_over = y[rows] - slope * x[rows]
            return np.abs(left_over - np.median(left_over)).mean()

        squared = normal_equation(add_intercept(x[rows]), y[rows])[1]
        return np.array([squared, minimize_scalar(absolute_error, bounds=(0, 300)).x])

    by_squares, by_absolutes = np.abs(slopes(x <= 4000) - slopes(x > 0))
    assert by_absolutes < by_squares / 5


def test_02_steps_shrink_only_below_the_edge():
    words = "That holds unless $\\alpha$ is too large"
    descend, areas, prices = given("02", words, "descend", "areas", "prices")
    for alpha in [0.003, 0.1, 0.3, 0.58, 0.59, 1]:
        lengths = np.linalg.norm(np.diff(descend(areas, prices, alpha, 40), axis=0), axis=1)
        assert (np.diff(lengths) < 0).all() == (alpha < 0.583)


def test_02_no_rate_matches_centring():
    words = "No choice of $\\alpha$ did it in fewer"
    descend, J, areas, prices = given("02", words, "descend", "cost", "areas", "prices")
    for alpha in np.arange(0.3, 0.6, 0.005):
        assert J(areas, prices, *descend(areas, prices, alpha, 50)[-1]) > 1597.5


def test_03_not_every_rough_guess_beats_the_line():
    X, y, rough, line = given("03", "Not every guess would", "X", "y", "rough", "lesson_01")
    for rows in resamples(len(y), 20):
        assert cost(X[rows], y[rows], rough) < cost(X[rows], y[rows], line)
    assert cost(X, y, [0, 100, 0, 0, 50, 10_000, 0]) > cost(X, y, line)


def test_03_the_footprint_on_cars_that_were_not_fitted():
    [cars] = given("03", "For weight it adds nothing. For price it adds a little", "cars")
    sides = ["length", "width"]

    def errors(target):
        choices = [["length"], ["width"], ["footprint"], sides, [*sides, "footprint"]]
        return [held_out_errors(add_intercept(cars[names]), cars[target]) for names in choices]

    length, width, footprint, both, all_three = errors("curb_weight")
    assert (footprint < 0.95 * np.minimum(length, width)).all()
    assert footprint == pytest.approx(both, rel=0.04)
    assert (all_three > 0.995 * both).all()

    lesson("03").reads("For price it is no better than width alone")
    _, width, footprint, both, all_three = errors("price")
    assert footprint.mean() > width.mean()
    assert 0.95 < np.mean(all_three / both) < 0.99


def test_03_the_signs_of_a_bedroom_survive_resampling():
    X, y = given("03", "Both numbers are right", "X", "y")
    lesson("03").reads("living area matters most")
    for rows in resamples(len(y), 40):
        theta = normal_equation(X[rows], y[rows])
        assert theta[2] < 0 < normal_equation(X[rows][:, [0, 2]], y[rows])[1]
        assert np.abs(theta * X[rows].std(axis=0)).argmax() == 1


def test_03_other_ranges_of_size():
    words = "Other ranges from about 1,200 to 2,700 square feet show the same"
    X, y = given("03", words, "X", "y")
    area, bedrooms = X[:, 1], X[:, 2]
    for low in range(900, 2700, 300):
        rows = (low <= area) & (area <= low + 300) & np.isin(bedrooms, [2, 3, 4])
        assert (normal_equation(X[rows][:, [0, 2]], y[rows])[1] < 0) == (low >= 1200)


def test_03_the_garage_interaction_helps_on_rows_that_were_not_fitted():
    X, y = given("03", "a square foot is worth more in a house with a big garage", "X_scaled", "y")
    design = np.column_stack([X, X[:, 1] * X[:, 5]])
    assert normal_equation(design, y)[-1] > 0
    assert (held_out_errors(design, y) < held_out_errors(X, y) - 500).all()


def test_04_a_level_curve_can_be_far_from_the_minimum():
    words = "the curve goes level with $J$ still 50% above its minimum"
    features, y, gap = given("04", words, "features", "y", "percent_above_minimum")
    costs = gradient_descent(add_intercept(features), y, 1e-8, 5000).costs
    assert gap(costs[[3000, 5000]]) == pytest.approx(50, abs=0.5)


def gaps(seeds, alpha, passes, **options):
    """Percent above the minimum, with a row per seed and a column per pass."""
    X, y, gap = (lesson("04").names[name] for name in ["X", "y", "percent_above_minimum"])
    runs = [gradient_descent(X, y, alpha, passes, seed=s, **options) for s in range(seeds)]
    return gap(np.array([run.costs for run in runs]))


def test_04_small_batches_start_fast_and_end_by_luck():
    lesson("04").reads("Where a noisy run ends is luck, and these two were lucky")
    [batch] = gaps(1, 0.3, 60)
    for noisy, words, low, high in [
        (gaps(10, 0.01, 30, batch_size=10), "from about 0.1% to 7%", 0.1, 7),
        (gaps(5, 0.003, 30, batch_size=1), "from about 0.3% to 50%", 0.3, 50),
    ]:
        lesson("04").reads(words)
        ends = noisy[:, -1]
        assert (noisy[:, 1] < batch[1] / 20).all()
        assert batch[-1] < noisy.min()
        assert ends[0] < np.median(ends)
        assert low / 2.5 < ends.min() < ends.max() / 5 < 1.2 * high / 5


def test_04_either_decay_beats_the_constant_rate():
    reader = Reader("04")
    reader.reads("That holds for other seeds too, but which of the two ends closer changes")
    reader.edits("    rng = np.random.default_rng(0)", "    rng = np.random.default_rng(seed)")
    names = reader.runs(*CELLS["04"]).names
    plateau = []
    for seed in range(6):
        names["seed"] = seed
        plateau.append(names["percent_above_minimum"](names["descend_with_plateaus"](0.03, 30)[-1]))
    constant, schedule = (gaps(6, 0.03, 30, batch_size=10, decay=decay) for decay in (0, 1))
    assert (20 * np.maximum(schedule[:, -1], plateau) < constant[:, -1]).all()
    assert set(schedule[:, -1] < plateau) == {True, False}

    reader.reads("A constant rate ten times smaller also ends close, at the price of a slower")
    small = gaps(6, 0.003, 30, batch_size=10)
    assert np.median(small[:, -1]) < np.median(constant[:, -1]) / 10
    assert (small[:, 1] > 5 * schedule[:, 1]).all()


def test_04_a_decay_of_one_beats_none_and_ten():
    lesson("04").reads("but a decay of 1 would still beat 0 and 10")
    ends = [gaps(8, 0.03, 10, batch_size=10, decay=decay)[:, -1] for decay in (0, 1, 10)]
    assert (np.argmin(ends, axis=0) == 1).all()


def test_04_the_logarithm_helps_with_most_seeds():
    reader = lesson("04")
    [(question, answer)] = reader.closing("Go further")
    assert "The logarithm helps with most seeds" in answer
    reader.types(code_in(question))
    X, y = reader.names["X_logged"], reader.names["y"]
    lowest = cost(X, y, normal_equation(X, y))
    logged = [gradient_descent(X, y, 0.03, 10, batch_size=1, seed=s).costs[-1] for s in range(7)]
    plain = gaps(7, 0.03, 10, batch_size=1)[:, -1]
    assert np.mean(100 * (np.array(logged) / lowest - 1) < plain) > 0.6
    assert plain.max() > 30 * plain.min()
