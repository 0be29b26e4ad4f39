"""The explorer of rival optimizers (lesson 07)."""

from functools import partial

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._bowl import Bowl
from helpers._inputs import Floats
from helpers._moves import descent as moves
from helpers.explorers import _controls as controls
from helpers.explorers import _parts as parts
from helpers.explorers._explorer import Explorer
from helpers.explorers._parts import Marks, moving
from helpers.plots._shared import draw_bowl
from helpers.plots._style import BLACK, BLUE, label
from helpers.regression import add_intercept

_STEPS = 20
_ARRIVED = 1e-5  # the share of the first gap in J that counts as none


def optimizer_paths(x: ArrayLike, y: ArrayLike) -> Explorer:
    """Five methods fit one line from the same start, a step at a time (lesson 07)."""
    x, y, _, _ = parts.two_columns(x, y)
    bowl = Bowl(add_intercept(x), y)
    # Far along the valley and a little up its side: the start that is hardest for descent.
    along, across = (bowl.directions * np.sign(bowl.directions[1])).T
    flatness = bowl.eigenvalues[0] / bowl.eigenvalues[1]
    start = bowl.best - 2 * y.std() / np.sqrt(bowl.eigenvalues[0]) * (along + 3 * flatness * across)
    paths = {
        "descent with line search": _line_search(bowl, start),
        "descent with a fixed α": bowl.descend(start, bowl.edge / 2, _STEPS),
        "conjugate gradient": _scipy(bowl, start, "CG"),
        "BFGS": _scipy(bowl, start, "BFGS"),
        "L-BFGS": _scipy(bowl, start, "L-BFGS-B"),
    }
    gaps = {name: bowl.excess(path) / bowl.excess(start) for name, path in paths.items()}
    everywhere = np.vstack([*paths.values(), bowl.best])
    margin = 0.12 * np.ptp(everywhere, axis=0)
    move = partial(moves.optimizer_paths, bowl=bowl, paths=paths, gaps=gaps, arrived=_ARRIVED)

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
        for name, gap in gaps.items():
            until_arrival = gap[: np.sum(gap > _ARRIVED) + 1].clip(min=_ARRIVED)
            right.plot(until_arrival, linewidth=1.2, label=name.removeprefix("descent with "))
        curve = moving(right, "o", color=BLACK, markersize=5)
        label(
            right,
            "All five, with yours in black dots",
            "Step",
            "Share of the gap in J left",
            legend=None,
        )
        right.legend(loc="lower right", bbox_to_anchor=(1, 0.08), fontsize=8.5)
        return Marks(move, {"route": route, "curve": curve})

    return Explorer(
        draw,
        method=controls.menu("Method", [*paths]),
        step=controls.count_slider("Step", 0, _STEPS, 12),
    )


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
