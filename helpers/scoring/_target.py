"""What kind of thing the target is, and which values it can take."""

import math
import re
from dataclasses import dataclass

import pandas as pd
from pandas.api.types import is_numeric_dtype

from helpers._inputs import Floats
from helpers.tables._source import source_of

Limits = tuple[float | None, float | None]  # None is for no limit

_YES = ("yes", "y", "true", "t", "1", "ja", "oui", "sí", "si")
_NAME_OF_A_PERCENTAGE = re.compile("%|percent|pct", re.IGNORECASE)
_ENDS_OF_SCALES = (*range(2, 11), 100)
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
    least, most = values.min(), values.max()
    if least < 0:
        return -math.inf, 0 if most <= 0 else math.inf

    def is_an_end(value: float) -> bool:
        return bool((values == value).sum() >= _ROWS_THAT_SHOW_AN_END)

    floor = 1 if least == 1 and is_an_end(1) else 0
    if 0.5 < most <= 1:
        return floor, 1
    if is_percentage and most <= 100:
        return 0, 100
    return floor, most if most in _ENDS_OF_SCALES and is_an_end(most) else math.inf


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
