"""What moves in the explorer of lesson 01."""

import numpy as np

from helpers._inputs import Floats
from helpers._kit.bowl import Bowl
from helpers._kit.sliders.frame import Frame, number, segments


def line_fit(
    theta0: float,
    theta1: float,
    *,
    bowl: Bowl,
    x: Floats,
    y: Floats,
    ends: Floats,
    heights: tuple[float, float],
) -> Frame:
    """x, y: the examples whose residuals are drawn. ends, heights: the limits of the chart."""
    h = theta0 + theta1 * ends
    J = bowl.cost([theta0, theta1])
    in_view = h.max() > heights[0] and h.min() < heights[1]
    return Frame(
        f"J = {number(J, whole_below=1e12)}, RMSE = {number(np.sqrt(2 * J))}\n"
        f"The best line has RMSE {number(np.sqrt(2 * bowl.lowest))}."
        + ("" if in_view else " Yours is off the chart: follow the residuals to it."),
        {
            "line": (ends, h),
            "residuals": (segments(x, x), segments(y, theta0 + theta1 * x)),
            "point": ([theta0], [theta1]),
        },
    )
