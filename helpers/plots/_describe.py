"""A figure in words, for wherever pixels are not shown.

nbval ignores pixels but compares text, so this is also what catches a plot of the wrong data.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PathCollection
from matplotlib.contour import ContourSet
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from helpers._inputs import Floats

# Means such as 0.125 sit exactly between two roundings, where noise would decide.
_NUDGE = 1 + 1e-9


def describe(figure: Figure) -> str:
    """Each panel's title and axes, and roughly where each thing drawn in it lies."""
    lines = []
    for ax in figure.axes:
        lines.append(f"Plot: {ax.get_title(loc='left')} [{ax.get_ylabel()} by {ax.get_xlabel()}]")
        if ax.name == "3d":  # its collections hold positions on the screen, and not data
            lines += [_surface(c.get_array()) for c in ax.collections if c.get_array() is not None]
            continue
        for kind, points in _marks(ax):
            points = points[np.isfinite(points).all(axis=1)]
            if len(points):
                # Two digits, and nothing below 1e-6, are the same on every processor.
                x, y = (f"{size:.2g}" for size in np.abs(points).mean(axis=0).round(6) * _NUDGE)
                lines.append(f"  {kind}: mean |x| {x}, mean |y| {y}")
    return "\n".join(lines)


def _surface(heights: Any) -> str:
    means = (f"{part.mean():.2g}" for part in np.array_split(np.asarray(heights), 4))
    return f"  surface: mean height by quarter {', '.join(means)}"


def _marks(ax: Axes) -> Iterator[tuple[str, Floats]]:
    for line in ax.lines:
        yield "line", np.asarray(line.get_xydata(), dtype=float)
    for collection in ax.collections:
        if isinstance(collection, PathCollection):
            points = np.asarray(collection.get_offsets(), dtype=float)
            yield f"{len(points)} points", points
        elif isinstance(collection, ContourSet):
            yield "contours", np.vstack([path.vertices for path in collection.get_paths()])
        elif isinstance(collection, LineCollection) and collection.get_segments():
            yield "segments", np.vstack(collection.get_segments())
    bars = [patch.get_bbox().max for patch in ax.patches if isinstance(patch, Rectangle)]
    if bars:
        # Histograms of equal area have equal mean heights, so the peak tells them apart.
        peak = max(top for _, top in bars) * _NUDGE
        yield f"{len(bars)} bars up to y {peak:.2g}", np.array(bars, dtype=float)
