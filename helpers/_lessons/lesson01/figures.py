"""The figures of lesson 01: what learning is, and the bowl of J."""

import numpy as np
from numpy.typing import ArrayLike

from helpers._inputs import as_vector
from helpers._kit.figures.charts import CONTOUR_COLOUR, two_parameter_bowl
from helpers._kit.figures.sketch import (
    PALE_BLUE,
    PALE_GREEN,
    PALE_ORANGE,
    arrow,
    blank,
    label_solid,
    solid,
)
from helpers._kit.figures.style import BLACK, BLUE, RED
from helpers.regression import add_intercept


def learning_diagram() -> None:
    """Training set → learning algorithm → h, and size → h → estimated price (lesson 01)."""
    ax = blank("We learn h once (arrows down), then use it for each house (arrows across)", 10, 4.2)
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


def cost_bowl(x: ArrayLike, y: ArrayLike) -> None:
    """J over a line's intercept and slope, cut off level like a real bowl (lesson 01)."""
    bowl = two_parameter_bowl(add_intercept(x), y)
    rim = float(np.var(as_vector(y, "y")))
    rings = bowl.contours(rim, 8).reshape(8, -1, 2)[:, :-1]
    rings = np.concatenate([np.broadcast_to(bowl.best, rings[:1].shape), rings])
    heights = bowl.cost(rings)
    ax = solid(elevation=20, azimuth=-112)
    ax.plot_surface(*rings.transpose(2, 0, 1), heights, cmap="viridis", alpha=0.3, linewidth=0)
    for ring, height in zip(rings[2:], heights[2:], strict=True):
        ax.plot(*ring.T, height, color=BLUE, linewidth=1.2)
        ax.plot(*ring.T, 0, color=CONTOUR_COLOUR, linewidth=1)
    ax.plot(*np.column_stack([bowl.best] * 2), [0, bowl.lowest], ":", color=BLACK, linewidth=1.2)
    ax.plot(*bowl.best, bowl.lowest, "*", color=RED, markersize=16, label="the lowest J")
    ax.set_zlim(0, heights.max())
    label_solid(ax, "J is a bowl, with one bottom", "Intercept θ₀", "Slope θ₁", "J")
