"""What an explorer's picture is built from: moving marks, limits and checked columns."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike, NDArray

from helpers._inputs import Floats, as_vector, require_paired
from helpers._kit.figures.style import RED, column_label
from helpers._kit.sliders.frame import Frame
from helpers.datasets import load_ames, load_autos

Folds = list[tuple[NDArray[np.intp], NDArray[np.intp]]]


@dataclass(frozen=True)
class Marks:
    """Joins an explorer's two halves: calling it places the lines where `move` says.

    drag: a mark whose first point the web site lets a reader drag, and then the controls that
        set its x and, if there is one, its y.
    play: the control that counts steps, which the web site can run through.
    """

    move: Callable[..., Frame]
    lines: dict[str, Line2D]
    drag: tuple[str, ...] = ()
    play: str | None = None

    def __call__(self, **values: Any) -> str:
        frame = self.move(**values)
        for name, line in self.lines.items():
            line.set_data(*frame.marks[name])
        return frame.readout


def moving(ax: Axes, style: str = "-", **look: Any) -> Line2D:
    """An empty line or set of dots that a move will place. Lines repaint faster than scatters."""
    (line,) = ax.plot([], [], style, animated=True, **{"color": RED, **look})
    return line


def cloud(ax: Axes, colour: str) -> Line2D:
    """Moving dots, small and faint enough to be drawn in thousands."""
    return moving(ax, "o", color=colour, markersize=3.2, markeredgewidth=0, alpha=0.4)


def padded(values: ArrayLike, share: float = 0.05) -> tuple[float, float]:
    """Axis limits a little wider than the values."""
    low, high = np.min(values), np.max(values)
    return low - share * (high - low), high + share * (high - low)


def with_room_for_a_legend(low: Floats, high: Floats) -> tuple[Floats, Floats]:
    """Corners of a view in which a legend of one row, at the top, hides nothing between these."""
    return low - 0.04 * (high - low), high + np.array([0.04, 0.18]) * (high - low)


def line_reach(x: Floats, y: Floats) -> Floats:
    """How far θ₀ and θ₁ range on each side of the best line: enough to include the flat one."""
    return 1.2 * y.std() / x.std() * np.array([np.sqrt(np.mean(x**2)), 1])


def five_folds(rows: Floats, name: str) -> Folds:
    """The training and the held-out positions of each fold, split as the lessons split them."""
    from sklearn.model_selection import KFold  # slow to import, and lessons 01 to 04 don't need it

    if len(rows) < 5:
        raise ValueError(f"Five folds need at least 5 rows, but {name} has {len(rows)}.")
    return list(KFold(5, shuffle=True, random_state=0).split(rows))


def column(values: ArrayLike, name: str) -> tuple[Floats, str]:
    """A column's numbers, and its label: the name of the Series, if it is one."""
    numbers = as_vector(values, name)
    if np.ptp(numbers) == 0:
        raise ValueError(f"{name} has the same value in every row. Choose a column that varies.")
    given_name = getattr(values, "name", None)
    name = name if given_name is None else str(given_name)
    # A Series keeps its name through arithmetic, but not its units.
    if column_label(name) != name and not np.isin(numbers, _course_column(name)).all():
        return numbers, f"Values from {name}"
    return numbers, column_label(name)


def in_the_units_of(label: str, words: str) -> str:
    """The label of another axis, which is in dollars if the axis with `label` is."""
    return f"{words} ($)" if label.endswith("($)") else words


@cache
def _course_column(name: str) -> Floats:
    houses = load_ames()
    return np.asarray((houses if name in houses else load_autos())[name])


def two_columns(x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats, str, str]:
    """The numbers of a feature and a target, then their labels."""
    (xs, x_label), (ys, y_label) = column(x, "x"), column(y, "y")
    require_paired(x, y, "x")
    return xs, ys, x_label, y_label
