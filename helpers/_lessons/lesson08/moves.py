"""What moves in the explorer of lesson 08."""

import numpy as np

from helpers._inputs import Floats
from helpers._kit.sliders.frame import Frame, number, segments


def smoothing(
    m: float,
    *,
    n: Floats,
    own_mean: Floats,
    overall_mean: float,
    followed: int,
    name: str,
    sizes: Floats,
    remark: str,
) -> Frame:
    """n, own_mean: of the categories that are drawn. followed, name: the one in the readout."""
    weight, rows = n / (n + m), np.arange(len(n), dtype=float)
    codes = weight * own_mean + (1 - weight) * overall_mean
    return Frame(
        f"{name}: n = {n[followed]:,.0f}, "
        f"weight {number(weight[followed], 3)}, encoded value {number(codes[followed])}\n"
        f"Its own mean is {number(own_mean[followed])}, "
        f"and the overall mean is {number(overall_mean)}.{remark}",
        {
            "shifts": (segments(own_mean, codes), segments(rows, rows)),
            "dots": (codes, rows),
            "curve": (sizes, sizes / (sizes + m)),
            "weights": (n, weight),
        },
    )
