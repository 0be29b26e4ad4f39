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
    curves, seen, unseen = (np.array(part) for part in zip(*fits[kind], strict=True))
    degrees = np.arange(1, len(curves) + 1)
    return Frame(
        f"Training RMSE {number(seen[degree - 1], 3)}, "
        f"cross-validated RMSE {number(unseen[degree - 1], 3)}\n"
        f"With {kind}, cross-validation prefers degree {degrees[unseen.argmin()]}.",
        {
            "curve": (grid, curves[degree - 1]),
            "chosen": ([degree, degree], [0, 2 * ceiling]),
            "training": (degrees, seen),
            "held_out": (degrees, unseen.clip(max=ceiling)),
            "beyond": (degrees, np.where(unseen > ceiling, ceiling, np.nan)),
        },
    )
