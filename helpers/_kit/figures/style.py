"""One look for every figure: palette, fonts, axis labels and ticks."""

from typing import Any

import matplotlib.pyplot as plt
from cycler import cycler
from matplotlib.axes import Axes
from matplotlib.axis import Axis, XAxis
from matplotlib.ticker import AutoLocator, FuncFormatter, NullFormatter, ScalarFormatter

from helpers._kit.figures.display import describe_figures_in_notebooks

# Okabe and Ito's palette, which stays distinct under colour blindness.
BLUE, ORANGE, GREEN, RED = "#0072B2", "#E69F00", "#009E73", "#D55E00"
PINK, SKY, BLACK, GREY = "#CC79A7", "#56B4E9", "#000000", "#8A8A8A"

STYLE: dict[Any, Any] = {
    "figure.figsize": (8, 4.2),
    "figure.dpi": 100,
    # An opaque background keeps the black labels readable in a dark theme.
    "figure.facecolor": "white",
    "figure.constrained_layout.use": True,
    "figure.constrained_layout.wspace": 0.05,
    "figure.constrained_layout.h_pad": 0.08,
    "figure.constrained_layout.w_pad": 0.08,
    "font.size": 10.5,
    "axes.titlesize": 11.5,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.prop_cycle": cycler(color=[BLUE, ORANGE, GREEN, PINK, SKY, BLACK, RED]),
    "grid.color": "#EBEBEB",
    "legend.edgecolor": "#B0B0B0",  # without a frame, a legend's dot passes for a data point
    "legend.fontsize": 9.5,
    "lines.linewidth": 2,
    "scatter.edgecolors": "none",
}

# "price" and "rating" are left out: in a learner's own table they may be in other units.
_COLUMN_LABELS = {
    "SalePrice": "Sale price ($)",
    "GrLivArea": "Living area (sq ft)",
    "TotalBsmtSF": "Basement area (sq ft)",
    "LotArea": "Lot area (sq ft)",
    "BedroomAbvGr": "Bedrooms",
    "YearBuilt": "Year built",
    "GarageCars": "Garage size (cars)",
    "horsepower": "Engine power (hp)",
    "city_mpg": "City mileage (miles per gallon)",
    "curb_weight": "Curb weight (lb)",
}


def use_style() -> None:
    """Apply the course's style, and give each figure in a notebook a description in words."""
    plt.rcParams.update(STYLE)
    describe_figures_in_notebooks()


def label(ax: Axes, title: str, x: str, y: str, *, legend: str | None = "best") -> None:
    """Finish a plot with its title, axis labels, readable ticks and a legend.

    `x` and `y` are words, or names of the course's columns. If one ends in "($)", its ticks read
    like $200k. `legend` is a matplotlib location, "outside", or None for no legend.
    All text is shown as typed: dollar signs do not start mathematics.
    """
    ax.set_title(title, loc="left", parse_math=False)
    label_axis(ax.xaxis, x)
    label_axis(ax.yaxis, y)
    if legend and ax.get_legend_handles_labels()[0]:
        beside: dict[str, Any] = {"loc": "upper left", "bbox_to_anchor": (1, 1)}
        box = ax.legend(**(beside if legend == "outside" else {"loc": legend}))
        for text in box.get_texts():
            text.set_parse_math(False)


def label_axis(axis: Axis, name: str) -> None:
    axis.set_label_text(column_label(name), parse_math=False)
    _format_ticks(axis, column_label(name))


def column_label(name: object) -> str:
    """Words and units for a column of the course's data; any other name as it is."""
    return _COLUMN_LABELS.get(str(name), str(name))


def _format_ticks(axis: Axis, text: str) -> None:
    low, high = sorted(abs(limit) for limit in axis.get_view_interval())
    if axis.get_scale() == "log":
        if high > 10 * low:
            axis.set_minor_formatter(NullFormatter())
        if low < 1e-5 or high > 1e8:
            return  # powers of ten read better than rows of zeros
    elif not isinstance(axis.get_major_formatter(), ScalarFormatter):
        return  # the ticks are names, or already chosen
    elif high < 10_000 and not text.endswith("($)"):
        return  # this leaves years without a comma
    if isinstance(axis, XAxis) and isinstance(locator := axis.get_major_locator(), AutoLocator):
        locator.set_params(nbins=6)  # these labels are wide
    if text.endswith("($)"):
        axis.set_major_formatter(FuncFormatter(lambda value, _: _short(value, "$")))
    elif high >= 1e5 and axis.get_scale() != "log":
        axis.set_major_formatter(FuncFormatter(lambda value, _: _short(value)))
    else:
        axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.8g}".replace("-", "−")))


def _short(value: float, unit: str = "") -> str:
    sign = "−" if value < 0 else ""
    for size, suffix in [(1e9, " bn"), (1e6, "M"), (1e3, "k")]:
        if abs(value) >= size:
            return f"{sign}{unit}{abs(value) / size:,g}{suffix}"
    return f"{sign}{unit}{abs(value):g}"
