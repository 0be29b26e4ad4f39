"""What moves in the explorers of lesson 18."""

import numpy as np

from helpers._inputs import Floats
from helpers._kit.sliders.frame import Frame, number


def huber_fit(
    delta: float,
    *,
    fits: dict[float, Floats],
    residuals: Floats,
    outliers: Floats,
    ends: Floats,
) -> Frame:
    """fits: by δ, two rows: θ with the outliers and θ without them.
    residuals: at which the loss is drawn. outliers: two rows: their x and their y."""

    def loss(r: Floats) -> Floats:
        return np.where(np.abs(r) <= delta, r**2 / 2, delta * (np.abs(r) - delta / 2))

    (with_them, without), joints = fits[delta], np.array([-delta, delta])
    of_outliers = with_them[0] + with_them[1] * outliers[0] - outliers[1]
    return Frame(
        f"The slope is {_slope(with_them)} with the outliers, and {_slope(without)} without them.",
        {
            "loss": (residuals, loss(residuals)),
            "joints": (joints, loss(joints)),
            "outliers": (of_outliers, loss(of_outliers)),
            "with_them": (ends, with_them[0] + with_them[1] * ends),
            "without": (ends, without[0] + without[1] * ends),
        },
    )


def quantile_fit(
    tau: float, *, fits: dict[float, Floats], x: Floats, y: Floats, reach: float, ends: Floats
) -> Frame:
    """fits: by τ, its θ. reach: the largest residual at which the loss is drawn."""
    intercept, slope = fits[tau]
    below = np.mean(y < intercept + slope * x)
    return Frame(
        f"The slope is {_slope(fits[tau])}, and {below:.0%} of the rows lie below the line.",
        {
            "loss": ([-reach, 0, reach], [tau * reach, 0, (1 - tau) * reach]),
            "line": (ends, intercept + slope * ends),
        },
    )


def _slope(theta: Floats) -> str:
    """To one decimal, unless that would leave fewer than three digits."""
    return f"{theta[1]:,.1f}" if abs(theta[1]) >= 10 else number(theta[1], 3)
