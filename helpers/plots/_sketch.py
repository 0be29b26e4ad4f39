"""What diagrams are drawn with."""

import matplotlib.pyplot as plt
from matplotlib.axes import Axes

Point = tuple[float, float]
PALE_BLUE, PALE_ORANGE, PALE_GREEN = "#D6E9F5", "#FBE9C3", "#CDEDE3"


def blank(title: str, width: float, height: float) -> Axes:
    _, ax = plt.subplots(figsize=(8, 8 * height / width + 0.3))
    ax.set(xlim=(0, width), ylim=(0, height))
    ax.set_title(title, parse_math=False)
    ax.set_axis_off()
    return ax


def arrow(ax: Axes, tail: Point, head: Point, colour: str) -> None:
    style = {"arrowstyle": "-|>", "color": colour, "lw": 2, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", head, tail, arrowprops=style)
