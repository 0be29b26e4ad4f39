"""The explorer of lesson 05: a curve, and its two errors."""

from functools import partial

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._inputs import Floats
from helpers._kit.figures.style import BLUE, GREY, ORANGE, label
from helpers._kit.sliders import controls, parts
from helpers._kit.sliders.explorer import Explorer
from helpers._kit.sliders.parts import Marks, moving
from helpers._lessons.lesson05 import moves
from helpers.regression import (
    add_intercept,
    normal_equation,
    polynomial_features,
    rmse,
    standardize,
)


def polynomial_fit(x: ArrayLike, y: ArrayLike) -> Explorer:
    """The degree and the kind of feature shape a curve, beside both its errors (lesson 05).

    Roots and inverses are on offer only if x is positive.
    """
    x, y, x_label, y_label = parts.two_columns(x, y)
    folds = parts.five_folds(x, "x")
    powers = {"powers of x": 1.0}
    if x.min() > 0:
        powers |= {"powers of √x": 0.5, "powers of 1/x": -1.0}
    degrees = np.arange(1, 9)
    start = max(parts.padded(x)[0], x.min() / 2) if x.min() > 0 else parts.padded(x)[0]
    grid = np.linspace(start, parts.padded(x, 0.15)[1], 200)
    fits = {
        kind: [_fit_polynomial(x**power, y, grid**power, int(degree), folds) for degree in degrees]
        for kind, power in powers.items()
    }
    floor = max(min(fit[1] for kind in fits for fit in fits[kind]), y.std() / 1000)
    ceiling = 2.5 * max(fits["powers of x"][0][2], floor)
    move = partial(moves.polynomial_fit, fits=fits, grid=grid, ceiling=ceiling)

    def draw(left: Axes, right: Axes) -> Marks:
        left.scatter(x, y, s=16, alpha=0.5, color=BLUE)
        left.set(xlim=grid[[0, -1]], ylim=parts.padded(y, 0.4))
        curve = moving(left)
        label(left, "The curve fitted to all rows", x_label, y_label)
        right.set(xlim=(0.6, 8.4), ylim=(0, ceiling * 1.03), xticks=degrees)
        chosen = moving(right, color=GREY, linewidth=12, alpha=0.25)
        training = moving(right, "o-", color=BLUE, label="training")
        held_out = moving(right, "o-", color=ORANGE, label="validation")
        beyond = moving(right, "^", markersize=10, label="off the chart")
        label(right, "Training and validation error", "Degree", "RMSE", legend="lower left")
        return Marks(
            move,
            {
                "curve": curve,
                "chosen": chosen,
                "training": training,
                "held_out": held_out,
                "beyond": beyond,
            },
        )

    return Explorer(
        draw,
        degree=controls.count_slider("Degree", 1, 8, 2),
        kind=controls.menu("Features", [*powers]),
    )


def _fit_polynomial(
    x: Floats, y: Floats, grid: Floats, degree: int, folds: parts.Folds
) -> tuple[Floats, float, float]:
    """The curve over `grid`, the training RMSE and the cross-validated RMSE."""
    # Powers of a standardized x span the same curves, and lose far fewer digits.
    X, X_grid = (add_intercept(polynomial_features(standardize(x, v), degree)) for v in (x, grid))
    predictions = np.empty(len(y))
    for train, held_out in folds:
        predictions[held_out] = X[held_out] @ normal_equation(X[train], y[train])
    theta = normal_equation(X, y)
    return X_grid @ theta, rmse(y, X @ theta), rmse(y, predictions)
