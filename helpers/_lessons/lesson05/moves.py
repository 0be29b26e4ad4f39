"""What moves in the explorer of lesson 05."""

import numpy as np

from helpers._inputs import Floats
from helpers._kit.sliders.frame import Frame, number


def polynomial_fit(
    degree: int,
    kind: str,
    *,
    fits: dict[str, list[tuple[Floats, float, float]]],
    grid: Floats,
    ceiling: float,
) -> Frame:
    """fits: for each kind and degree, the curve over `grid` and its two errors."""
    curves, training, validation = (np.array(part) for part in zip(*fits[kind], strict=True))
    degrees = np.arange(1, len(curves) + 1)
    return Frame(
        f"Training RMSE {number(training[degree - 1], 3)}, "
        f"validation RMSE {number(validation[degree - 1], 3)}\n"
        f"With {kind}, cross-validation prefers degree {degrees[validation.argmin()]}.",
        {
            "curve": (grid, curves[degree - 1]),
            "chosen": ([degree, degree], [0, 2 * ceiling]),
            "training": (degrees, training),
            "held_out": (degrees, validation.clip(max=ceiling)),
            "beyond": (degrees, np.where(validation > ceiling, ceiling, np.nan)),
        },
    )
