"""Lengths of time, such as 25:30, which are amounts and not times of day."""

import re
from collections.abc import Iterable
from datetime import timedelta
from typing import Any

import numpy as np
import pandas as pd

from helpers._inputs import Floats
from helpers.tables._cells import is_missing
from helpers.tables._source import Column

_DURATION = re.compile(r"(-?)(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?", re.ASCII)
_HOURS_IN_A_DAY = 24


def spell(duration: timedelta) -> str:
    """As a spreadsheet shows it, with hours that go on past 24."""
    minutes, seconds = divmod(abs(duration.total_seconds()), 60)
    sign = "-" if duration < timedelta() else ""
    with_decimals = f"{sign}{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}"
    return with_decimals.removesuffix(".000")


def in_hours(cells: list[Any], before: Column | None) -> Floats | None:
    """None unless all are like 25:30, and something shows that they are no times of day.

    Beside 1:02:00, a cell like 52:10 is minutes and seconds. A form that the first file did not
    have could mean either, so it is not read.
    """
    if not all(
        pd.isna(cell) or is_missing(cell) or _DURATION.fullmatch(str(cell)) for cell in cells
    ):
        return None
    colons = _colons(cells)
    usual = colons if before is None else _colons(before.cells)
    if not colons or not colons <= usual:
        return None
    hours = np.array([_hours(str(cell)) for cell in cells])
    are_typed = any(isinstance(getattr(cell, "stored", None), timedelta) for cell in cells)
    fit_no_clock = ((hours < 0) | (hours > _HOURS_IN_A_DAY)).any()
    if before is None and not (are_typed or fit_no_clock):
        return None
    are_minutes = [len(usual) > 1 and str(cell).count(":") == 1 for cell in cells]
    return np.where(are_minutes, hours / 60, hours)


def _colons(cells: Iterable[Any]) -> set[int]:
    return {str(cell).count(":") for cell in cells} - {0}


def _hours(cell: str) -> float:
    found = _DURATION.fullmatch(cell)
    if not found:
        return np.nan
    sign, hours, minutes, seconds = found.groups("0")
    return (-1 if sign else 1) * (int(hours) + int(minutes) / 60 + float(seconds) / 3600)
