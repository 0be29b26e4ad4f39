"""Prediction intervals, from the errors on held-out rows that have similar predictions."""

import math

import numpy as np

from helpers._inputs import Floats

_COVERAGE = 0.9
FEWEST_ERRORS = 9  # with fewer, a new error exceeds them all more than one time in ten
FEWEST_NEIGHBOURS = 50
_SHARE_OF_NEIGHBOURS = 1 / 8
_POINTS = 200


class Margins:
    """An interval's half-width: the 90% quantile of nearby absolute errors, or NaN if too few."""

    def __init__(self, predictions: Floats, errors: Floats) -> None:
        order = np.argsort(predictions, kind="stable")
        ordered, sizes = predictions[order], np.abs(errors[order])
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
    if len(sizes) < FEWEST_ERRORS:
        return math.nan
    # A new error is one of n + 1, and as likely as any of the others to be among the largest.
    rank = math.ceil(_COVERAGE * (len(sizes) + 1))
    return float(np.partition(sizes, rank - 1)[rank - 1])
