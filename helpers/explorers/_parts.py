"""What explorers are built from: controls, moving marks, and checked columns."""

import math
from collections.abc import Sequence
from typing import Any

import ipywidgets as widgets
import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from helpers._inputs import Floats, as_vector, require_paired
from helpers.plots._style import RED, column_label

# A log scale that also has a place for "none at all".
M_VALUES = (0, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)


def slider(text: str, low: float, high: float, value: float) -> widgets.FloatSlider:
    """A linear slider whose step is a power of ten, giving it 200 to 2,000 positions."""
    exponent = math.floor(math.log10((high - low) / 200))
    low, high, value = (round(float(number), -exponent) for number in (low, high, value))
    shown = f",.{max(0, -exponent)}f"
    return widgets.FloatSlider(
        value, min=low, max=high, step=10.0**exponent, readout_format=shown, **_look(text)
    )


def count_slider(text: str, low: int, high: int, value: int) -> widgets.IntSlider:
    return widgets.IntSlider(value, min=low, max=high, **_look(text))


def log_slider(text: str, low: float, high: float, value: float) -> widgets.FloatLogSlider:
    """Twenty positions per factor of ten, one of them on each power of ten."""
    low, high, value = (round(20 * math.log10(number)) / 20 for number in (low, high, value))
    return widgets.FloatLogSlider(
        10**value, min=low, max=high, step=0.05, readout_format=".3g", **_look(text)
    )


def stepped_slider(text: str, values: Sequence[float], value: float) -> widgets.SelectionSlider:
    options = [(f"{option:,g}", option) for option in values]
    return widgets.SelectionSlider(options=options, value=value, **_look(text))


def menu(text: str, options: Sequence[object]) -> widgets.Dropdown:
    return widgets.Dropdown(options=[(str(option), option) for option in options], **_look(text))


def _look(text: str) -> dict[str, Any]:
    return {
        "description": text,
        "style": {"description_width": "13em"},
        "layout": {"width": "46em", "max_width": "98%"},
    }


def moving(ax: Axes, style: str = "-", **look: Any) -> Line2D:
    """An empty line or set of dots that `move` will place. Lines repaint faster than scatters."""
    (line,) = ax.plot([], [], style, animated=True, **{"color": RED, **look})
    return line


def cloud(ax: Axes, colour: str) -> Line2D:
    """Moving dots, small and faint enough to be drawn in thousands."""
    return moving(ax, "o", color=colour, markersize=3.2, markeredgewidth=0, alpha=0.4)


def segments(starts: Floats | float, ends: Floats) -> Floats:
    """One coordinate of many separate segments, for a single line broken by NaN."""
    return np.column_stack(np.broadcast_arrays(starts, ends, np.nan)).ravel()


def padded(values: ArrayLike, share: float = 0.05) -> tuple[float, float]:
    """Axis limits a little wider than the values."""
    low, high = np.min(values), np.max(values)
    return low - share * (high - low), high + share * (high - low)


def line_reach(x: Floats, y: Floats) -> Floats:
    """How far θ₀ and θ₁ range on each side of the best line: enough to include the flat one."""
    return 1.2 * y.std() / x.std() * np.array([np.sqrt(np.mean(x**2)), 1])


def column(values: ArrayLike, name: str) -> tuple[Floats, str]:
    """A column's numbers, and its label: the name of the Series, if it is one."""
    numbers = as_vector(values, name)
    if np.ptp(numbers) == 0:
        raise ValueError(f"{name} has the same value in every row. Choose a column that varies.")
    given_name = getattr(values, "name", None)
    return numbers, column_label(name if given_name is None else given_name)


def two_columns(x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats, str, str]:
    """The numbers of a feature and a target, then their labels."""
    (xs, x_label), (ys, y_label) = column(x, "x"), column(y, "y")
    require_paired(x, y, "x")
    return xs, ys, x_label, y_label


def number(value: float | Floats) -> str:
    """Four significant digits, or the whole number if that has more."""
    size = abs(float(value))
    return f"{float(value):,.0f}" if 1000 <= size < 1e15 else f"{float(value):.4g}"
