"""The figure of lesson 05: the folds."""

import numpy as np

from helpers._kit.figures.sketch import PALE_BLUE, blank, tile
from helpers._kit.figures.style import ORANGE


def fold_diagram() -> None:
    """Which rows train and which are held out in five-fold cross-validation (lesson 05)."""
    ax = blank("Five fits, and every row is held out exactly once", 11.5, 3.6)
    for fit, fold in np.ndindex(5, 5):
        x, y = 1.2 + 2 * fold, 2.5 - 0.6 * fit
        colour, word = (ORANGE, "validate") if fit == fold else (PALE_BLUE, "train")
        tile(ax, (x, y), (2, 0.6), colour, word)
    for i in range(5):
        ax.text(1, 2.8 - 0.6 * i, f"fit {i}", ha="right", va="center")
        ax.text(2.2 + 2 * i, 3.2, f"fold {i}", ha="center")
