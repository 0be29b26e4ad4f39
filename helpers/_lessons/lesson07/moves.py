"""What moves in the explorers of lesson 07."""

import numpy as np
from numpy.typing import ArrayLike

from helpers._inputs import Floats
from helpers._kit.bowl import Bowl
from helpers._kit.sliders.frame import Frame, number, points


def momentum(
    beta: float, alpha: float, *, bowl: Bowl, start: Floats, steps: int, arrived: float
) -> Frame:
    rolling, velocity = [start], np.zeros(2)
    for _ in range(steps):
        velocity = beta * velocity - alpha * bowl.gradient(rolling[-1])
        rolling.append(rolling[-1] + velocity)

    marks: dict[str, tuple[ArrayLike, ArrayLike]] = {}
    outcomes = {}
    for name, memory, path in [
        ("plain", 0, bowl.descend(start, alpha, steps)),
        ("momentum", beta, np.array(rolling)),
    ]:
        height = bowl.excess(path) / bowl.excess(start)
        # Momentum can swing through the minimum, so only staying there counts as arriving.
        needed = np.flatnonzero(height > arrived)[-1] + 1
        if alpha >= bowl.stability_limit * (1 + memory):
            outcomes[name] = "diverges"
        elif needed > steps:
            outcomes[name] = f"has not arrived by step {steps}"
        else:
            outcomes[name] = f"arrives at step {needed}"
        drawn = min(needed, np.sum(height < 1e4)) + 1  # the rest is far off both charts
        marks[f"{name}_route"] = points(path[:drawn])
        marks[f"{name}_curve"] = np.arange(steps + 1)[:drawn], height[:drawn].clip(min=arrived)
    readout = f"With momentum it {outcomes['momentum']}.\nPlain descent {outcomes['plain']}."
    return Frame(readout, marks)


def optimizer_paths(
    method: str,
    step: int,
    *,
    bowl: Bowl,
    paths: dict[str, Floats],
    heights: dict[str, Floats],
    arrived: float,
) -> Frame:
    path, height = paths[method], heights[method]
    arrivals = np.flatnonzero(height <= arrived)
    if len(arrivals):
        verdict = f"arrives at step {arrivals[0]}"
    else:
        verdict = f"has not arrived by step {len(path) - 1}"
    return Frame(
        f"After step {step}: J = {number(bowl.cost(path[step]))}, "
        f"against a minimum of {number(bowl.lowest)}.\nThis method {verdict}.",
        {
            "route": points(path[: step + 1]),
            "curve": (np.arange(step + 1), height[: step + 1].clip(min=arrived)),
        },
    )
