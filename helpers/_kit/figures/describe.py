"""A figure in sentences, for screen readers and wherever pixels are not shown.

nbval ignores pixels but compares text, so this is also what catches a plot of the wrong data.
"""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PathCollection, PolyCollection
from matplotlib.container import BarContainer
from matplotlib.contour import ContourSet
from matplotlib.figure import Figure
from matplotlib.lines import AxLine, Line2D

from helpers._inputs import Floats

OPENING = "A plot"
_MOST_LISTED = 12
# Values such as 0.125 sit exactly between two roundings, where noise would decide.
_NUDGE = 1 + 1e-9


def describe(figure: Figure) -> str:
    """Each panel's title and axes, and a sentence for each thing drawn in it."""
    lines = []
    for ax in figure.axes:
        try:
            marks = list(_marks(ax))
        except Exception:  # matplotlib can draw anything, and no plot may fail for want of words
            marks = ["Its marks cannot be described."]
        if len(marks) > _MOST_LISTED:
            marks[_MOST_LISTED:] = [f"There are {len(marks) - _MOST_LISTED:,} more marks."]
        lines += [heading(ax), *(f"  {mark}" for mark in marks)]
    return "\n".join(lines) or f"{OPENING} with no axes."


def heading(ax: Axes) -> str:
    title = ax.get_title(loc="left") or ax.get_title(loc="center")
    names = [(ax.get_xlabel(), "x"), (ax.get_ylabel(), "y")]
    axes = " and ".join(f"{name} as {letter}" for name, letter in names if name)
    words = OPENING + (f" titled “{title}”" if title else "") + (f", with {axes}" if axes else "")
    return f"{' '.join(words.split())}."


def _marks(ax: Axes) -> Iterator[str]:
    if ax.name == "3d":  # its marks hold positions on the screen, and not data
        shades = (c.get_array() for c in ax.collections if isinstance(c, PolyCollection))
        yield from (_surface(heights) for heights in shades if heights is not None)
        return
    for artist in [*ax.lines, *ax.collections]:
        kind, points = _kind_and_points(ax, artist)
        if len(points):
            name = {"line": "A line", "lines": "A set of lines"}.get(kind)
            name = "A point" if len(points) == 1 else name or f"A set of {len(points):,} points"
            yield f"{name}{_legend_entry(artist)} {_whereabouts(ax, kind, *points.T)}."
    yield from (_bars(bars) for bars in ax.containers if isinstance(bars, BarContainer) and bars)
    if not ax.axison and (texts := [t.get_text() for t in ax.texts if t.get_text()]):
        yield f"Its labels are: {'; '.join(' '.join(t.split()) for t in dict.fromkeys(texts))}."


def _kind_and_points(ax: Axes, artist: Artist) -> tuple[str, Floats]:
    """One "line", separate "lines" or "points", and those of its coordinates that are finite."""
    kind, found = "lines", np.empty((0, 2))
    if isinstance(artist, Line2D) and not isinstance(artist, AxLine):
        found = np.asarray(artist.get_xydata())
        is_broken = np.isnan(found).any()
        kind = "points" if artist.get_linestyle() == "None" else "lines" if is_broken else "line"
    elif isinstance(artist, PathCollection):
        kind, found = "points", np.ma.filled(np.ma.asarray(artist.get_offsets(), float), np.nan)
    elif isinstance(artist, ContourSet | LineCollection):
        found = np.vstack([found, *(path.vertices for path in artist.get_paths())])
    if kind == "lines":  # contours run far beyond the view
        low, high = np.sort(ax.viewLim.get_points(), axis=0)
        found = found[((low <= found) & (found <= high)).all(axis=1)]
    return kind, found[np.isfinite(found).all(axis=1)]


def _legend_entry(artist: Artist | BarContainer) -> str:
    label = str(artist.get_label() or "_")
    return "" if label.startswith("_") else f", “{label}”,"


def _whereabouts(ax: Axes, kind: str, x: Floats, y: Floats) -> str:
    if len(x) == 1:
        return f"is at x = {_say(x, ax.get_xlim())[0]}, y = {_say(y, ax.get_ylim())[0]}"
    left, right, x0, x1 = _say([x.min(), x.max(), x[0], x[-1]], x)
    heights = [y.min(), y.max(), y[0], y[-1], np.sum(y / len(y))]
    low, high, y0, y1, mean = _say(heights, y, on_log_scale=ax.get_yscale() == "log")
    if left == right or low == high:
        return f"is upright at x = {left}" if left == right else f"is level at y = {low}"
    # Scaled first, because the costs of a diverging run cannot be squared.
    link = np.corrcoef(x / np.abs(x).max(), y / np.abs(y).max())[0, 1] * _NUDGE
    summary = f"On it y averages {mean}, and has a correlation of {link:z.2f} with x"
    if kind != "line":
        return f"spans x from {left} to {right} and y from {low} to {high}. {summary}"
    verb = "goes" if y0 == y1 else "rises" if y[-1] > y[0] else "falls"
    course = f"{verb} from y = {y0} at x = {x0} to y = {y1} at x = {x1}"
    extremes = {"dips to": low, "peaks at": high}
    turns = [f"{words} {height}" for words, height in extremes.items() if height not in (y0, y1)]
    return ", and ".join([course, *turns]) + (f". {summary}" if len(x) > 2 else "")


def _bars(bars: BarContainer) -> str:
    values = np.nan_to_num(np.asarray(bars.datavalues, dtype=float))
    name = f"A set of {len(values):,} bars{_legend_entry(bars)}"
    if len(values) <= _MOST_LISTED:
        return f"{name} has the values {'; '.join(_say(values, values))}."
    letter = "x" if bars.orientation == "vertical" else "y"
    places = np.array([bar.get_center()["xy".index(letter)] for bar in bars])
    longest = np.abs(values).argmax()
    first, last, peak = _say(places[[0, -1, longest]], places)
    thirds = [part.mean() for part in np.array_split(values, 3)]
    return (
        f"{name} runs from {letter} = {first} to {last}. The longest is "
        f"{_say([values[longest]], values)[0]}, at {peak}, and by thirds they average "
        f"{'; '.join(_say(thirds, values))}."
    )


def _surface(heights: Any) -> str:
    quarters = [part.mean() for part in np.array_split(np.asarray(heights), 4)]
    return f"From front to back, a surface averages {'; '.join(_say(quarters, heights))}."


def _say(values: Sequence[float] | Floats, among: Any, on_log_scale: bool = False) -> list[str]:
    """Two digits, or more where `among` lie close together, as years do.

    What is too small to see beside `among` reads 0, since its digits depend on the processor.
    """
    noise = (1e-12 if on_log_scale else 1e-5) * np.max(np.abs(among))
    half_span = float(np.max(among) / 2 - np.min(among) / 2) * _NUDGE
    words = []
    for value in np.array(values, dtype=float) * _NUDGE:
        digits = 2
        if half_span > noise:
            digits = max(2, 1 + Decimal(value).adjusted() - Decimal(half_span).adjusted())
        rounded = Decimal(f"{value:.{digits}g}" if abs(value) > noise else 0)
        words.append(f"{rounded:,f}" if abs(rounded.adjusted()) < 12 else f"{rounded:g}")
    return words
