"""The redraw mechanism: draw what is fixed once, then paint only what moves over a copy of it."""

import html
import io
import textwrap
from collections.abc import Callable
from typing import Any

import ipywidgets as widgets
import matplotlib as mpl
import PIL.Image
from IPython.core.getipython import get_ipython
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from helpers.plots._describe import describe
from helpers.plots._style import RED, STYLE

Move = Callable[..., str]
SIZE = (9.6, 4.0)  # inches

# For each notebook cell: its latest run, and the explorers which that run made.
_made_by_cell: dict[str, tuple[str, list["Explorer"]]] = {}


class Explorer:
    """Controls, a line of numbers, and a picture that follows the controls.

    `draw(left, right)` fills two panels and returns `move`. Artists made with `animated=True` are
    the ones that move; everything else, axis limits included, is fixed. `move` receives each
    control's value by name, updates those artists and returns the readout.

    controls: the widgets, by name.
    image: an `ipywidgets.Image`, whose `.value` is the current picture as PNG.
    readout: the key numbers as plain text, or the error if `move` raised one.
    """

    def __init__(self, draw: Callable[..., Move], **controls: widgets.ValueWidget) -> None:
        self.controls = controls
        self._draw = draw
        with mpl.rc_context(STYLE):
            # Made without pyplot, which would keep the figure alive and show it a second time.
            self._figure = Figure(figsize=SIZE)
            self._canvas = FigureCanvasAgg(self._figure)
            self._move = draw(*self._figure.subplots(1, 2))
            self._canvas.draw()  # leaves out the animated artists
        self._background = self._canvas.copy_from_bbox(self._figure.bbox)
        self._moving = self._figure.findobj(lambda artist: artist.get_animated())

        width, height = self._canvas.get_width_height()
        # Both keep their size whatever they hold, so that the page never jumps.
        self._text = widgets.HTML(layout={"height": "4.6em", "overflow": "hidden auto"})
        self.image = widgets.Image(format="png", width=width, height=height)
        self._box = widgets.VBox([*controls.values(), self._text, self.image])
        self._redraw()
        for control in controls.values():
            control.observe(self._on_change, "value")
        self._close_those_of_the_last_run()

    def _redraw(self) -> None:
        self.readout = self._move(**{name: c.value for name, c in self.controls.items()})
        self._canvas.restore_region(self._background)
        for artist in self._moving:
            self._figure.draw_artist(artist)
        self.image.value = _png(_pixels(self._canvas))
        self._show_readout()

    def _on_change(self, _change: object) -> None:
        try:
            self._redraw()
        except Exception as error:  # ipywidgets would send it to a log that nobody has open
            self.readout = f"The picture was not updated. {type(error).__name__}: {error}"
            self._show_readout(f"border-left: 4px solid {RED}; padding-left: 8px")

    def _show_readout(self, extra_style: str = "") -> None:
        self._text.value = (
            '<div class="mathjax_ignore" style="line-height: 1.5; white-space: pre-line; '
            f'font-variant-numeric: tabular-nums; {extra_style}">{html.escape(self.readout)}</div>'
        )

    def _close_those_of_the_last_run(self) -> None:
        """ipywidgets keeps every widget until it is closed, and with it the whole figure."""
        request = getattr(get_ipython(), "parent_header", None) or {}
        cell = request.get("metadata", {}).get("cellId")
        if cell is None:
            return
        this_run = request["header"]["msg_id"]
        last_run, explorers = _made_by_cell.get(cell, (this_run, []))
        while explorers and last_run != this_run:
            explorers.pop()._close()
        _made_by_cell[cell] = (this_run, [*explorers, self])

    def _close(self) -> None:
        for widget in [*self._box.children, self._box]:
            widget.close()
        # IPython's output history still holds this object, so let go of what is large.
        self.image.value = b""
        del self._figure, self._canvas, self._background, self._moving, self._move, self._draw

    def __repr__(self) -> str:
        if self._box.comm is None:
            return "This explorer was closed when the cell that made it ran again."
        return f"{self._caption()}\n{describe(self._figure)}"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        """One output, three forms: live with a kernel, else a picture, else text."""
        if self._box.comm is None:
            return {"text/plain": repr(self)}
        return {
            **self._box._repr_mimebundle_(),
            "image/png": self._still(),
            "text/plain": repr(self),
        }

    def _caption(self) -> str:
        settings = [f"{c.description}: {_shown_value(c)}" for c in self.controls.values()]
        return f"{'  |  '.join(settings)}\n{self.readout}"

    def _still(self) -> bytes:
        """The picture under a caption that stands in for the controls and the readout."""
        lines = ["Run this cell to get the sliders.", *self._caption().splitlines()]
        lines = [part for line in lines for part in textwrap.wrap(line, 125)]
        strip = Figure(figsize=(SIZE[0], 0.2 * len(lines) + 0.15), dpi=100, facecolor="#F2F2F2")
        strip.text(0.01, 0.5, "\n".join(lines), va="center", size=9.5, parse_math=False)
        canvas = FigureCanvasAgg(strip)
        canvas.draw()
        caption, picture = _pixels(canvas), _pixels(self._canvas)
        still = PIL.Image.new("RGB", (picture.width, caption.height + picture.height))
        still.paste(caption)
        still.paste(picture, (0, caption.height))
        return _png(still, compress_level=6)


def _shown_value(control: widgets.ValueWidget) -> str:
    if hasattr(control, "options"):
        return str(control.options[control.index][0])
    return format(control.value, control.readout_format)


def _pixels(canvas: FigureCanvasAgg) -> PIL.Image.Image:
    return PIL.Image.frombytes(
        "RGB", canvas.get_width_height(), canvas.buffer_rgba(), "raw", "RGBX"
    )


def _png(picture: PIL.Image.Image, compress_level: int = 1) -> bytes:
    # Compression is most of a redraw's time, so a live picture gets the fastest level.
    file = io.BytesIO()
    picture.save(file, "png", compress_level=compress_level)
    return file.getvalue()
