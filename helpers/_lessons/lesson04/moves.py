"""What moves in the explorer of lesson 04."""

import numpy as np

from helpers._inputs import Floats
from helpers._kit.bowl import Bowl
from helpers._kit.sliders.frame import Frame, number, points
from helpers.descent import _EXPLOSION


def tuning(
    alpha: float,
    batch_size: int,
    decay: float,
    *,
    bowl: Bowl,
    paths: dict[int, dict[tuple[float, float], Floats]],
    rows: int,
    pair: list[int],
    floor: float,
) -> Frame:
    """paths: by batch size, then by α and decay. pair: the two weights that are drawn."""
    path = paths[batch_size][alpha, decay]
    costs, epochs = bowl.cost(path), len(path) - 1
    exploded = np.flatnonzero(costs > _EXPLOSION * costs[0])
    drawn = exploded[0] + 1 if len(exploded) else len(path)
    percent = 100 * bowl.excess(path) / bowl.lowest
    if len(exploded):
        readout = f"Diverged: J grew a million-fold by epoch {exploded[0]}.\nLower α."
    elif batch_size == rows and decay == 0 and alpha > bowl.stability_limit:
        readout = f"Diverging: J = {number(costs[-1])}.\nLower α below {bowl.stability_limit:.3g}."
    else:
        readout = (
            f"After {epochs} epochs J = {number(costs[-1])}, "
            f"which is {number(percent[-1], 2)}% above its minimum.\n"
            f"Steps per epoch: {-(-rows // batch_size):,}. "
            f"Final learning rate: {alpha / (1 + decay * epochs):.3g}."
        )
    return Frame(
        readout,
        {
            "curve": (np.arange(drawn), percent[:drawn].clip(min=floor)),
            "route": points(path[:drawn, pair]),
        },
    )
