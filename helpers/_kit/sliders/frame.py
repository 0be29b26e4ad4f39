"""What a move returns, and what it builds that from."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from helpers._inputs import Floats


class Frame(NamedTuple):
    """readout: the key numbers as plain text. marks: by name, each mark's x and y."""

    readout: str
    marks: dict[str, tuple[ArrayLike, ArrayLike]]


def points(rows: Floats) -> tuple[Floats, Floats]:
    """The x and y of an array that has a point in each row."""
    return rows[:, 0], rows[:, 1]


def segments(starts: Floats | float, ends: Floats) -> Floats:
    """One coordinate of many separate segments, for a single line broken by NaN."""
    return np.column_stack(np.broadcast_arrays(starts, ends, np.nan)).ravel()


def number(value: float | Floats, digits: int = 4, *, whole_below: float = 1e10) -> str:
    """So many significant digits, or the whole number if that has more and is still readable."""
    value = float(value)
    is_whole = 10 ** (digits - 1) <= abs(value) < whole_below
    return f"{value:,.0f}" if is_whole else f"{value:z.{digits}g}"
