"""What moves in the explorer of lesson 09."""

from collections.abc import Sequence

import numpy as np

from helpers._inputs import Floats
from helpers._kit.sliders.frame import Frame, number


def encoded_feature(
    feature: str,
    m: float,
    *,
    y: Floats,
    m_values: Sequence[float],
    codes: dict[str, list[Floats]],
    errors: dict[str, list[float]],
    error_of_mean: float,
) -> Frame:
    """codes, errors: for each feature and each of `m_values`."""
    i = m_values.index(m)
    return Frame(
        f"RMSE of the encoded value alone: {number(errors[feature][i])}, "
        f"against {number(error_of_mean)} for the overall mean.\n"
        f"For {feature} the RMSE is lowest at m = {m_values[int(np.argmin(errors[feature]))]:g}.",
        {
            "points": (codes[feature][i], y),
            "curve": (np.arange(len(m_values)), errors[feature]),
            "chosen": ([i], [errors[feature][i]]),
        },
    )
