"""An explorer, taken apart for the page: pictures of what is fixed, and the look of what moves."""

import io
import pickle
from collections.abc import Collection
from dataclasses import dataclass
from numbers import Real
from typing import Any

import matplotlib as mpl
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox

from helpers.explorers import Explorer
from helpers.publishing import Notches
from website.live.explorer import LiveExplorer, Scale

_POINTS = 72  # in an inch
_SVG_COMMANDS = {Path.MOVETO: "M", Path.LINETO: "L", Path.CURVE3: "Q", Path.CURVE4: "C"}


@dataclass(frozen=True)
class Control:
    """texts: a menu's entries. A slider has none."""

    name: str
    label: str
    count: int
    notch: int
    text: str
    texts: list[str]


@dataclass(frozen=True)
class Panel:
    """layers: SVG of what is "behind", of the marks standing "still", and of what is in "front".

    drawing: what `js/paint.js` needs, in points from the top left corner.
    """

    description: str
    layers: dict[str, bytes]
    drawing: dict[str, Any]


@dataclass(frozen=True)
class Scene:
    """live: a pickled `LiveExplorer`. play: as in `Marks`."""

    name: str
    controls: list[Control]
    readout: str
    panels: list[Panel]
    live: bytes
    play: str | None


def scene_of(explorer: Explorer) -> Scene:
    picture = explorer.picture
    figure, marks = picture.figure, picture.marks
    figure.set_layout_engine("none")
    panels = []
    scales: dict[str, tuple[Scale, Scale]] = {}
    for ax, crop in _crops(figure).items():
        lines = {name: line for name, line in marks.lines.items() if line.axes is ax}
        x, y = _scales(ax, crop)
        scales |= dict.fromkeys(lines, (x, y))
        lowest_first = sorted(lines, key=lambda name: picture.moving.index(lines[name]))
        drawing = {
            "width": crop.width * _POINTS,
            "height": crop.height * _POINTS,
            "box": [*sorted(x.places), *sorted(y.places)],
            "looks": [{"mark": name, **_look(lines[name])} for name in lowest_first],
            "drag": marks.drag[0] if marks.drag and marks.drag[0] in lines else None,
        }
        front = [artist for artist in picture.in_front if artist.axes is ax]
        behind = set(ax.get_children()) - {*lines.values(), *front}
        parts: dict[str, Collection[Artist]] = {
            "behind": behind,
            "still": list(lines.values()),
            "front": front,
        }
        with mpl.rc_context(picture.style):
            layers = {name: _svg(figure, crop, artists) for name, artists in parts.items()}
        panels.append(Panel(picture.headings[ax], layers, drawing))
    notches = explorer.notches
    return Scene(
        name=getattr(marks.move, "func", marks.move).__name__,
        controls=[
            _control(name, widget, notches[name]) for name, widget in explorer.controls.items()
        ],
        readout=explorer.readout,
        panels=panels,
        live=pickle.dumps(LiveExplorer(marks.move, notches, scales, marks.drag)),
        play=marks.play,
    )


def _control(name: str, widget: Any, notches: Notches) -> Control:
    notch = widget.index if hasattr(widget, "options") else notches.nearest(widget.value)
    slides = hasattr(widget, "readout") and isinstance(widget.value, Real)
    texts = [] if slides else [notches.text(i) for i in range(len(notches))]
    return Control(name, widget.description, len(notches), notch, notches.text(notch), texts)


def _crops(figure: Figure) -> dict[Axes, Bbox]:
    """Each panel's part of the figure, in inches. On a phone they stand one above the other."""
    left, right = figure.axes
    before, after = left.get_tightbbox(), right.get_tightbbox()
    assert before
    assert after
    width, height = figure.get_size_inches()
    return {
        left: Bbox.from_extents(0, 0, before.x1 / figure.dpi + 0.1, height),
        right: Bbox.from_extents(after.x0 / figure.dpi - 0.1, 0, width, height),
    }


def _scales(ax: Axes, crop: Bbox) -> tuple[Scale, Scale]:
    if not {ax.get_xscale(), ax.get_yscale()} <= {"linear", "log"}:
        raise ValueError("The site can paint only on linear and logarithmic axes.")
    corners = ax.bbox.get_points() / ax.figure.dpi
    x, y = (corners[:, 0] - crop.x0) * _POINTS, (crop.y1 - corners[:, 1]) * _POINTS
    return (
        Scale(ax.get_xlim(), (float(x[0]), float(x[1])), ax.get_xscale() == "log"),
        Scale(ax.get_ylim(), (float(y[0]), float(y[1])), ax.get_yscale() == "log"),
    )


def _look(line: Line2D) -> dict[str, Any]:
    if line.get_drawstyle() != "default":
        raise ValueError("The site paints straight lines. Have the move return the steps' corners.")
    style, width = str(line.get_linestyle()), line.get_linewidth()
    patterns: dict[str, Any] = {
        "--": mpl.rcParams["lines.dashed_pattern"],
        "-.": mpl.rcParams["lines.dashdot_pattern"],
        ":": mpl.rcParams["lines.dotted_pattern"],
    }
    return {
        "colour": _colour(line.get_color(), line),
        "width": 0 if style == "None" else width,
        "dashes": [width * length for length in patterns.get(style, [])],
        "marker": _outline(MarkerStyle(line.get_marker()), line.get_markersize()),
        "fill": _colour(line.get_markerfacecolor(), line),
        "edge": _colour(line.get_markeredgecolor(), line),
        "edgeWidth": line.get_markeredgewidth(),
    }


def _colour(colour: Any, line: Line2D) -> str:
    return to_hex(mpl.colors.to_rgba(colour, line.get_alpha()), keep_alpha=True)


def _outline(marker: MarkerStyle, size: float) -> str:
    """As the data of an SVG path."""
    path = marker.get_path().transformed(marker.get_transform() + Affine2D().scale(size, -size))
    return "".join(
        "Z" if code == Path.CLOSEPOLY else _SVG_COMMANDS[code] + " ".join(f"{v:.3f}" for v in xy)
        for xy, code in (path.iter_segments() if len(path) else [])
    )


def _svg(figure: Figure, crop: Bbox, artists: Collection[Artist]) -> bytes:
    """Only these artists, on a clear ground."""
    others = [
        child
        for ax in figure.axes
        for child in ax.get_children()
        if child not in artists and child.get_visible()
    ]
    for artist in others:
        artist.set_visible(False)
    file = io.BytesIO()
    # With no date and no random ids, the same picture keeps the same address.
    with mpl.rc_context({"svg.hashsalt": "", "figure.constrained_layout.use": False}):
        figure.savefig(
            file, format="svg", bbox_inches=crop, transparent=True, metadata={"Date": None}
        )
    for artist in others:
        artist.set_visible(True)
    return file.getvalue()
