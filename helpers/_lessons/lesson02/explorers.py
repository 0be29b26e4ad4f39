"""The explorers of lesson 02: where gradient descent goes."""

from collections.abc import Callable
from functools import partial

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._inputs import Floats, require_number
from helpers._kit.bowl import Bowl
from helpers._kit.figures.charts import draw_bowl
from helpers._kit.figures.style import BLACK, BLUE, GREY, label
from helpers._kit.sliders import controls, parts
from helpers._kit.sliders.explorer import Explorer
from helpers._kit.sliders.parts import Marks, moving
from helpers._lessons.lesson02 import moves
from helpers.regression import add_intercept

_MOST_STEPS = 200


def descent_path(x: ArrayLike, y: ArrayLike) -> Explorer:
    """α, the number of steps and the start, with the path and the cost per step (lesson 02)."""
    x, y, _, _ = parts.two_columns(x, y)
    bowl = Bowl(add_intercept(x), y)
    reach = parts.line_reach(x, y)
    low, high = np.minimum(bowl.best - reach, 0), np.maximum(bowl.best + reach, 0)
    ceiling = 3 * bowl.cost(np.array([low, high, [low[0], high[1]], [high[0], low[1]]])).max()
    floor = max(0.7 * bowl.lowest, ceiling / 1e6)
    move = partial(moves.descent_path, bowl=bowl, ceiling=ceiling)

    def draw(left: Axes, right: Axes) -> Marks:
        draw_bowl(left, bowl, *parts.with_room_for_a_legend(low, high))
        route = moving(left, ".-", linewidth=1, markersize=5)
        start = moving(left, "o", color=BLUE, label="start")
        label(left, "The path on the contours of J", "Intercept θ₀", "Slope θ₁", legend=None)
        left.legend(loc="upper right", ncols=2)
        right.set(xlim=(-3, _MOST_STEPS), yscale="log", ylim=(floor, ceiling))
        right.axhline(
            bowl.lowest, color=GREY, linestyle="--", linewidth=1, label="lowest possible J"
        )
        curve = moving(right, ".-", markersize=4, linewidth=1.5)
        label(right, "The cost after each step", "Step", "J (log scale)", legend="upper right")
        return Marks(
            move,
            {"route": route, "start": start, "curve": curve},
            drag=("start", "start0", "start1"),
            play="steps",
        )

    return Explorer(
        draw,
        # In lesson 02, where the stability limit is 0.583, this runs from 0.001 to 1 and
        # starts at 0.1.
        alpha=controls.log_slider(
            "Learning rate α",
            bowl.stability_limit / 583,
            1.7 * bowl.stability_limit,
            bowl.stability_limit / 5.83,
        ),
        steps=controls.count_slider("Steps", 1, _MOST_STEPS, 60),
        start0=controls.slider("Start of θ₀", low[0], high[0], bowl.best[0] + 0.3 * reach[0]),
        start1=controls.slider("Start of θ₁", low[1], high[1], bowl.best[1] - 0.95 * reach[1]),
    )


def local_optima(
    curve: Callable[[Floats], Floats], low: float, high: float, *, alpha: float = 0.02
) -> Explorer:
    """Sixty steps of descent on any curve of one parameter, from a chosen start (lesson 02).

    `curve` must accept an array. The ball stays between `low` and `high`.
    """
    require_number(high - low, "high − low")
    require_number(alpha, "alpha")
    grid = np.linspace(low, high, 4001)
    heights, _ = parts.column(curve(grid), "curve(θ)")
    slopes = np.gradient(heights, grid)
    steps = 60
    move = partial(
        moves.local_optima, grid=grid, heights=heights, slopes=slopes, alpha=alpha, steps=steps
    )

    def draw(left: Axes, right: Axes) -> Marks:
        left.plot(grid, heights, color=BLUE)
        route = moving(left, "o", markersize=5, alpha=0.6)
        end = moving(left, "s", color=BLACK, markersize=8, label="where it ends")
        label(
            left, "Descent only sees the slope under its feet", "θ", "Cost", legend="upper center"
        )
        right.set(xlim=(-1, steps), ylim=parts.padded(heights))
        right.axhline(heights.min(), color=GREY, linestyle="--", linewidth=1, label="lowest cost")
        history = moving(right)
        label(right, "The cost after each step", "Step", "Cost", legend="upper right")
        return Marks(
            move, {"route": route, "end": end, "history": history}, drag=("route", "start")
        )

    return Explorer(
        draw, start=controls.slider("Start of θ", low, high, high - 0.025 * (high - low))
    )
