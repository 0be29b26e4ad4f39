"""The explorers of lesson 18: the shape of a loss, beside the line that it chooses."""

from functools import partial

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._inputs import Floats, as_binary, require_paired
from helpers._kit.figures.style import BLACK, BLUE, GREY, label
from helpers._kit.sliders import controls, parts
from helpers._kit.sliders.explorer import Explorer
from helpers._kit.sliders.parts import Marks, moving
from helpers._lessons.lesson18 import moves
from helpers.regression import add_intercept, normal_equation, standardize

_TAUS = [step / 20 for step in range(1, 20)]
_RESIDUAL = "Residual h − y"


def huber_fit(x: ArrayLike, y: ArrayLike, is_outlier: ArrayLike) -> Explorer:
    """The Huber loss for any δ, beside its lines with and without the outliers (lesson 18)."""
    require_paired(is_outlier, y, "is_outlier")
    x, y, x_label, y_label = parts.two_columns(x, y)
    odd = as_binary(is_outlier, "is_outlier") == 1
    X = add_intercept(x)
    deltas = _round_numbers_up_to(np.abs(X @ normal_equation(X, y) - y).max())
    fits = {
        delta: np.array([_huber_line(X, y, delta), _huber_line(X[~odd], y[~odd], delta)])
        for delta in deltas
    }
    reach = 1.1 * max(np.abs(X @ with_them - y).max() for with_them, _ in fits.values())
    residuals, ends = np.linspace(-reach, reach, 201), np.array(parts.padded(x))
    outliers = np.array([x[odd], y[odd]])
    move = partial(moves.huber_fit, fits=fits, residuals=residuals, outliers=outliers, ends=ends)

    def draw(left: Axes, right: Axes) -> Marks:
        left.plot(residuals, residuals**2 / 2, ":", color=GREY, label="squared loss")
        left.set(xlim=(-reach, reach), ylim=parts.padded([0, reach**2 / 2]))
        right.scatter(x[~odd], y[~odd], s=9, alpha=0.4, color=BLUE)
        right.scatter(*outliers, color=BLACK, label="outliers")
        right.set(xlim=ends, ylim=parts.padded(y, 0.1))
        lines = {
            "loss": moving(left, label="Huber loss"),
            "joints": moving(left, "D", label="±δ"),
            "outliers": moving(left, "o", color=BLACK, label="outliers"),
            "with_them": moving(right, label="with them"),
            "without": moving(right, "--", label="without them"),
        }
        axes = parts.in_the_units_of(y_label, _RESIDUAL), "Loss"
        label(left, "Beyond δ, the Huber loss is straight", *axes, legend="upper center")
        label(right, "The lines that this loss chooses", x_label, y_label, legend="upper left")
        return Marks(move, lines)

    return Explorer(draw, delta=controls.stepped_slider("Huber's δ", deltas, deltas[-3]))


def quantile_fit(x: ArrayLike, y: ArrayLike) -> Explorer:
    """The quantile loss for any τ, beside the line that it chooses (lesson 18)."""
    x, y, x_label, y_label = parts.two_columns(x, y)
    fits = {tau: _quantile_line(x, y, tau) for tau in _TAUS}
    reach, ends = float(y.std()), np.array(parts.padded(x))
    move = partial(moves.quantile_fit, fits=fits, x=x, y=y, reach=reach, ends=ends)
    intercept, slope = normal_equation(add_intercept(x), y)

    def draw(left: Axes, right: Axes) -> Marks:
        left.set(xlim=(-reach, reach), ylim=parts.padded([0, reach]))
        right.scatter(x, y, s=7, alpha=0.25, color=BLUE)
        right.plot(ends, intercept + slope * ends, ":", color=BLACK, label="least squares")
        right.set(xlim=ends, ylim=parts.padded(y, 0.1))
        lines = {"loss": moving(left), "line": moving(right, label="quantile regression")}
        label(left, "τ tilts the loss", parts.in_the_units_of(y_label, _RESIDUAL), "Loss")
        label(right, "The line that this loss chooses", x_label, y_label, legend="upper left")
        return Marks(move, lines)

    return Explorer(draw, tau=controls.stepped_slider("Quantile τ", _TAUS, 0.5))


def _round_numbers_up_to(largest: float) -> list[float]:
    """Seven in the series 1, 2, 5, 10, of which only the last is above `largest`."""
    power = int(np.floor(np.log10(largest)))
    series = [float(f"{digit}e{p}") for p in range(power - 2, power + 2) for digit in (1, 2, 5)]
    last = next(i for i, number in enumerate(series) if number > largest)
    return series[last - 6 : last + 1]


def _huber_line(X: Floats, y: Floats, delta: float) -> Floats:
    from scipy.optimize import least_squares  # slow to import

    fit = least_squares(
        lambda theta: (X @ theta - y) / delta, normal_equation(X, y), loss="huber", x_scale="jac"
    )
    return np.asarray(fit.x)


def _quantile_line(x: Floats, y: Floats, tau: float) -> Floats:
    from sklearn.linear_model import QuantileRegressor  # slow to import

    # The solver's tolerances suit numbers near 1.
    model = QuantileRegressor(quantile=tau, alpha=0, solver="highs-ipm")
    model.fit(standardize(x), y / y.std())
    slope = model.coef_[0] * y.std() / x.std()
    return np.array([model.intercept_ * y.std() - slope * x.mean(), slope])
