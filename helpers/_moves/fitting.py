"""What a fit looks like (lessons 01, 05 and 06)."""

import numpy as np

from helpers._bowl import Bowl
from helpers._inputs import Floats
from helpers._moves.frame import Frame, number, points, segments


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


def redundancy(
    difference: float,
    penalty: float,
    *,
    x: Floats,
    noise: Floats,
    products: Floats,
    mean_products: Floats,
    limit: float,
) -> Frame:
    """The products are those of (x, noise, y): summed in each resample, and averaged on all rows.

    The twin mixes the first two, so that is all that a fit needs.
    """
    mix = np.array([[1, 0], [1, difference]])
    ridge = mix @ products[:, :2, :2] @ mix.T + penalty * np.eye(2)
    theta = (np.linalg.pinv(ridge) @ mix @ products[:, :2, 2:])[..., 0]
    misses = np.column_stack([theta @ mix, -np.ones(len(theta))])
    errors = np.sqrt(np.sum(misses @ mean_products * misses, axis=1).clip(min=0))
    hidden = np.sum(np.abs(theta).max(axis=1) > limit)
    return Frame(
        f"The feature's weight runs from {number(theta[:, 0].min())} to "
        f"{number(theta[:, 0].max())}. The two weights sum to "
        f"{number(theta.sum(axis=1).mean())} on average.\n"
        f"Average RMSE on all rows: {number(errors.mean())}."
        + (f" Fits off the chart: {hidden}." if hidden else ""),
        {"twins": (x, x + difference * noise), "weights": points(theta)},
    )
