"""What moves in the explorers of lesson 02."""

import numpy as np

from helpers._inputs import Floats
from helpers._kit.bowl import Bowl
from helpers._kit.sliders.frame import Frame, number, points


def descent_path(
    alpha: float, steps: int, start0: float, start1: float, *, bowl: Bowl, ceiling: float
) -> Frame:
    path = bowl.descend([start0, start1], alpha, steps)
    costs = bowl.cost(path)
    drawn = np.sum(costs <= 10 * ceiling) + 1  # the rest is far off both charts
    if alpha > bowl.stability_limit:
        verdict = "Diverging: each step overshoots further than the one before. Lower α."
    elif costs[-1] <= 1.001 * bowl.lowest + 1e-12 * ceiling:
        verdict = "Converged: that is within 0.1% of the lowest possible J."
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
        verdict = f"Stuck in a local minimum. The lowest cost is {number(heights.min(), 3)}."
    return Frame(
        f"Ends at θ = {number(path[-1], 3)}, with cost {number(costs[-1], 3)}.\n{verdict}",
        {
            "route": (path, costs),
            "end": (path[-1:], costs[-1:]),
            "history": (np.arange(steps + 1), costs),
        },
    )
