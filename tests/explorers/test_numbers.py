"""What each explorer shows, against an independent computation, over the range of every control."""

import re

import numpy as np
import pandas as pd
import pytest
from category_encoders import MEstimateEncoder
from numpy.testing import assert_allclose
from scipy.optimize import minimize, minimize_scalar
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import KFold, cross_val_predict

from helpers import explorers
from helpers._moves.encoding import codes_by
from helpers.descent import gradient_descent
from helpers.regression import add_intercept, cost, gradient, normal_equation, rmse, standardize
from tests.explorers.cases import (
    AREA,
    CARS,
    DESIGN,
    ENCODING_ROWS,
    HOUSES,
    OTHER_ROWS,
    PRICE,
    marks,
    opened,
    places,
    position,
)

LINE, THOUSANDS = add_intercept(AREA / 1000), PRICE / 1000


def tour(name):
    """Yield the explorer and its values, with each control in turn at each of its `places`."""
    explorer = opened(name)
    for control in explorer.controls.values():
        default = control.value
        for place in places(control):
            control.value = place
            yield explorer, [c.value for c in explorer.controls.values()]
        control.value = default


def assert_shows(explorer, words, expected):
    """The number after `words` is `expected`, to the last digit shown."""
    text = re.search(rf"{words} (-?\d[\d,]*(?:\.\d+)?(?:e[-+]\d+)?)", explorer.readout)[1]
    mantissa, _, exponent = text.replace(",", "").partition("e")
    last_digit = 10.0 ** (int(exponent or 0) - len(mantissa.partition(".")[2]))
    assert float(text.replace(",", "")) == pytest.approx(expected, abs=0.51 * last_digit, rel=1e-7)


def drawn(explorer, panel, index):
    return marks(explorer, panel)[index].get_xydata()


def segment_ends(explorer, panel, index):
    """The starts and the ends of the segments in one line that is broken by NaN."""
    points = drawn(explorer, panel, index)
    return points[0::3], points[1::3]


def test_line_fit():
    sales = set(zip(AREA, PRICE, strict=True))
    for explorer, theta in tour("line_fit"):
        assert_shows(explorer, "J =", cost(add_intercept(AREA), PRICE, theta))
        assert_shows(explorer, "RMSE =", rmse(PRICE, theta[0] + theta[1] * AREA))
        x, h = drawn(explorer, 0, 1).T
        assert_allclose(h, theta[0] + theta[1] * x)
        assert_allclose(drawn(explorer, 1, 0), [theta])
        at_sale, on_line = segment_ends(explorer, 0, 0)
        assert set(map(tuple, at_sale)) <= sales
        assert_allclose(on_line.T, [at_sale[:, 0], theta[0] + theta[1] * at_sale[:, 0]])


def test_descent_path():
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


def test_local_optima():
    left_dip, hump, right_dip = np.sort(np.roots([4, 0, -8, 1]))
    for explorer, (start,) in tour("local_optima"):
        assert_shows(explorer, "θ =", left_dip if start < hump else right_dip)
        assert ("global minimum" in explorer.readout) == (start < hump)
        theta, height = drawn(explorer, 0, 0).T
        assert theta[0] == start
        assert_allclose(
            height, np.interp(theta, *explorer._picture.figure.axes[0].lines[0].get_data())
        )
        assert_allclose(drawn(explorer, 0, 1), [[theta[-1], height[-1]]])
        assert_allclose(drawn(explorer, 1, 0), [*enumerate(height)])


def test_feature_scale():
    columns = standardize(HOUSES[["GrLivArea", "YearBuilt"]])
    for explorer, (scale,) in tour("feature_scale"):
        X = columns * [1, scale]
        alpha = len(X) / np.linalg.norm(X, 2) ** 2
        run = gradient_descent(X, np.zeros(len(X)), alpha, 4000, start=[-0.9, 0.6])
        assert_shows(explorer, "number:", np.linalg.cond(X.T @ X))
        assert_shows(explorer, "left:", np.argmax(run.costs <= 1e-6 * run.costs[0]))
        assert_allclose(drawn(explorer, 0, 1), run.path[:61], atol=1e-9)
        assert_allclose(drawn(explorer, 1, 0)[0], [1, run.costs[1] / run.costs[0]])
        first_contour = drawn(explorer, 0, 0)[:100]
        heights = np.mean((first_contour @ X.T) ** 2, axis=1)
        assert_allclose(heights, heights[0])


