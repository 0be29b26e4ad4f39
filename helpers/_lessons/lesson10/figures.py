"""The figure of lesson 10: cross-fitting."""

import numpy as np

from helpers._kit.figures.sketch import PALE_BLUE, PALE_GREEN, blank, tile
from helpers._kit.figures.style import ORANGE


def cross_fit_diagram() -> None:
    """Which rows fit the encoder, and which are encoded, in cross-fitting (lesson 10)."""
    ax = blank("Every row is encoded, and never from its own target", 12, 4.6)

    def box(column: int, row: float, colour: str, words: str) -> None:
        x, y = 2.2 + 2.3 * column + 0.4 * (column == 3), 3.3 - 0.75 * row
        tile(ax, (x, y), (2.3, 0.75), colour, words)

    for turn, fold in np.ndindex(3, 3):
        box(fold, turn, *((ORANGE, "is encoded") if turn == fold else (PALE_BLUE, "fits encoder")))
    for fold in range(3):
        box(fold, 4, PALE_BLUE, "fits encoder")
        ax.text(3.35 + 2.3 * fold, 4.2, f"fold {fold}", ha="center")
        ax.text(2, 3.675 - 0.75 * fold, f"turn {fold}", ha="right", va="center")
    box(3, 4, PALE_GREEN, "are encoded")
    ax.text(10.65, 4.2, "test rows", ha="center")
    ax.text(2, 0.675, "later, to predict", ha="right", va="center")
    ax.text(
        5.65, 1.45, "The model is trained on all the orange folds.", ha="center", style="italic"
    )
