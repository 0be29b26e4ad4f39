"""Explorers of what a fit looks like (lessons 01, 05 and 06)."""

from functools import partial

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._bowl import Bowl
from helpers._inputs import Floats
from helpers._moves import fitting as moves
from helpers.explorers import _controls as controls
from helpers.explorers import _parts as parts
from helpers.explorers._explorer import Explorer
from helpers.explorers._parts import Marks, moving
from helpers.plots._shared import draw_bowl
from helpers.plots._style import BLUE, GREY, ORANGE, RED, label
from helpers.regression import (
    add_intercept,
    normal_equation,
    polynomial_features,
    rmse,
    standardize,
)


def line_fit(x: ArrayLike, y: ArrayLike) -> Explorer:
    """θ₀ and θ₁ move a line, its residuals, and a point on the contours of J (lesson 01)."""
    x, y, x_label, y_label = parts.two_columns(x, y)
    bowl = Bowl(add_intercept(x), y)
    reach = parts.line_reach(x, y)
    low, high = bowl.best - reach, bowl.best + reach
    shown = np.random.default_rng(0).permutation(len(y))[:40]  # more would be a solid block
    ends, heights = np.array(parts.padded(x)), parts.padded(y, 0.1)
    move = partial(moves.line_fit, bowl=bowl, x=x[shown], y=y[shown], ends=ends, heights=heights)

    def draw(left: Axes, right: Axes) -> Marks:
        left.scatter(x, y, s=7, alpha=0.25, color=BLUE)
        left.set(xlim=ends, ylim=heights)
        residuals = moving(
            left, color=ORANGE, linewidth=1.2, label=f"{len(shown)} of the residuals"
        )
        line = moving(left, label="your line")
        label(left, "Each choice of θ is a line…", x_label, y_label, legend="upper left")
        draw_bowl(right, bowl, *parts.with_room_for_a_legend(low, high))
        point = moving(right, "o", markersize=11, label="your θ")
        label(right, "…and a point on the contours of J", "Intercept θ₀", "Slope θ₁", legend=None)
        right.legend(loc="upper right", ncols=2)
        return Marks(
            move,
            {"residuals": residuals, "line": line, "point": point},
            drag=("point", "theta0", "theta1"),
        )

    return Explorer(
        draw,
        theta0=controls.slider("Intercept θ₀", low[0], high[0], y.mean()),
        theta1=controls.slider("Slope θ₁", low[1], high[1], 0),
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
        held_out = moving(right, "o-", color=ORANGE, label="cross-validated")
        beyond = moving(right, "^", markersize=10, label="off the chart")
        label(right, "Its error on seen and on unseen rows", "Degree", "RMSE", legend="lower left")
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
    for train, test in folds:
        predictions[test] = X[test] @ normal_equation(X[train], y[train])
    theta = normal_equation(X, y)
    return X_grid @ theta, rmse(y, X @ theta), rmse(y, predictions)


def redundancy(x: ArrayLike, y: ArrayLike) -> Explorer:
    """A feature and its near twin, fitted on 40 resamples, with a ridge penalty (lesson 06)."""
    x, y, x_label, _ = parts.two_columns(x, y)
    rng = np.random.default_rng(0)
    x, noise, y = standardize(x).ravel(), rng.standard_normal(len(y)), y - y.mean()
    table = np.column_stack([x, noise, y])
    resamples = table[rng.integers(len(y), size=(40, len(y)))]
    limit, shown = 4 * y.std(), min(len(y), 400)
    move = partial(
        moves.redundancy,
        x=x[:shown],
        noise=noise[:shown],
        products=resamples.mT @ resamples,
        mean_products=table.T @ table / len(y),
        limit=limit,
    )

    def draw(left: Axes, right: Axes) -> Marks:
        left.set(xlim=(-3, 4), ylim=(-4, 5))
        twins = parts.cloud(left, BLUE)
        title = f"The feature and its twin, in {shown} of the rows"
        label(left, title, f"{x_label}, standardized", "Twin = feature + noise")
        right.set(xlim=(-limit, limit), ylim=(-limit, limit))
        right.axhline(0, color=GREY, linewidth=0.8)
        right.axvline(0, color=GREY, linewidth=0.8)
        weights = moving(right, "o", color=RED, alpha=0.6, markeredgewidth=0)
        label(right, "Their weights in 40 resamples", "Weight of the feature", "Weight of the twin")
        return Marks(move, {"twins": twins, "weights": weights})

    penalties = [0, *(digit * 10.0**power for power in range(-2, 4) for digit in (1, 3)), 10_000]
    return Explorer(
        draw,
        difference=controls.log_slider("Noise in the twin", 0.002, 1, 0.01),
        penalty=controls.stepped_slider("Ridge penalty λ", penalties, 0),
    )
