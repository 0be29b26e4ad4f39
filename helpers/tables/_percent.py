"""Put a column's percentages on one scale. Text has 12 for 12%, and a workbook 0.12."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from helpers.tables._cells import Percentage
from helpers.tables._options import Options
from helpers.tables._source import Column

_PER_WHOLE = {"points": 100, "fraction": 1}
_LARGEST_FRACTION = 10


def on_one_scale(
    name: str, cells: list[Any], values: NDArray[Any], options: Options, before: Column | None
) -> tuple[NDArray[Any], str | None]:
    """The values and their scale, which is the first file's if there is one."""
    scales = [_scale_of(cell) for cell in cells]
    own = next((scale for scale in ("fraction", "points") if scale in scales), None)
    wanted: str | None
    if before is None or before.values.dtype.kind not in "if":
        wanted = own
    elif before.percent or own is None:
        wanted = before.percent
    else:
        wanted = _meaning(name, before.values, own, options)
    if wanted is None:
        return values, None

    bare = _meaning(name, values[[scale is None for scale in scales]], wanted, options)
    per_whole = np.array([_PER_WHOLE[scale or bare] for scale in scales])
    differs = per_whole != _PER_WHOLE[wanted]
    if differs.any():
        converted = np.round(values * _PER_WHOLE[wanted] / per_whole, 12)  # 0.07 · 100 is not 7
        values = np.where(differs, converted, values)
    return values, wanted


def _scale_of(cell: Any) -> str | None:
    if isinstance(cell, Percentage):
        return "fraction"
    return "points" if isinstance(cell, str) and "%" in cell else None


def _meaning(name: str, bare: NDArray[Any], beside: str, options: Options) -> str:
    """The scale of numbers without a sign. It is that of the rest, if their size agrees."""
    largest = np.nanmax(np.abs(bare), initial=0)
    if options.percent:
        return options.percent
    if largest == 0 or beside == ("points" if largest > 1 else "fraction"):
        return beside
    if largest > _LARGEST_FRACTION:
        return "points"
    raise ValueError(
        f"{name!r} has percentages, and also numbers without %, such as {largest:g}. Pass "
        f"percent='fraction' if that is {100 * largest:g}%, or "
        f"percent='points' if it is {largest:g}%."
    )
