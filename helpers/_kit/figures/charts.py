"""Figures of data that more than one lesson draws."""

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._inputs import as_examples, as_matrix, as_vector
from helpers._kit.bowl import Bowl
from helpers._kit.figures.style import BLACK, BLUE, GREY, ORANGE

CONTOUR_COLOUR = "#A9C4D6"


def cost_contours(ax: Axes, X: ArrayLike, y: ArrayLike, around: ArrayLike) -> None:
    """Draw the contours of J for a design matrix of two columns, with a star at the minimum.

    The view holds the minimum and every θ in `around`, such as a path of descent.
    """
    bowl, points = two_parameter_bowl(X, y), as_matrix(np.atleast_2d(around), "around")
    if points.shape[1] != 2:
        raise ValueError("Contours show two parameters: `around` needs two columns.")
    points = np.vstack([points, bowl.best])
    extent = np.ptp(points, axis=0)
    margin = 0.2 * np.where(extent > 0, extent, 1)
    draw_bowl(ax, bowl, points.min(axis=0) - margin, points.max(axis=0) + margin)


def two_parameter_bowl(X: ArrayLike, y: ArrayLike) -> Bowl:
    X, y = as_examples(X, y)
    if X.shape[1] != 2:
        raise ValueError("This picture shows two parameters: X needs two columns.")
    if np.linalg.matrix_rank(X) < 2:
        raise ValueError("One column of X is a multiple of the other, so J has no single minimum.")
    return Bowl(X, y)


def draw_bowl(ax: Axes, bowl: Bowl, low: ArrayLike, high: ArrayLike) -> None:
    """Fill the box from corner `low` to corner `high` with contours, and fix the view to it."""
    (left, bottom), (right, top) = np.asarray(low), np.asarray(high)
    corners = [[left, bottom], [left, top], [right, bottom], [right, top]]
    ax.plot(*bowl.contours(bowl.excess(corners).max(), 20).T, color=CONTOUR_COLOUR, linewidth=1)
    ax.plot(*bowl.best, "*", color=BLACK, markersize=12, zorder=3, label="minimum")
    ax.set(xlim=(left, right), ylim=(bottom, top))
    ax.grid(visible=False)


def encoded_over_target(ax: Axes, y: ArrayLike, codes: ArrayLike) -> None:
    """Draw the distribution of the encoded values over that of the target."""
    import seaborn as sns  # slow to import, and only the encoding lessons need it

    target, codes = as_vector(y, "y"), as_vector(codes, "codes")
    span = min(target.min(), codes.min()), max(target.max(), codes.max())
    is_rating = np.ptp(target) <= 10 and np.array_equal(target, target.round())
    bins = {"discrete": True} if is_rating else {"bins": 60, "binrange": span}
    sns.histplot(
        target,
        stat="density",
        color=GREY,
        alpha=0.45,
        edgecolor="white",
        label="target",
        ax=ax,
        **bins,
    )
    sns.histplot(
        codes,
        stat="density",
        bins=60,
        binrange=span,
        color=ORANGE,
        alpha=0.55,
        linewidth=0,
        label="encoded values",
        ax=ax,
    )
    ax.axvline(target.mean(), color=BLUE, linestyle="--", linewidth=1.2, label="mean of the target")
    ax.set_yticks([])  # only the shapes matter: each has an area of 1
