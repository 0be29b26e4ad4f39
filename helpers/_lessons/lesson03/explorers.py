"""The explorer of lesson 03: what a feature's scale does to the bowl."""

from functools import partial

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._inputs import require_paired
from helpers._kit.bowl import rows_with_curvature
from helpers._kit.figures.charts import CONTOUR_COLOUR
from helpers._kit.figures.style import BLACK, label
from helpers._kit.sliders import controls, parts
from helpers._kit.sliders.explorer import Explorer
from helpers._kit.sliders.parts import Marks, moving
from helpers._lessons.lesson03 import moves


def feature_scale(x1: ArrayLike, x2: ArrayLike) -> Explorer:
    """Stretch one of two standardized features, and see the bowl become a valley (lesson 03).

    There is no target to pass: y decides where the bowl is, but only X decides its shape.
    """
    (first, first_label), (second, second_label) = parts.column(x1, "x1"), parts.column(x2, "x2")
    require_paired(x1, x2, "x1")
    correlation = np.corrcoef(first, second)[0, 1]
    if abs(correlation) > 0.9999:
        raise ValueError("x1 and x2 are copies of each other. Choose two different columns.")
    steps_drawn, most_steps, goal = 60, 10_000, 1e-6
    move = partial(
        moves.feature_scale,
        X=rows_with_curvature([[1, correlation], [correlation, 1]]),
        start=np.array([-0.9, 0.6]),
        steps_drawn=steps_drawn,
        most_steps=most_steps,
        goal=goal,
    )

    def draw(left: Axes, right: Axes) -> Marks:
        left.set(xlim=(-1.3, 1.3), ylim=(-1, 1), aspect="equal")
        left.grid(visible=False)
        contours = moving(left, color=CONTOUR_COLOUR, linewidth=1)
        route = moving(left, ".-", linewidth=1, markersize=6)
        left.plot(0, 0, "*", color=BLACK, markersize=12, zorder=3)
        # Both features are standardized, so their units no longer apply.
        axis_labels = (
            f"{weight} minus its best value\n({name.partition(' (')[0]})"
            for weight, name in [("θ₁", first_label), ("θ₂", second_label)]
        )
        label(left, f"The first {steps_drawn} steps", *axis_labels)
        right.set(xscale="log", xlim=(1, most_steps), yscale="log", ylim=(goal, 2))
        curve = moving(right)
        share = "J above its minimum\n(share of the start, log scale)"
        label(right, "How fast J nears its minimum", "Step (log scale)", share)
        return Marks(move, {"contours": contours, "route": route, "curve": curve})

    return Explorer(draw, scale=controls.log_slider("Scale of feature 2", 0.05, 20, 5))
