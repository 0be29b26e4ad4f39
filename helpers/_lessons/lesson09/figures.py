"""The figure of lesson 09: a decision tree."""

from collections.abc import Sequence
from typing import Any

from helpers._kit.figures.sketch import (
    PALE_BLUE,
    PALE_ORANGE,
    arrow,
    blank,
)
from helpers._kit.figures.style import GREY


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
