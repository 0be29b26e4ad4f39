"""The values that go into an answer and come out of it, and when two of them agree."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Number = float | np.number[Any]
Function = Callable[..., Any]
Case = tuple[Any, ...]

_MOST_NUMBERS = 200_000
_MOST_NESTING = 4


def floats(*values: Any) -> Array:
    return np.array(values, dtype=float)


def labels(letters: str) -> Array:
    """One key for each letter. Objects, as `Series.to_numpy()` gives them."""
    return np.array(list(letters), dtype=object)


def as_numbers(result: Any) -> Array | None:
    """An array of floats, or None if the result is anything but a regular block of numbers."""
    try:
        if _size(result, _MOST_NESTING) > _MOST_NUMBERS:
            return None
        array = np.asarray(result)
        # NumPy would read "3" as a number and None as NaN.
        if array.dtype.kind not in "biufO" or (
            array.dtype == object and any(v is None or isinstance(v, str) for v in array.flat)
        ):
            return None
        return array.astype(float)
    except Exception:  # the result's own methods may raise anything
        return None


def _size(value: Any, nesting: int) -> float:
    """Counted here because NumPy would try to fill the memory with a list that holds itself."""
    if isinstance(value, str) or not isinstance(value, Sequence):
        return getattr(value, "size", 1)
    if nesting == 0 or len(value) > _MOST_NUMBERS:
        return np.inf
    total = 0.0
    for item in value:
        total += _size(item, nesting - 1)
        if total > _MOST_NUMBERS:
            break
    return total


def matching(ours: Array, theirs: Array) -> Array:
    """Where they agree to six digits. What counts as 0 follows the size of `theirs`."""
    scale = np.abs(theirs[np.isfinite(theirs)]).max(initial=0) or 1
    return np.asarray(np.isclose(ours, theirs, rtol=1e-6, atol=1e-8 * scale, equal_nan=True))


def close(ours: Array | None, theirs: Array | None) -> bool:
    if ours is None or theirs is None or ours.shape != theirs.shape:
        return False
    return bool(matching(ours, theirs).all())
