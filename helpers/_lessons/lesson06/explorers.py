"""The explorer of lesson 06: a feature and its near twin."""

from functools import partial

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._kit.figures.style import BLUE, GREY, RED, label
from helpers._kit.sliders import controls, parts
from helpers._kit.sliders.explorer import Explorer
from helpers._kit.sliders.parts import Marks, moving
from helpers._lessons.lesson06 import moves
from helpers.regression import (
    standardize,
)


def redundancy(x: ArrayLike, y: ArrayLike) -> Explorer:
    """A feature and its near twin, fitted on 40 resamples, with a ridge penalty (lesson 06)."""
    x, y, x_label, _ = parts.two_columns(x, y)
    rng = np.random.default_rng(0)
    x, noise, y = standardize(x).ravel(), rng.standard_normal(len(y)), y - y.mean()
    table = np.column_stack([x, noise, y])
    resamples = table[rng.integers(len(y), size=(40, len(y)))]
    limit, shown = 4 * y.std(), min(len(y), 400)
    move = partial(
        moves.redundancy,
        x=x[:shown],
        noise=noise[:shown],
        products=resamples.mT @ resamples,
        mean_products=table.T @ table / len(y),
        limit=limit,
    )

    def draw(left: Axes, right: Axes) -> Marks:
        left.set(xlim=(-3, 4), ylim=(-4, 5))
        twins = parts.cloud(left, BLUE)
        title = f"The feature and its twin, in {shown} of the rows"
        label(left, title, f"{x_label}, standardized", "Twin = feature + noise")
        right.set(xlim=(-limit, limit), ylim=(-limit, limit))
        right.axhline(0, color=GREY, linewidth=0.8)
        right.axvline(0, color=GREY, linewidth=0.8)
        weights = moving(right, "o", color=RED, alpha=0.6, markeredgewidth=0)
        label(right, "Their weights in 40 resamples", "Weight of the feature", "Weight of the twin")
        return Marks(move, {"twins": twins, "weights": weights})

    penalties = [0, *(digit * 10.0**power for power in range(-2, 4) for digit in (1, 3)), 10_000]
    return Explorer(
        draw,
        difference=controls.log_slider("Noise in the twin", 0.002, 1, 0.01),
        penalty=controls.stepped_slider("Ridge penalty λ", penalties, 0),
    )
