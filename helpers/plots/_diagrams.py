"""Drawings that explain an idea and show no data."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Polygon, Rectangle

from helpers.plots._sketch import PALE_BLUE, PALE_GREEN, PALE_ORANGE, arrow, blank, tile
from helpers.plots._style import BLACK, BLUE, GREEN, GREY, ORANGE, RED, label


def learning_diagram() -> None:
    """Training set → learning algorithm → h, and size → h → estimated price (lesson 01)."""
    ax = blank("Learning runs downwards, once. Predicting runs across, for each house", 10, 4.2)
    for (x, y), text, colour in [
        ((5, 3.6), "Training set", PALE_BLUE),
        ((5, 2.15), "Learning algorithm", PALE_BLUE),
        ((5, 0.6), "Hypothesis h", PALE_ORANGE),
        ((1.4, 0.6), "Size of a house, x", PALE_GREEN),
        ((8.6, 0.6), "Estimated price, h(x)", PALE_GREEN),
    ]:
        box = {"boxstyle": "round,pad=0.6", "facecolor": colour, "edgecolor": "none"}
        ax.text(x, y, text, ha="center", va="center", fontsize=12, bbox=box)
    for tail, head in [
        ((5, 3.25), (5, 2.5)),
        ((5, 1.8), (5, 0.95)),
        ((2.7, 0.6), (4, 0.6)),
        ((6, 0.6), (7.15, 0.6)),
    ]:
        arrow(ax, tail, head, BLACK)


def product_diagram() -> None:
    """The shapes in H = XΘ (lesson 03, as learners hold it from version 1.0)."""
    ax = blank("One row of X times one column of Θ gives one entry of H", 12, 5)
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
    for x, sign in [(3.25, "×"), (7.95, "=")]:
        ax.text(x, 2.95, sign, fontsize=22, ha="center", va="center")


def fold_diagram() -> None:
    """Which rows train and which are held out in five-fold cross-validation (lesson 05)."""
    ax = blank("Five fits, and every row is held out exactly once", 11.5, 3.6)
    for fit, fold in np.ndindex(5, 5):
        x, y = 1.2 + 2 * fold, 2.5 - 0.6 * fit
        colour, word = (ORANGE, "held out") if fit == fold else (PALE_BLUE, "train")
        tile(ax, (x, y), (2, 0.6), colour, word)
    for i in range(5):
        ax.text(1, 2.8 - 0.6 * i, f"fit {i}", ha="right", va="center")
        ax.text(2.2 + 2 * i, 3.2, f"fold {i}", ha="center")


def cross_fit_diagram() -> None:
    """Which rows teach the encoder, and which get codes, in cross-fitting (lesson 10)."""
    ax = blank("Every row gets a code, and never from its own target", 12, 4.6)

    def box(column: int, row: float, colour: str, words: str) -> None:
        x, y = 2.2 + 2.3 * column + 0.4 * (column == 3), 3.3 - 0.75 * row
        tile(ax, (x, y), (2.3, 0.75), colour, words)

    for turn, fold in np.ndindex(3, 3):
        box(fold, turn, *((ORANGE, "gets codes") if turn == fold else (PALE_BLUE, "teaches")))
    for fold in range(3):
        box(fold, 4, PALE_BLUE, "teaches")
        ax.text(3.35 + 2.3 * fold, 4.2, f"fold {fold}", ha="center")
        ax.text(2, 3.675 - 0.75 * fold, f"turn {fold}", ha="right", va="center")
    box(3, 4, PALE_GREEN, "get codes")
    ax.text(10.65, 4.2, "fresh rows", ha="center")
    ax.text(2, 0.675, "later, to predict", ha="right", va="center")
    ax.text(5.65, 1.45, "The orange codes together train the model.", ha="center", style="italic")


def projection_diagram() -> None:
    """The best prediction as the shadow of y (lesson 06, as learners hold it from version 1.0)."""
    ax = blank("The closest point of the plane lies straight below y", 10, 4.6)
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
