"""What kind of thing the target is, and which values it can take."""

import math
import re
from dataclasses import dataclass

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from helpers._inputs import Floats
from helpers.tables._source import source_of

Limits = tuple[float | None, float | None]  # None is for no limit

_YES = ("yes", "y", "true", "t", "1", "ja", "oui", "sí", "si")
_NAME_OF_A_PERCENTAGE = re.compile("%|percent|pct", re.IGNORECASE)
_TOPS_OF_SCALES = (*range(1, 11), 20, 100)
_ROWS_THAT_SHOW_AN_END = 3


@dataclass(frozen=True)
class Target:
    """values: 1 and 0 for yes and no. yes: the label that counts as 1, or None for an amount."""

    name: str
    values: Floats
    limits: tuple[float, float]
    yes: str | None

    @property
    def has_zeros(self) -> bool:
        """An amount that is often nothing and never less, such as a count or a claim."""
        return self.yes is None and self.values.min() == 0


def is_yes_or_no(column: pd.Series) -> bool:
    if is_numeric_dtype(column):
        return bool(column.isin([0, 1]).all())
    return len({str(label).casefold() for label in column.unique()}) == 2


def find_target(rows: pd.DataFrame, name: str, limits: Limits | None = None) -> Target:
    column = rows[name]
    if is_yes_or_no(column):
        is_yes = _is_yes(column)
        return Target(name, is_yes.to_numpy(float), (0, 1), str(column[is_yes].iloc[0]))
    values = column.to_numpy(float)
    if limits is None:
        return Target(name, values, _natural_limits(values, _full_percentage(rows, name)), None)
    return Target(name, values, _checked(limits, values, name), None)


def _is_yes(column: pd.Series) -> pd.Series:
    """A word for yes if there is one, or else the rarer label, which is usually the event."""
    if is_numeric_dtype(column):
        return column == 1
    labels = column.astype(str).str.casefold()
    rarest_first = labels.value_counts().sort_index().sort_values(kind="stable").index
    return labels == next((label for label in rarest_first if label in _YES), rarest_first[0])


def _full_percentage(rows: pd.DataFrame, name: str) -> bool:
    """Whether the column says that it counts up to 100%."""
    read = source_of(rows).columns.get(name)
    had_signs = read is not None and read.percent == "points"
    return had_signs or bool(_NAME_OF_A_PERCENTAGE.search(str(name)))


def _natural_limits(values: Floats, is_percentage: bool) -> tuple[float, float]:
    """Zero, if no value crosses it, and the ends of a share or of a scale such as one to five."""
    levels, counts = np.unique(values, return_counts=True)
    least, most = levels[0], levels[-1]
    is_on_a_scale = most in _TOPS_OF_SCALES and (least >= 0 or least == -most)

    def is_an_end(end: int, inward: int, suits_a_scale: bool) -> bool:
        is_a_pile = counts[end] > max(2 * counts[inward], len(values) / 50)  # as under a cap
        return counts[end] >= _ROWS_THAT_SHOW_AN_END and (suits_a_scale or is_a_pile)

    floor = 0 if least >= 0 else -math.inf
    ceiling = 0 if most <= 0 else math.inf
    if least >= 0 and 0.5 < most <= 1:
        ceiling = 1
    elif least >= 0 and is_percentage and most <= 100:
        ceiling = 100
    if is_an_end(0, 1, least == 1 or (is_on_a_scale and least < 0)):
        floor = least
    if is_an_end(-1, -2, is_on_a_scale):
        ceiling = most
    return floor, ceiling


def _checked(limits: Limits, values: Floats, name: str) -> tuple[float, float]:
    try:
        lowest, highest = limits
        low = -math.inf if lowest is None else float(lowest)
        high = math.inf if highest is None else float(highest)
    except (TypeError, ValueError):
        raise ValueError(
            f"limits must be a pair, as (1, 5) or (0, None), not {limits!r}."
        ) from None
    if not low <= values.min() <= values.max() <= high:
        found = f"{values.min():g} to {values.max():g}"
        raise ValueError(f"{name!r} runs from {found}, which is outside limits={limits!r}.")
    return low, high
