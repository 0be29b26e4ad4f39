"""The redraw mechanism: draw what is fixed once, then paint only what moves between two copies."""

import io
import textwrap
from collections.abc import Callable
from typing import Any

import matplotlib as mpl
import PIL.Image
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from helpers._kit.figures.describe import heading
from helpers._kit.figures.style import STYLE
from helpers._kit.sliders.parts import Marks

Move = Callable[..., str]
SIZE = (9.6, 4.0)  # inches


class Picture:
    """Two panels in three layers: what is fixed behind, what moves, and what is fixed in front.

    In front is whatever has a higher `zorder` than the moving marks of its panel, as legends do.
    """

    def __init__(self, draw: Callable[..., Move]) -> None:
        self.style = {**STYLE, "legend.framealpha": 1}
        with mpl.rc_context(self.style):
            # Made without pyplot, which would keep the figure alive and show it a second time.
            self.figure = Figure(figsize=SIZE)
            self._canvas = FigureCanvasAgg(self.figure)
            self.move = draw(*self.figure.subplots(1, 2))
            self.moving = sorted(self.figure.findobj(Artist.get_animated), key=Artist.get_zorder)
            self._draw_fixed_layers()

    @property
    def marks(self) -> Marks:
        if not isinstance(self.move, Marks) or set(self.moving) != set(self.move.lines.values()):
            raise TypeError("For the site, `draw` must return `Marks` that name all that moves.")
        return self.move

    @property
    def headings(self) -> dict[Axes, str]:
        """For each panel, its title and axes in a sentence."""
        return {ax: heading(ax) for ax in self.figure.axes}

    def _draw_fixed_layers(self) -> None:
        highest = {artist.axes: artist.zorder for artist in self.moving if artist.axes}
        self.in_front = [
            a for ax, top in highest.items() for a in ax.get_children() if a.zorder > top
        ]
        for artist in self.in_front:
            artist.set_animated(True)
        self._canvas.draw()  # leaves out the animated artists
        self._behind = self._canvas.copy_from_bbox(self.figure.bbox)
        self._canvas.get_renderer().clear()
        for artist in sorted(self.in_front, key=Artist.get_zorder):
            artist.set_animated(False)
            self.figure.draw_artist(artist)
        self._cover = _pixels(self._canvas)

    def paint(self, **values: Any) -> str:
        """Move the marks, set `.pixels`, and return the readout."""
        readout = self.move(**values)
        self._canvas.restore_region(self._behind)
        for artist in self.moving:
            self.figure.draw_artist(artist)
        self.pixels = _pixels(self._canvas).convert("RGB")
        self.pixels.paste(self._cover, mask=self._cover)
        return readout

    def under_caption(self, caption: str) -> PIL.Image.Image:
        lines = [part for line in caption.splitlines() for part in textwrap.wrap(line, 125)]
        strip = Figure(figsize=(SIZE[0], 0.2 * len(lines) + 0.15), dpi=100, facecolor="#F2F2F2")
        strip.text(0.01, 0.5, "\n".join(lines), va="center", size=9.5, parse_math=False)
        canvas = FigureCanvasAgg(strip)
        canvas.draw()
        top = _pixels(canvas)
        both = PIL.Image.new("RGB", (self.pixels.width, top.height + self.pixels.height))
        both.paste(top)
        both.paste(self.pixels, (0, top.height))
        return both


def png(pixels: PIL.Image.Image, compress_level: int) -> bytes:
    file = io.BytesIO()
    pixels.save(file, "png", compress_level=compress_level)
    return file.getvalue()


def _pixels(canvas: FigureCanvasAgg) -> PIL.Image.Image:
    return PIL.Image.frombytes("RGBA", canvas.get_width_height(), canvas.buffer_rgba())
