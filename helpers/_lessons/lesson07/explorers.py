"""The explorers of lesson 07: momentum, and rival optimizers."""

from functools import partial

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._inputs import Floats
from helpers._kit.bowl import Bowl
from helpers._kit.figures.charts import draw_bowl
from helpers._kit.figures.style import BLACK, BLUE, GREEN, GREY, ORANGE, PINK, label
from helpers._kit.sliders import controls, parts
from helpers._kit.sliders.explorer import Explorer
from helpers._kit.sliders.parts import Marks, moving
from helpers._lessons.lesson07 import moves
from helpers.regression import add_intercept

_STEPS = 20
_ARRIVED = 1e-5  # J's height above its minimum, as a fraction of that at the start


def momentum(x: ArrayLike, y: ArrayLike) -> Explorer:
    """β and α steer descent with momentum, beside plain descent with the same α (lesson 07)."""
    x, y, _, _ = parts.two_columns(x, y)
    bowl = Bowl(add_intercept(x), y)
    start, steps = _hard_start(bowl, y, climb=10), 300
    centre, reach = (2 * bowl.best + start) / 3, np.abs(start - bowl.best).max()
    move = partial(moves.momentum, bowl=bowl, start=start, steps=steps, arrived=_ARRIVED)

    def draw(left: Axes, right: Axes) -> Marks:
        draw_bowl(left, bowl, centre - reach, centre + reach)
        left.plot(*start, "o", color=BLUE, markersize=10, label="start")
        right.set(xlim=(-5, steps), yscale="log", ylim=(_ARRIVED / 2, 30))
        lines = {
            "plain_route": moving(left, ".-", color=GREY, linewidth=1, markersize=9),
            "momentum_route": moving(left, ".-", linewidth=1, markersize=5),
            "plain_curve": moving(right, color=GREY, linewidth=3, label="plain descent"),
            "momentum_curve": moving(right, linewidth=1.5, label="with momentum"),
        }
        title = "The paths on the contours of J"
        label(left, title, "Intercept θ₀", "Slope θ₁", legend="upper right")
        title = "How fast J nears its minimum"
        label(right, title, "Step", "J above its minimum (start = 1)", legend="upper right")
        return Marks(move, lines)

    # In lesson 07, where plain descent's stability limit is 0.583, these run from 0.1 to 1.2.
    rates = [float(f"{tenths * bowl.stability_limit / 5.83:.2g}") for tenths in range(1, 13)]
    return Explorer(
        draw,
        beta=controls.stepped_slider("Momentum β", [i / 20 for i in range(20)], 0.6),
        alpha=controls.stepped_slider("Learning rate α", rates, rates[2]),
    )


def optimizer_paths(x: ArrayLike, y: ArrayLike) -> Explorer:
    """Five methods fit one line from the same start, a step at a time (lesson 07)."""
    x, y, _, _ = parts.two_columns(x, y)
    bowl = Bowl(add_intercept(x), y)
    start = _hard_start(bowl, y, climb=3)
    paths = {
        "descent with line search": _line_search(bowl, start),
        "descent with a fixed α": bowl.descend(start, bowl.stability_limit / 2, _STEPS),
        "conjugate gradient": _scipy(bowl, start, "CG"),
        "BFGS": _scipy(bowl, start, "BFGS"),
        "L-BFGS": _scipy(bowl, start, "L-BFGS-B"),
    }
    heights = {name: bowl.excess(path) / bowl.excess(start) for name, path in paths.items()}
    everywhere = np.vstack([*paths.values(), bowl.best])
    margin = 0.12 * np.ptp(everywhere, axis=0)
    move = partial(moves.optimizer_paths, bowl=bowl, paths=paths, heights=heights, arrived=_ARRIVED)

    def draw(left: Axes, right: Axes) -> Marks:
        draw_bowl(left, bowl, everywhere.min(axis=0) - margin, everywhere.max(axis=0) + margin)
        left.plot(*start, "o", color=BLUE, markersize=10, label="start")
        route = moving(left, "o-", markersize=4, linewidth=1.3)
        label(
            left, "The path on the contours of J", "Intercept θ₀", "Slope θ₁", legend="upper right"
        )
        right.set(
            xlim=(-0.5, _STEPS + 0.5), xticks=range(0, 21, 5), yscale="log", ylim=(_ARRIVED / 2, 3)
        )
        colours = [BLUE, GREY, GREEN, PINK, ORANGE]  # the default cycle has two blues
        for (name, height), colour in zip(heights.items(), colours, strict=True):
            until_arrival = height[: np.sum(height > _ARRIVED) + 1].clip(min=_ARRIVED)
            short_name = name.removeprefix("descent with ")
            right.plot(until_arrival, color=colour, linewidth=1.2, label=short_name)
        curve = moving(right, "o", color=BLACK, markersize=5)
        label(
            right,
            "All five, with dots on your method",
            "Step",
            "J above its minimum (start = 1)",
            legend=None,
        )
        right.legend(loc="lower right", bbox_to_anchor=(1, 0.08), fontsize=8.5)
        return Marks(move, {"route": route, "curve": curve}, play="step")

    return Explorer(
        draw,
        method=controls.menu("Method", [*paths]),
        step=controls.count_slider("Step", 0, _STEPS, 12),
    )


def _hard_start(bowl: Bowl, y: Floats, climb: float) -> Floats:
    """Far along the valley, and `climb` up its side: where descent has most trouble."""
    along, across = (bowl.directions * np.sign(bowl.directions[1])).T
    flatness = bowl.eigenvalues[0] / bowl.eigenvalues[1]
    way = along + climb * flatness * across
    return bowl.best - 2 * y.std() / np.sqrt(bowl.eigenvalues[0]) * way


def _line_search(bowl: Bowl, start: Floats) -> Floats:
    path = [start]
    for _ in range(_STEPS):
        g = bowl.gradient(path[-1])
        bend = g @ bowl.curvature @ g
        path.append(path[-1] - (g @ g / bend if bend > 0 else 0) * g)
    return np.array(path)


def _scipy(bowl: Bowl, start: Floats, method: str) -> Floats:
    """The first steps of a SciPy method. One that finishes early stays where it is."""
    from scipy.optimize import minimize  # slow to import, and only this lesson needs it

    path = [start]
    minimize(bowl.cost, start, jac=bowl.gradient, method=method, callback=path.append)
    return np.array([*path, *[path[-1]] * _STEPS][: _STEPS + 1])
