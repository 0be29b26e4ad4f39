"""Diagrams that carry a lesson's own numbers."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from helpers._inputs import as_matrix
from helpers.plots._sketch import PALE_BLUE, PALE_ORANGE, arrow, blank, tile
from helpers.plots._style import GREY, ORANGE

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


def tree_diagram(model: Any, feature_names: Sequence[str], title: str) -> None:
    """Draw a small fitted `DecisionTreeRegressor` as questions and answers (lesson 09)."""
    tree, width = model.tree_, 12
    if tree.max_depth > 3:
        raise ValueError(f"Only 3 questions in a row fit in the picture, not {tree.max_depth}.")
    ax = blank(title, width, 1.7 * tree.max_depth + 1.2)

    def draw(node: int, x: float, y: float, spread: float) -> None:
        children = {"yes": tree.children_left[node], "no": tree.children_right[node]}
        is_leaf = children["yes"] < 0
        if is_leaf:
            words = f"{tree.value[node].item():,.0f}\n({tree.n_node_samples[node]:,} rows)"
        else:
            words = f"Is {feature_names[tree.feature[node]]}\nup to {tree.threshold[node]:,g}?"
            for (reply, child), side in zip(children.items(), (-1, 1), strict=True):
                end = x + side * spread
                arrow(ax, (x + 0.2 * side, y - 0.47), (end, y - 1.25), GREY)
                ax.text((x + end) / 2 + 0.55 * side, y - 0.78, reply, ha="center")
                draw(child, end, y - 1.7, spread / 2)
        colour = PALE_ORANGE if is_leaf else PALE_BLUE
        box = {"boxstyle": "round,pad=0.45", "facecolor": colour, "edgecolor": "none"}
        ax.text(x, y, words, ha="center", va="center", bbox=box, parse_math=False)

    draw(0, width / 2, 1.7 * tree.max_depth + 0.6, width / 4)


def _signed(value: float) -> str:
    return f"{value:z,.5g}".replace("-", "−")


def _factor(value: float) -> str:
    return f"({_signed(value)})" if value < 0 else _signed(value)
