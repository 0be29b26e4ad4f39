"""What moves in the explorer of lesson 03."""

import numpy as np

from helpers._inputs import Floats
from helpers._kit.bowl import Bowl
from helpers._kit.sliders.frame import Frame, number, points


def feature_scale(
    scale: float, *, X: Floats, start: Floats, steps_drawn: int, most_steps: int, goal: float
) -> Frame:
    bowl = Bowl(X * [1, scale], np.zeros(len(X)))
    path = bowl.descend(start, bowl.stability_limit / 2, most_steps)
    share_left = bowl.excess(path) / bowl.excess(start)
    needed = int(np.sum(share_left > goal))
    count = f"{needed:,}" if needed <= most_steps else f"more than {most_steps:,}"
    return Frame(
        f"Condition number: {number(bowl.eigenvalues[1] / bowl.eigenvalues[0], 3)}\n"
        f"Steps to converge: {count}",
        {
            "contours": points(bowl.contours(1.5 * float(bowl.excess(start)), 6)),
            "route": points(path[: steps_drawn + 1]),
            "curve": (
                np.arange(1, most_steps + 1)[:needed],
                share_left[1:][:needed].clip(min=1e-9),
            ),
        },
    )
