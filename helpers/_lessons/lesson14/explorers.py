"""The explorers of lesson 14: how far a fit can be trusted."""

from functools import partial

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from helpers._inputs import as_vector, require_paired
from helpers._kit.figures.style import BLACK, BLUE, GREY, label
from helpers._kit.sliders import controls, parts
from helpers._kit.sliders.explorer import Explorer
from helpers._kit.sliders.parts import Marks, moving
from helpers._lessons.lesson14 import moves

_LARGEST_COOK, _DOTS_SHOWN = 3, 600


def influence(x: ArrayLike, y: ArrayLike) -> Explorer:
    """One more row moves the line, beside every row's Cook's distance (lesson 14)."""
    x, y, x_label, y_label = parts.two_columns(x, y)
    if len(y) < 3:
        raise ValueError(f"Cook's distance needs at least 3 rows, but x has {len(y)}.")
    # Room to the right and above, where a row has the most leverage.
    reach_x, reach_y = ((v.min() - 0.1 * np.ptp(v), v.max() + 1.5 * np.ptp(v)) for v in (x, y))
    ends = np.array(parts.padded(reach_x, 0.03))
    move = partial(moves.influence, x=x, y=y, ends=ends, ceiling=_LARGEST_COOK)

    def draw(left: Axes, right: Axes) -> Marks:
        left.scatter(x, y, s=16, alpha=0.6, color=BLUE)
        left.plot(ends, np.polyval(np.polyfit(x, y, 1), ends), "--", color=GREY, label="without it")
        left.set(xlim=ends, ylim=parts.padded(reach_y, 0.14))
        right.set(xlim=ends, ylim=(0, 1.04 * _LARGEST_COOK))
        right.axhline(1, color=GREY, linestyle=":")
        lines = {
            "line": moving(left, label="with it"),
            "point": moving(left, "o", markersize=11, label="your row"),
            "stems": moving(right, color=BLUE),
            "own_stem": moving(right, "o-"),
        }
        label(left, "One row can move the line", x_label, y_label, legend=None)
        left.legend(loc="upper left", ncols=3, columnspacing=0.8, handlelength=1.5)
        label(
            right, f"Each row's influence (cut off at {_LARGEST_COOK})", x_label, "Cook's distance"
        )
        return Marks(move, lines, drag=("point", "new_x", "new_y"))

    return Explorer(
        draw,
        new_x=controls.slider(x_label, *reach_x, x.mean()),
        new_y=controls.slider(y_label, *reach_y, y.mean()),
    )


def coverage(y: ArrayLike, plain: ArrayLike, from_logs: ArrayLike) -> Explorer:
    """A prediction interval of any level, and its coverage in each quarter (lesson 14).

    plain, from_logs: held-out predictions in the units of y, by a model of y and one of its log.
    """
    target, y_label = parts.column(y, "y")
    predictions = {"plain": as_vector(plain, "plain"), "logs": as_vector(from_logs, "from_logs")}
    require_paired(plain, y, "plain")
    require_paired(from_logs, y, "from_logs")
    if len(target) < 4:
        raise ValueError(f"Four quarters need at least 4 rows, but y has {len(target)}.")
    if min(target.min(), predictions["logs"].min()) <= 0:
        raise ValueError("Only numbers above 0 have a log, so y and from_logs must be above 0.")
    if np.median(np.abs(np.log(predictions["logs"] / target))) > 1:
        raise ValueError("from_logs is far from y. If it holds logs, turn them back with np.exp.")
    shown = np.random.default_rng(0).permutation(len(target))[:_DOTS_SHOWN]
    ends = np.array([0, 1.05 * max(h[shown].max() for h in predictions.values())])
    move = partial(
        moves.coverage,
        y=target,
        predictions=predictions,
        quarters={scale: np.array_split(np.argsort(h), 4) for scale, h in predictions.items()},
        shown=shown,
        ends=ends,
    )

    def draw(left: Axes, right: Axes) -> Marks:
        left.set(xlim=ends, ylim=(0, 1.1 * target[shown].max()))
        right.set(xlim=(0.5, 4.5), ylim=(0, 103))
        right.set_xticks([1, 2, 3, 4], ["lowest", "second", "third", "highest"])
        lines = {
            "inside": parts.cloud(left, BLUE),
            "outside": moving(left, "x", markersize=4.5, label="outside the interval"),
            "edges": moving(left, color=BLACK, linewidth=1.2),
            "promised": moving(right, "--", color=BLACK, linewidth=1.2, label="level"),
            "covered": moving(right, "o-", color=BLUE, label="coverage"),
        }
        x_label = parts.in_the_units_of(y_label, "Prediction")
        title = f"The interval, and {len(shown)} of the rows"
        label(left, title, x_label, y_label, legend="upper left")
        axes = "Quarter, by prediction", "Coverage (%)"
        label(right, "The coverage in each quarter", *axes, legend="lower left")
        return Marks(move, lines)

    return Explorer(
        draw,
        level=controls.count_slider("Level (%)", 50, 99, 80),
        scale=controls.menu("Scale", [*predictions]),
    )
