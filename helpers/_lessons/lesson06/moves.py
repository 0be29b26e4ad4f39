"""What moves in the explorer of lesson 06."""

import numpy as np

from helpers._inputs import Floats
from helpers._kit.sliders.frame import Frame, number, points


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
    to_residuals = np.column_stack([theta @ mix, -np.ones(len(theta))])
    errors = np.sqrt(np.sum(to_residuals @ mean_products * to_residuals, axis=1).clip(min=0))
    hidden = np.sum(np.abs(theta).max(axis=1) > limit)
    return Frame(
        f"The feature's weight runs from {number(theta[:, 0].min())} to "
        f"{number(theta[:, 0].max())}. The two weights sum to "
        f"{number(theta.sum(axis=1).mean())} on average.\n"
        f"Average RMSE on all rows: {number(errors.mean())}."
        + (f" Fits off the chart: {hidden}." if hidden else ""),
        {"twins": (x, x + difference * noise), "weights": points(theta)},
    )
