"""The explorer of lesson 10: how the target leaks into an encoding."""

from functools import partial

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._kit.figures.style import BLUE, RED, label
from helpers._kit.sliders import controls, parts
from helpers._kit.sliders.explorer import Explorer
from helpers._kit.sliders.parts import Marks
from helpers._lessons.lesson10 import moves


def leak(y: ArrayLike) -> Explorer:
    """Encode categories that mean nothing, and see whether the target leaks in (lesson 10).

    A random three quarters of the rows are for training. The rest are the test set.
    """
    y, y_label = parts.column(y, "y")
    if len(y) < 20:
        raise ValueError(f"y needs at least 20 rows to be split and folded, but it has {len(y)}.")
    y = np.random.default_rng(0).permutation(y)
    folds = np.random.default_rng(1).permutation(len(y)) % 5
    move = partial(moves.leak, y=y, folds=folds, training_size=round(0.75 * len(y)))
    counts = [count for count in (2, 5, 10, 30, 100, 300, 1000) if count < len(y)] + [len(y)]

    def draw(left: Axes, right: Axes) -> Marks:
        training, test = parts.cloud(left, RED), parts.cloud(right, BLUE)
        for ax, title in [(left, "Training rows"), (right, "Test rows")]:
            ax.set(xlim=(-0.05, 1.05), ylim=parts.padded(y))
            ax.set_xticks([0, 1], ["lowest", "highest"])
            label(ax, title, "Encoded value, stretched to fill the axis", y_label)
        return Marks(move, {"training": training, "test": test})

    return Explorer(
        draw,
        categories=controls.stepped_slider("Meaningless categories", counts, counts[-2]),
        m=controls.stepped_slider("Smoothing m", controls.FINE_M, 1),
        scheme=controls.menu(
            "Scheme", ["same rows", "encoding split", "cross-fitted", "leave-one-out"]
        ),
    )
