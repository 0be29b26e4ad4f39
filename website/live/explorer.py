"""From the notches that the controls stand on to points that the page can paint."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from helpers.publishing import Frame, Notches, read_number

_FARTHEST = 1e6  # points. A canvas drops a line that goes much further.


@dataclass(frozen=True)
class Scale:
    """One axis: its limits in the data, and where those lie in the panel, in points."""

    limits: tuple[float, float]
    places: tuple[float, float]
    is_log: bool

    def place(self, values: ArrayLike) -> NDArray[np.float64]:
        (low, high), (start, end) = self._straightened(self.limits), self.places
        return start + (self._straightened(values) - low) / (high - low) * (end - start)

    def value(self, place: float) -> float:
        (low, high), (start, end) = self._straightened(self.limits), self.places
        value = low + np.clip((place - start) / (end - start), 0, 1) * (high - low)
        return float(10**value if self.is_log else value)

    def _straightened(self, values: ArrayLike) -> NDArray[np.float64]:
        numbers = np.asarray(values, dtype=float)
        return np.log10(numbers.clip(min=1e-300)) if self.is_log else numbers


@dataclass(frozen=True)
class LiveExplorer:
    """scales: by mark, the x and y of its panel. drag: as in `Marks`."""

    move: Callable[..., Frame]
    controls: dict[str, Notches]
    scales: dict[str, tuple[Scale, Scale]]
    drag: tuple[str, ...]

    def __call__(
        self,
        notches: dict[str, int],
        typed: dict[str, str] | None = None,
        dragged: list[float] | None = None,
    ) -> dict[str, Any]:
        """typed: by control, what is in its box. dragged: the pointer's place in the panel."""
        wanted, complaint = {}, None
        if dragged:
            mark, *names = self.drag
            axes = zip(names, self.scales[mark], dragged, strict=False)
            wanted = {name: scale.value(place) for name, scale, place in axes}
        for name, text in (typed or {}).items():
            try:
                wanted[name] = read_number(text, example=self.controls[name].text(notches[name]))
            except ValueError as error:
                complaint = str(error)
        moved = {name: self.controls[name].nearest(number) for name, number in wanted.items()}
        notches = notches | moved
        frame = self.move(**{name: c.value(notches[name]) for name, c in self.controls.items()})
        return {
            "moved": moved,
            "texts": {name: c.text(notches[name]) for name, c in self.controls.items()},
            "readout": complaint or frame.readout,
            "is_complaint": complaint is not None,
            "marks": {name: self._placed(name, *frame.marks[name]) for name in self.scales},
        }

    def _placed(self, mark: str, x: ArrayLike, y: ArrayLike) -> np.ndarray[Any, Any]:
        """Each point's x and then its y, in one flat array. NaN breaks a line."""
        x_scale, y_scale = self.scales[mark]
        # A diverging run is meant to reach infinity, which leaves a gap as NaN does.
        with np.errstate(over="ignore", invalid="ignore"):
            points = np.column_stack(np.broadcast_arrays(x_scale.place(x), y_scale.place(y)))
            points /= (np.abs(points).max(axis=1, keepdims=True) / _FARTHEST).clip(min=1)
        return points.astype(np.float32).ravel()
