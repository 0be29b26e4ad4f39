"""Where gradient descent and its rivals go (lessons 02, 03, 04 and 07)."""

import numpy as np
from numpy.typing import ArrayLike

from helpers._bowl import Bowl
from helpers._inputs import Floats
from helpers._moves.frame import Frame, number, points
from helpers.descent import _EXPLOSION


def descent_path(
    alpha: float, steps: int, start0: float, start1: float, *, bowl: Bowl, ceiling: float
) -> Frame:
    path = bowl.descend([start0, start1], alpha, steps)
    costs = bowl.cost(path)
    drawn = np.sum(costs <= 10 * ceiling) + 1  # the rest is far off both charts
    if alpha > bowl.edge:
        verdict = "Diverging: each step overshoots further than the one before. Lower α."
    elif costs[-1] <= 1.001 * bowl.lowest + 1e-12 * ceiling:
        verdict = "Arrived: that is within 0.1% of the lowest possible J."
    else:
        verdict = f"Still on its way down. The lowest possible J is {number(bowl.lowest)}."
    theta0, theta1 = map(number, path[-1])
    return Frame(
        f"After step {steps}: current J = {number(costs[-1])}, θ = ({theta0}, {theta1})\n{verdict}",
        {
            "route": points(path[:drawn]),
            "start": ([start0], [start1]),
            "curve": (np.arange(steps + 1)[:drawn], costs[:drawn]),
        },
    )


def local_optima(
    start: float, *, grid: Floats, heights: Floats, slopes: Floats, alpha: float, steps: int
) -> Frame:
    low, high = grid[0], grid[-1]
    path = [start]
    for _ in range(steps):
        theta = path[-1] - alpha * float(np.interp(path[-1], grid, slopes))
        path.append(min(max(theta, low), high))
    costs = np.interp(path, grid, heights)
    if abs(path[-1] - path[-2]) > 1e-4 * (high - low):
        verdict = "It has not settled yet."
    elif costs[-1] - heights.min() < 1e-3 * np.ptp(heights):
        verdict = "That is the global minimum."
    else:
        verdict = f"Stuck: the lowest cost is {number(heights.min(), 3)}, somewhere else."
    return Frame(
        f"Ends at θ = {number(path[-1], 3)}, with cost {number(costs[-1], 3)}.\n{verdict}",
        {
            "route": (path, costs),
            "end": (path[-1:], costs[-1:]),
            "history": (np.arange(steps + 1), costs),
        },
    )


def feature_scale(
    scale: float, *, X: Floats, start: Floats, steps_drawn: int, most_steps: int, goal: float
) -> Frame:
    bowl = Bowl(X * [1, scale], np.zeros(len(X)))
    path = bowl.descend(start, bowl.edge / 2, most_steps)
    gap = bowl.excess(path) / bowl.excess(start)
    needed = int(np.sum(gap > goal))
    count = f"{needed:,}" if needed <= most_steps else f"more than {most_steps:,}"
    return Frame(
        f"Condition number: {number(bowl.eigenvalues[1] / bowl.eigenvalues[0], 3)}\n"
        f"Steps until a millionth of the gap in J is left: {count}",
        {
            "contours": points(bowl.contours(1.5 * float(bowl.excess(start)), 6)),
            "route": points(path[: steps_drawn + 1]),
            "curve": (np.arange(1, most_steps + 1)[:needed], gap[1:][:needed].clip(min=1e-9)),
        },
    )


def tuning(
    alpha: float,
    batch_size: int,
    decay: float,
    *,
    bowl: Bowl,
    paths: dict[int, dict[tuple[float, float], Floats]],
    rows: int,
    pair: list[int],
    floor: float,
) -> Frame:
    """paths: by batch size, then by α and decay. pair: the two weights that are drawn."""
    path = paths[batch_size][alpha, decay]
    costs, passes = bowl.cost(path), len(path) - 1
    exploded = np.flatnonzero(costs > _EXPLOSION * costs[0])
    drawn = exploded[0] + 1 if len(exploded) else len(path)
    percent = 100 * bowl.excess(path) / bowl.lowest
    if len(exploded):
        readout = f"Diverged: J grew a million-fold by pass {exploded[0]}.\nLower α."
    elif batch_size == rows and decay == 0 and alpha > bowl.edge:
        readout = f"Diverging: J = {number(costs[-1])}.\nLower α below {bowl.edge:.3g}."
    else:
        readout = (
            f"After {passes} passes J = {number(costs[-1])}, "
            f"which is {number(percent[-1], 2)}% above its minimum.\n"
            f"Steps per pass: {-(-rows // batch_size):,}. "
            f"Final learning rate: {alpha / (1 + decay * passes):.3g}."
        )
    return Frame(
        readout,
        {
            "curve": (np.arange(drawn), percent[:drawn].clip(min=floor)),
            "route": points(path[:drawn, pair]),
        },
    )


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
        gap = bowl.excess(path) / bowl.excess(start)
        # Momentum can swing through the minimum, so only staying there counts as arriving.
        needed = np.flatnonzero(gap > arrived)[-1] + 1
        if alpha >= bowl.edge * (1 + memory):
            outcomes[name] = "diverges"
        elif needed > steps:
            outcomes[name] = f"has not arrived by step {steps}"
        else:
            outcomes[name] = f"arrives at step {needed}"
        drawn = min(needed, np.sum(gap < 1e4)) + 1  # the rest is far off both charts
        marks[f"{name}_route"] = points(path[:drawn])
        marks[f"{name}_curve"] = np.arange(steps + 1)[:drawn], gap[:drawn].clip(min=arrived)
    readout = f"With momentum it {outcomes['momentum']}.\nPlain descent {outcomes['plain']}."
    return Frame(readout, marks)


def optimizer_paths(
    method: str,
    step: int,
    *,
    bowl: Bowl,
    paths: dict[str, Floats],
    gaps: dict[str, Floats],
    arrived: float,
) -> Frame:
    path, gap = paths[method], gaps[method]
    arrivals = np.flatnonzero(gap <= arrived)
    if len(arrivals):
        verdict = f"arrives at step {arrivals[0]}"
    else:
        verdict = f"has not arrived by step {len(path) - 1}"
    return Frame(
        f"After step {step}: J = {number(bowl.cost(path[step]))}, "
        f"against a minimum of {number(bowl.lowest)}.\nThis method {verdict}.",
        {
            "route": points(path[: step + 1]),
            "curve": (np.arange(step + 1), gap[: step + 1].clip(min=arrived)),
        },
    )
