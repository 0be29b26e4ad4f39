"""What diagrams, and figures in three dimensions, are drawn with."""

from typing import Any

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from helpers._kit.figures.style import label, label_axis

Point = tuple[float, float]
PALE_BLUE, PALE_ORANGE, PALE_GREEN = "#D6E9F5", "#FBE9C3", "#CDEDE3"


def blank(title: str, width: float, height: float) -> Axes:
    _, ax = plt.subplots(figsize=(8, 8 * height / width + 0.3))
    ax.set(xlim=(0, width), ylim=(0, height))
    ax.set_title(title, parse_math=False)
    ax.set_axis_off()
    return ax


def tile(ax: Axes, corner: Point, size: Point, colour: str, words: str, gap: float = 3) -> None:
    """One cell of a table. gap: the white line around it, in points."""
    (x, y), (width, height) = corner, size
    ax.add_patch(Rectangle(corner, width, height, facecolor=colour, edgecolor="white", lw=gap))
    ax.text(x + width / 2, y + height / 2, words, ha="center", va="center")


def arrow(ax: Axes, tail: Point, head: Point, colour: str) -> None:
    style = {"arrowstyle": "-|>", "color": colour, "lw": 2, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", head, tail, arrowprops=style)


def solid(elevation: float, azimuth: float) -> Any:
    view = {"projection": "3d", "elev": elevation, "azim": azimuth, "computed_zorder": False}
    return plt.subplots(figsize=(8, 5.8), subplot_kw=view)[1]


def label_solid(ax: Any, title: str, x: str, y: str, z: str) -> None:
    label(ax, title, x, y, legend="upper right")
    label_axis(ax.zaxis, z)
    ax.locator_params(nbins=4)
    ax.set_box_aspect((4, 4, 3), zoom=0.92)
    for axis in (ax.xaxis, ax.yaxis, ax.zaxis):
        axis.labelpad = 12
    ax.zaxis.set_tick_params(pad=7)