def test_tuning():
    lowest = cost(DESIGN, THOUSANDS, normal_equation(DESIGN, THOUSANDS))
    for explorer, (alpha, batch_size, decay) in tour("tuning"):
        run = gradient_descent(DESIGN, THOUSANDS, alpha, 10, batch_size=batch_size, decay=decay)
        assert ("Diverg" in explorer.readout) == run.diverged
        if not run.diverged:
            assert_shows(explorer, "J =", run.costs[-1])
            assert_allclose(drawn(explorer, 1, 0), run.path[:, [1, 3]])
            assert_allclose(drawn(explorer, 0, 0)[:, 1], 100 * (run.costs / lowest - 1), atol=1e-4)


def test_polynomial_fit():
    folds, y = KFold(5, shuffle=True, random_state=0), CARS["city_mpg"]
    for explorer, (degree, kind) in tour("polynomial_fit"):
        x = CARS["horsepower"] ** {"x": 1, "√x": 0.5, "1/x": -1.0}[kind.split()[-1]]
        X = np.polynomial.chebyshev.chebvander(2 * (x - x.min()) / np.ptp(x) - 1, degree)[:, 1:]
        model = LinearRegression().fit(X, y)
        curve = np.interp(CARS["horsepower"], *drawn(explorer, 0, 0).T)
        assert_allclose(curve, model.predict(X), atol=0.1)
        assert_shows(explorer, "Training RMSE", rmse(y, model.predict(X)))
        assert_shows(explorer, "validated RMSE", rmse(y, cross_val_predict(model, X, y, cv=folds)))
        assert_allclose(drawn(explorer, 1, 0)[:, 0], degree)
        training, held_out, off_chart = (drawn(explorer, 1, i)[degree - 1, 1] for i in (1, 2, 3))
        assert_shows(explorer, "Training RMSE", training)
        if np.isnan(off_chart):
            assert_shows(explorer, "validated RMSE", held_out)
        else:
            assert rmse(y, cross_val_predict(model, X, y, cv=folds)) > held_out == off_chart


def test_redundancy():
    rng = np.random.default_rng(0)
    x, noise = standardize(AREA).ravel(), rng.standard_normal(len(AREA))
    resamples, y = rng.integers(len(x), size=(40, len(x))), (PRICE - PRICE.mean()).to_numpy()
    for explorer, (difference, penalty) in tour("redundancy"):
        X = np.column_stack([x, x + difference * noise])
        weights = np.array(
            [Ridge(penalty, fit_intercept=False).fit(X[r], y[r]).coef_ for r in resamples]
        )
        assert_allclose(drawn(explorer, 0, 0), X[:400])
        assert_allclose(drawn(explorer, 1, 0), weights, rtol=1e-5)
        assert_shows(explorer, "runs from", weights[:, 0].min())
        assert_shows(explorer, "all rows:", np.mean([rmse(y, X @ theta) for theta in weights]))


def test_momentum():
    explorer = opened("momentum")
    X, y = add_intercept(AREA / 1000), PRICE / 1000
    plain, rolling = (mark.get_xydata() for mark in marks(explorer, 0))
    assert_allclose(plain[:9], gradient_descent(X, y, 0.3, 8, start=plain[0]).path)
    moves = np.diff(rolling[:9], axis=0)
    pushes = [-0.3 * gradient(X, y, theta) for theta in rolling[1:8]]
    assert_allclose(moves[1:], 0.6 * moves[:-1] + pushes)
    for alpha in (0.9, 1):  # the edge is 0.583 × (1 + β)
        explorer.controls["alpha"].value = alpha
        gaps = marks(explorer, 1)[1].get_ydata()
        assert ("it diverges" in explorer.readout) == (gaps[-1] > gaps[0]) == (alpha == 1)


def test_optimizer_paths():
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


def test_smoothing():
    for explorer, (m,) in tour("smoothing"):
        codes = MEstimateEncoder(cols=["make"], m=m).fit_transform(CARS[["make"]], CARS["price"])[
            "make"
        ]
        assert_shows(explorer, "weight", 3 / (3 + m))
        for n, weight in (drawn(explorer, 1, 0).T, drawn(explorer, 1, 1).T):
            assert_allclose(weight, n / (n + m))
        assert_shows(explorer, "code", codes[CARS["make"] == "chevrolet"].iloc[0])
        assert_allclose(np.sort(drawn(explorer, 0, 1)[:, 0]), np.unique(codes))
        own_means, pulled_to = segment_ends(explorer, 0, 0)
        assert_allclose(own_means[:, 0], np.sort(CARS.groupby("make")["price"].mean()))
        assert_allclose(pulled_to, drawn(explorer, 0, 1))


