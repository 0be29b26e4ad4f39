"""The explorers of lesson 19: a logistic curve, and a threshold on its probabilities."""

from collections.abc import Callable
from functools import partial

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MaxNLocator
from numpy.typing import ArrayLike

from helpers._inputs import Floats, as_binary, require_paired
from helpers._kit.figures.charts import CONTOUR_COLOUR
from helpers._kit.figures.style import BLACK, BLUE, GREY, ORANGE, SKY, label
from helpers._kit.sliders import controls, parts
from helpers._kit.sliders.explorer import Explorer
from helpers._kit.sliders.parts import Marks, moving
from helpers._lessons.lesson19 import moves
from helpers.regression import add_intercept, standardize


def logistic_fit(x: ArrayLike, late: ArrayLike) -> Explorer:
    """θ₀ and θ₁ move a logistic curve, and a point on the contours of the log loss (lesson 19)."""
    require_paired(x, late, "x")
    (x, x_label), y = parts.column(x, "x"), as_binary(late, "late")
    levels, group = np.unique(x, return_inverse=True)
    counts = np.bincount(group).astype(float)
    shares = np.bincount(group, weights=y) / counts
    loss = partial(moves.mean_log_loss, shares=shares, counts=counts)

    best = _best_curve(levels, loss)
    lowest = float(loss(best[0] + best[1] * levels))
    slope_reach = abs(best[1]) + 1.5 / x.std()  # enough for a flat curve, and for a whole S
    reach = slope_reach * np.array([np.sqrt(np.mean(x**2)), 1])
    low, high = parts.with_room_for_a_legend(best - reach, best + reach)
    intercepts, slopes = np.linspace(low, high, 200).T
    losses = np.array([loss(intercepts[:, np.newaxis] + slope * levels) for slope in slopes])
    grid = np.linspace(*parts.padded(x), 100)
    move = partial(
        moves.logistic_fit, levels=levels, shares=shares, counts=counts, grid=grid, lowest=lowest
    )

    def draw(left: Axes, right: Axes) -> Marks:
        left.scatter(levels, shares, color=BLUE, label="share of late flights")
        left.set(xlim=(grid[0], grid[-1]), ylim=(-0.03, 1.03))
        left.xaxis.set_major_locator(MaxNLocator(steps=[1, 2, 5, 10]))  # no ticks at half hours
        heights = lowest + (losses.max() - lowest) * np.linspace(0.05, 1, 14) ** 2
        right.contour(intercepts, slopes, losses, heights, colors=CONTOUR_COLOUR, linewidths=1)
        right.plot(*best, "*", color=BLACK, markersize=12, zorder=3, label="minimum")
        right.grid(visible=False)
        lines = {
            "curve": moving(left, label="your curve"),
            "point": moving(right, "o", markersize=11, label="your θ"),
        }
        axes = x_label, "Probability of being late"
        label(left, "Each choice of θ is a curve…", *axes, legend="upper left")
        label(right, "…and a point on the log loss", "Intercept θ₀", "Weight θ₁", legend=None)
        right.legend(loc="upper right", ncols=2)
        return Marks(move, lines, drag=("point", "theta0", "theta1"))

    return Explorer(
        draw,
        theta0=controls.slider("Intercept θ₀", best[0] - reach[0], best[0] + reach[0], 0),
        theta1=controls.slider("Weight θ₁", best[1] - reach[1], best[1] + reach[1], 0),
    )


def threshold(late: ArrayLike, chances: ArrayLike) -> Explorer:
    """A threshold and its confusion matrix, beside its point on the ROC curve (lesson 19)."""
    is_late = as_binary(late, "late") == 1
    h, _ = parts.column(chances, "chances")
    require_paired(chances, late, "chances")
    low, high = min(0, h.min()), h.max()

    def draw(left: Axes, right: Axes) -> Marks:
        heights = _draw_the_two_classes(left, h[is_late], h[~is_late], np.linspace(low, high, 41))
        steps = np.linspace(low, high, 200)[:, np.newaxis]
        right.plot(*(100 * (h[rows] >= steps).mean(axis=1) for rows in (~is_late, is_late)))
        right.plot([0, 100], [0, 100], ":", color=GREY, label="guessing")
        right.set(xlim=(-3, 103), ylim=(-3, 103))
        lines = {"line": moving(left, color=BLACK), "point": moving(right, "o", markersize=9)}
        axes = "Predicted probability of being late", "Flights"
        label(left, "Flights right of the line are warned", *axes, legend="center right")
        axes = "False positive rate (%)", "True positive rate (%)"
        label(right, "More warnings, more false positives", *axes, legend="lower right")
        move = partial(moves.threshold, of_late=h[is_late], of_on_time=h[~is_late], heights=heights)
        return Marks(move, lines)

    return Explorer(draw, threshold=controls.slider("Threshold", low, high, is_late.mean()))


def _best_curve(levels: Floats, loss: Callable[[Floats], Floats]) -> Floats:
    """loss: of the log-odds at each level."""
    from scipy.optimize import minimize  # slow to import

    X = add_intercept(standardize(levels))
    intercept, weight = minimize(lambda theta: float(loss(X @ theta)), [0, 0], tol=1e-8).x
    slope = weight / levels.std()
    return np.array([intercept - slope * levels.mean(), slope])


def _draw_the_two_classes(
    ax: Axes, of_late: Floats, of_on_time: Floats, edges: Floats
) -> tuple[float, float]:
    """One histogram stands and one hangs, so that a threshold cuts them into a confusion matrix.

    Return the limits of the y axis.
    """
    for h, sign, colour, name in [(of_on_time, 1, SKY, "on time"), (of_late, -1, ORANGE, "late")]:
        ax.hist(h, edges.tolist(), weights=np.full(len(h), sign), color=colour, label=name)
    for name, across, up in [("TN", 0, 1), ("FP", 1, 1), ("FN", 0, 0), ("TP", 1, 0)]:
        place = 0.06 + 0.88 * across, 0.05 + 0.9 * up
        ax.text(*place, name, transform=ax.transAxes, ha="center", va="center", weight="bold")
    heights = parts.padded(ax.get_ylim(), 0.08)
    ax.set(xlim=parts.padded(edges, 0.03), ylim=heights)
    ax.yaxis.set_major_formatter(FuncFormatter(lambda count, _: f"{abs(count):,g}"))
    return heights
