"""The figures of lesson 06: projection and rank."""

from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Polygon
from numpy.typing import ArrayLike

from helpers._inputs import as_examples
from helpers._kit.figures.charts import two_parameter_bowl
from helpers._kit.figures.sketch import (
    PALE_BLUE,
    arrow,
    blank,
)
from helpers._kit.figures.style import BLACK, BLUE, GREEN, GREY, RED, label


def projection(X: ArrayLike, y: ArrayLike) -> None:
    """Three examples as one arrow, and its shadow on the plane of two columns (lesson 06)."""
    X, y = as_examples(X, y)
    if X.shape != (3, 2):
        raise ValueError(f"Space has room for 3 rows and 2 columns, but X has shape {X.shape}.")
    best = X @ two_parameter_bowl(X, y).best
    # The scene is turned so that the plane is the floor, and then seen from above and in front.
    Q, R = np.linalg.qr(np.column_stack([X, y]))
    camera = np.array([[1, -0.05], [0.15, 0.9], [0, 1]])
    to_page = Q * np.where(np.diag(R) < 0, -1, 1) @ camera
    columns = X.T * np.linalg.norm(y) / np.linalg.norm(X, axis=0)[:, np.newaxis]
    columns *= np.array([[0.75], [0.65]])
    tip, foot, size = y @ to_page, best @ to_page, np.linalg.norm(y)

    _, ax = plt.subplots(figsize=(8, 4.2))
    corners = size * np.array([[-0.06, -0.1], [1.3, -0.1], [1.3, 0.4], [-0.06, 0.4]])
    ax.fill(*(corners @ camera[:2]).T, color=PALE_BLUE)
    right, bottom = (corners[1] + size * np.array([-0.03, 0.04])) @ camera[:2]
    ax.text(right, bottom, "every possible Xθ", ha="right", style="italic")
    arrows: list[tuple[Any, str, str, tuple[int, int]]] = [
        (columns[0] @ to_page, GREY, f"toward {_listed(X[:, 0])}", (4, -6)),
        (columns[1] @ to_page, GREY, f"toward {_listed(X[:, 1])}", (-12, 15)),
        (tip, GREEN, f"y = {_listed(y)}", (-20, 6)),
        (foot, BLUE, f"Xθ = {_listed(best)}", (5, -8)),
    ]
    for head, colour, words, offset in arrows:
        arrow(ax, (0, 0), tuple(head), colour)
        ink = BLACK if colour == GREY else colour
        ax.annotate(words, tuple(head), offset, textcoords="offset points", color=ink)
    arrow(ax, tuple(tip), tuple(foot), RED)
    middle = tuple((tip + foot) / 2)
    ax.annotate(f"r = {_listed(best - y)}", middle, (6, 0), textcoords="offset points", color=RED)
    back, up = -0.03 * foot, np.array([0, 0.03 * size])
    right_angle = [foot + back, foot + back + up, foot + up]
    # A patch, since a line would be read out as data in the figure's description.
    ax.add_patch(Polygon(right_angle, closed=False, fill=False, color=BLACK, linewidth=1))
    ax.update_datalim([tip + up])
    ax.set(aspect="equal", title="The closest point of the plane lies straight below y")
    ax.set_axis_off()


def _listed(values: ArrayLike) -> str:
    entries = ", ".join(f"{value:z.4g}" for value in np.asarray(values).round(8))
    return f"({entries})".replace("-", "−")


def projection_diagram() -> None:
    """The best prediction as the shadow of y (lesson 06)."""
    ax = blank("For any number of houses, the best predictions are the shadow of y", 10, 4.6)
    origin, foot, tip = (2.2, 1), (6.3, 1.5), (6.3, 4.2)
    ax.add_patch(Polygon([(0.3, 0.2), (7.8, 0.2), (9.8, 2.6), (2.3, 2.6)], facecolor=PALE_BLUE))
    for tail, head, colour, text, place in [
        (origin, (4.4, 0.5), GREY, "column x₀", (4.45, 0.4)),
        (origin, (2.9, 2.2), GREY, "column x₁", (2.55, 2.28)),
        (origin, tip, GREEN, "y, the real prices", (3.6, 3.55)),
        (origin, foot, BLUE, "Xθ, the best predictions", (5.3, 1.05)),
        (tip, foot, RED, "the residuals, Xθ − y", (6.45, 3.2)),
    ]:
        arrow(ax, tail, head, colour)
        ax.text(*place, text, color=BLACK if colour == GREY else colour)
    ax.plot([6.0, 6.0, 6.3], [1.47, 1.77, 1.8], color=BLACK, linewidth=1)
    ax.text(7.05, 2.2, "every possible Xθ", style="italic")


def rank_diagram() -> None:
    """What two columns can reach when they differ, and when one copies the other (lesson 06)."""
    _, axes = plt.subplots(1, 2, figsize=(9, 3.6))
    amounts = np.array(list(np.ndindex(33, 33))) / 4 - 4
    for ax, second, title in [
        (axes[0], (0.3, 1.0), "Rank 2: combinations fill a plane"),
        (axes[1], (2.0, 0.6), "Rank 1: combinations stay on a line"),
    ]:
        first = (1.0, 0.3)
        ax.scatter(*(amounts @ [first, second]).T, s=6, color=GREY, label="θ₁a + θ₂b")
        for name, head, colour in [("b", second, RED), ("a", first, BLUE)]:
            arrow(ax, (0, 0), head, colour)
            backing = {"facecolor": "white", "edgecolor": "none", "pad": 1.5}
            place = head[0] - 0.1, head[1] + 0.2
            ax.text(*place, name, color=colour, fontsize=13, weight="bold", bbox=backing)
        ax.set(xlim=(-3, 3), ylim=(-2, 2))
        label(ax, title, "First entry", "Second entry", legend="lower right")