def test_encoded_feature():
    for explorer, (feature, m) in tour("encoded_feature"):
        encoder = MEstimateEncoder(cols=[feature], m=m)
        encoder.fit(ENCODING_ROWS[[feature]], ENCODING_ROWS["SalePrice"])
        codes = encoder.transform(OTHER_ROWS[[feature]])
        assert_shows(explorer, "alone:", rmse(OTHER_ROWS["SalePrice"], codes))
        assert_allclose(drawn(explorer, 0, 0), np.column_stack([codes, OTHER_ROWS["SalePrice"]]))
        [[place, error]] = drawn(explorer, 1, 1)
        assert_shows(explorer, "alone:", error)
        assert drawn(explorer, 1, 0)[int(place), 1] == error
        tick = explorer._picture.figure.axes[1].get_xticklabels()[int(place)].get_text()
        assert float(tick.replace("k", "000")) == m


def test_leak():
    for explorer, (categories, m, scheme) in tour("leak"):
        training, fresh = drawn(explorer, 0, 0), drawn(explorer, 1, 0)
        link = np.corrcoef(training.T)[0, 1]
        assert_shows(explorer, "target:", link)
        assert_shows(
            explorer, "rows,", np.corrcoef(fresh.T)[0, 1] if np.ptp(fresh[:, 0]) > 1e-9 else 0
        )
        # With k meaningless categories among N rows, the means explain about k/N of the variance.
        expected = np.sqrt(min(1, categories / len(training))) if scheme == "same rows" else 0
        assert link == pytest.approx(expected, abs=0.06), (categories, m, scheme)


@pytest.mark.parametrize(
    ("scheme", "leaks"), [("same rows", True), ("cross-fitted", False), ("encoding split", False)]
)
def test_whether_a_rows_own_target_reaches_its_code(scheme, leaks):
    keys, y = np.arange(40) % 4, np.random.default_rng(0).normal(size=40)
    folds = np.random.default_rng(1).permutation(40) % 5
    before = codes_by(scheme, keys, y, folds, 30, m=1)
    for row in np.flatnonzero(~np.isnan(before[:30])):
        after = codes_by(scheme, keys, y + 100 * (np.arange(40) == row), folds, 30, m=1)
        assert (abs(after[row] - before[row]) > 1e-9) == leaks


@pytest.mark.parametrize(
    "name", ["line_fit", "descent_path", "polynomial_fit", "redundancy", "optimizer_paths"]
)
@pytest.mark.parametrize("column", ["YearBuilt", "TotalBsmtSF"])
def test_another_column_works_under_its_own_name(name, column):
    x = HOUSES[column].rename(r"$\odd_{$")
    explorer = getattr(explorers, name)(x, PRICE)
    for control in explorer.controls.values():
        control.value = position(control, 1)
        assert not re.search("not updated|nan|inf", explorer.readout)


def test_smoothing_says_how_many_of_many_keys_it_shows():
    keys = pd.Series(np.arange(len(PRICE)) % 1128).replace({0: np.nan})
    explorer = explorers.smoothing(keys, PRICE)
    shown = len(drawn(explorer, 0, 1))
    assert shown <= 29
    assert f"{shown} of the 1,128 categories" in explorer.readout
    assert f"{shown} of the 1,128 categories" in explorer._picture.figure.axes[0].get_ylabel()
    assert "of the" not in opened("smoothing").readout


def test_a_diverged_run_reads_in_few_digits():
    explorer = opened("descent_path")
    explorer.controls["alpha"].value = 1
    for steps in range(1, 201, 7):
        explorer.controls["steps"].value = steps
        assert max(map(len, re.findall(r"[\d,]+\d", explorer.readout))) <= len("1,000,000,000")


@pytest.mark.parametrize(
    "make",
    [
        lambda k: explorers.line_fit(AREA, PRICE * k),
        lambda k: explorers.polynomial_fit(CARS["horsepower"], CARS["city_mpg"] * k),
        lambda k: explorers.local_optima(lambda t: k * (t**2 + 1), 1, 2),
        lambda k: explorers.smoothing(CARS["make"], CARS["price"] * k),
    ],
)
def test_a_small_target_keeps_its_digits(make):
    assert not re.search(r"(RMSE|cost|code)( =)? 0(\.0*)?(?![.\d])", make(1e-9).readout)


def test_a_converted_column_loses_its_units():
    def y_label(y):
        return explorers.line_fit(CARS["horsepower"], y)._picture.figure.axes[0].get_ylabel()

    assert y_label(CARS["city_mpg"]) == "City mileage (miles per gallon)"
    assert y_label(235.2 / CARS["city_mpg"]) == "Values from city_mpg"
