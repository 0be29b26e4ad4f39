"""The figures of lesson 03: matrix products, and the fitted plane."""

from collections.abc import Sequence

import numpy as np
from matplotlib.patches import Rectangle
from numpy.typing import ArrayLike

from helpers._inputs import as_examples, as_matrix, as_vector, require_paired
from helpers._kit.figures.sketch import (
    PALE_BLUE,
    PALE_ORANGE,
    blank,
    label_solid,
    solid,
    tile,
)
from helpers._kit.figures.style import BLACK, BLUE, ORANGE
from helpers.regression import add_intercept, normal_equation

_MOST_CELLS = 5


def worked_product(
    left: ArrayLike, right: ArrayLike, names: Sequence[str], title: str, row: int = 0
) -> None:
    """Draw a small `left @ right`, and spell out the last entry of one row (lesson 03).

    names: a caption for each of the two factors, and one for their product.
    """
    A, B = as_matrix(left, "left"), as_matrix(right, "right")
    if A.shape[1] != len(B):
        raise ValueError(f"left has {A.shape[1]} columns but right has {len(B)} rows.")
    if max(*A.shape, *B.shape) > _MOST_CELLS:
        raise ValueError(f"Only {_MOST_CELLS} rows and columns fit in the picture.")
    row, column = range(len(A))[row], B.shape[1] - 1
    parts = [(A, row, None), (B, None, column), (A @ B, row, column)]
    tallest = 0.7 * max(len(A), len(B))
    width = A.shape[1] + 2 * B.shape[1] + 4
    ax = blank(title, max(width + 1, 12), tallest + 2)
    x, middle = max(12 - width, 1) / 2, 1.9 + tallest / 2
    for (matrix, lit_row, lit_column), name, sign in zip(parts, names, "@= ", strict=True):
        rows, columns = matrix.shape
        for (i, j), value in np.ndenumerate(matrix):
            colour = ORANGE if lit_row in (i, None) and lit_column in (j, None) else PALE_BLUE
            y = middle + 0.7 * (rows / 2 - 1 - i)
            tile(ax, (x + j, y), (1, 0.7), colour, _signed(value), gap=2)
        size = f"{rows} numbers" if columns == 1 else f"{rows} × {columns}"
        caption = f"{name}\n{size}"
        ax.text(x + columns / 2, 1.75, caption, ha="center", va="top", parse_math=False)
        ax.text(x + columns + 1, middle, sign.strip(), fontsize=20, ha="center", va="center")
        x += columns + 2
    pairs = zip(A[row], B[:, column], strict=True)
    terms = " + ".join(f"{_factor(a)} × {_factor(b)}" for a, b in pairs)
    total = f"{terms} = {_signed(A[row] @ B[:, column])}"
    box = {"boxstyle": "round,pad=0.4", "facecolor": PALE_ORANGE, "edgecolor": "none"}
    ax.text(ax.get_xlim()[1] / 2, 0.4, total, ha="center", va="center", fontsize=12, bbox=box)


def _signed(value: float) -> str:
    return f"{value:z,.5g}".replace("-", "−")


def _factor(value: float) -> str:
    return f"({_signed(value)})" if value < 0 else _signed(value)


def product_diagram() -> None:
    """The shapes in H = XΘ (lesson 03)."""
    ax = blank("The inner sizes must match, and the outer ones give the shape of H", 12, 5)
    for left, bottom, rows, columns, name, (row, column) in [
        (0.5, 1.2, 5, 2, "X, m × (n+1)\na row per house", (1, None)),
        (4.6, 2.25, 2, 3, "Θ, (n+1) × k\na column per model", (None, 2)),
        (9.2, 1.2, 5, 3, "H, m × k\nevery prediction", (1, 2)),
    ]:
        for i, j in np.ndindex(rows, columns):
            colour = ORANGE if row in (i, None) and column in (j, None) else PALE_BLUE
            corner = left + 0.7 * j, bottom + 0.7 * (rows - 1 - i)
            ax.add_patch(Rectangle(corner, 0.7, 0.7, facecolor=colour, edgecolor="white", lw=2))
        ax.text(left + 0.35 * columns, 0.95, name, ha="center", va="top")
    for x, sign in [(3.25, "@"), (7.95, "=")]:
        ax.text(x, 2.95, sign, fontsize=22, ha="center", va="center")


def fitted_plane(x1: ArrayLike, x2: ArrayLike, y: ArrayLike, names: list[str]) -> None:
    """The best plane through two features, with 150 of the rows on their residuals (lesson 03)."""
    require_paired(x1, x2, "x1")
    require_paired(x1, y, "x1")
    X, y = as_examples(add_intercept(np.transpose([as_vector(x1, "x1"), as_vector(x2, "x2")])), y)
    theta = normal_equation(X, y)
    shown = np.random.default_rng(0).permutation(len(y))[:150]
    X, y = X[shown], y[shown]
    first, second = np.meshgrid(*np.linspace(X.min(axis=0), X.max(axis=0), 7).T[1:])
    plane = theta[0] + theta[1] * first + theta[2] * second
    ax = solid(elevation=16, azimuth=-118)
    ax.plot_surface(first, second, plane, cmap="Blues", alpha=0.3, edgecolor=BLUE, linewidth=0.6)
    for (_, a, b), truth, prediction in zip(X, y, X @ theta, strict=True):
        ax.plot([a, a], [b, b], [truth, prediction], color=ORANGE, linewidth=0.9)
    ax.lines[-1].set_label("residual")
    ax.plot(X[:, 1], X[:, 2], y, "o", color=BLACK, markersize=2.5, label=f"{len(y)} of the rows")
    label_solid(ax, "With two features, the model is a plane", *names)
    ax.zaxis.set_tick_params(pad=12)  # prices are wide, and would touch the axis
    ax.zaxis.labelpad = 20
