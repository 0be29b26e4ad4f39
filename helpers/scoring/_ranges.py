"""How far off a prediction may be, from the held-out misses of predictions like it."""

import math

import numpy as np

from helpers._inputs import Floats

_COVERAGE = 0.9
FEWEST_MISSES = 9  # with fewer, a new miss beats them all more than one time in ten
FEWEST_NEIGHBOURS = 50
_SHARE_OF_NEIGHBOURS = 1 / 8
_POINTS = 200


class Margins:
    """The size that 90% of the misses near a prediction stay within. NaN if they are too few."""

    def __init__(self, predictions: Floats, misses: Floats) -> None:
        order = np.argsort(predictions, kind="stable")
        ordered, sizes = predictions[order], np.abs(misses[order])
        count = len(ordered)
        width = min(count, max(FEWEST_NEIGHBOURS, round(_SHARE_OF_NEIGHBOURS * count)))
        self._points = np.unique(np.quantile(ordered, np.linspace(0, 1, _POINTS), method="lower"))
        self._sizes = []
        for point in self._points:
            # Equal predictions are equally near, so all of them count.
            first, end = (np.searchsorted(ordered, point, side) for side in ("left", "right"))
            start = np.clip((first + end - width) // 2, 0, count - width)
            self._sizes.append(_margin(sizes[min(first, start) : max(end, start + width)]))

    def at(self, predictions: Floats) -> Floats:
        return np.interp(predictions, self._points, self._sizes)


def _margin(sizes: Floats) -> float:
    if len(sizes) < FEWEST_MISSES:
        return math.nan
    # A new miss is one of n + 1, and as likely as any of the others to be among the largest.
    rank = math.ceil(_COVERAGE * (len(sizes) + 1))
    return float(np.partition(sizes, rank - 1)[rank - 1])
