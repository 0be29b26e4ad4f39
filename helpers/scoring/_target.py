"""What kind of thing the target is, and which values it can take."""

import math
import re
from dataclasses import dataclass

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from helpers._inputs import Floats
from helpers.scoring._labels import as_text
from helpers.scoring._settings import Limits
from helpers.tables._source import source_of

_YES = ("yes", "y", "true", "t", "1", "ja", "oui", "sí", "si")
_NAME_OF_A_PERCENTAGE = re.compile("%|percent|pct", re.IGNORECASE)
_TOPS_OF_SCALES = (*range(1, 11), 20, 100)
_ROWS_THAT_SHOW_AN_END = 3
_SHARE_THAT_SHOWS_AN_END = 0.02
_SKEWED = 1


@dataclass(frozen=True)
class Target:
    """values: for a binary target, 1 for its `positive` class and 0 for its `negative` one."""

    name: str
    values: Floats
    limits: tuple[float, float]
    positive: str | None = None
    negative: str | None = None

    @property
    def outcome(self) -> str:
        """What a prediction is, in words."""
        if self.positive is None:
            return str(self.name)
        return f"the probability that {self.name} is {self.positive}"

    @property
    def has_zeros(self) -> bool:
        """An amount whose lowest value is 0, such as a count or an insurance claim."""
        return self.positive is None and self.values.min() == 0

    @property
    def is_skewed(self) -> bool:
        """An amount with a few very large values and none below zero, which logarithms may suit."""
        is_amount = self.positive is None and self.values.min() >= 0
        return is_amount and pd.Series(self.values).skew() > _SKEWED


def is_binary(column: pd.Series) -> bool:
    if is_numeric_dtype(column):
        return bool(column.isin([0, 1]).all())
    return len({str(label).casefold() for label in column.unique()}) == 2


def find_target(
    rows: pd.DataFrame, name: str, limits: Limits | None = None, positive: object = None
) -> Target:
    column = rows[name]
    if is_binary(column) or (positive is not None and column.nunique() == 2):
        labels = as_text(column)
        is_positive = _is_positive(labels, name, positive)
        classes = labels[is_positive].iloc[0], labels[~is_positive].iloc[0]
        return Target(name, is_positive.to_numpy(float), (0, 1), *classes)
    if positive is not None:
        raise ValueError(f"positive is for a target with two classes, and {name!r} is an amount.")
    values = column.to_numpy(float)
    if limits is None:
        return Target(name, values, _natural_limits(values, _full_percentage(rows, name)))
    return Target(name, values, _checked(limits, values, name))


def _is_positive(labels: pd.Series, name: str, chosen: object) -> pd.Series:
    """Unless chosen: a word for yes, the column's own name, or else the rarer class."""
    folded = labels.str.casefold()
    rarest_first = folded.value_counts().sort_index().sort_values(kind="stable").index
    if chosen is None:
        words = (*_YES, str(name).casefold())
        return folded == next((label for label in rarest_first if label in words), rarest_first[0])
    [wanted] = as_text(pd.Series([chosen])).str.casefold()
    if wanted not in rarest_first:
        classes = " or ".join(map(repr, labels.groupby(folded).first()))
        raise ValueError(f"positive must be {classes}, not {chosen!r}.")
    return folded == wanted


def _full_percentage(rows: pd.DataFrame, name: str) -> bool:
    """Whether the column says that it counts up to 100%."""
    read = source_of(rows).columns.get(name)
    had_signs = read is not None and read.percent == "points"
    return had_signs or bool(_NAME_OF_A_PERCENTAGE.search(str(name)))


def _natural_limits(values: Floats, is_percentage: bool) -> tuple[float, float]:
    """Zero, if no value crosses it, and the ends of a proportion or of a scale such as 1 to 5."""
    levels, counts = np.unique(values, return_counts=True)
    least, most = levels[0], levels[-1]
    is_common = counts > _SHARE_THAT_SHOWS_AN_END * len(values)
    # The largest value of a count can also be 5, but then it is rare.
    is_on_a_scale = most in _TOPS_OF_SCALES and is_common[-1] and (least >= 0 or least == -most)

    def is_an_end(end: int, inward: int, suits_a_scale: bool) -> bool:
        is_a_pile = is_common[end] and counts[end] > 2 * counts[inward]  # as under a cap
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
