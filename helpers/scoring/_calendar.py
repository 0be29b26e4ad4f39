"""Which column says when a row happened, so that the models can be validated on later rows."""

import re

import pandas as pd

from helpers.scoring._features import Features
from helpers.scoring._ids import holds_years
from helpers.tables._notes import listed

_NOT_WHEN_THE_ROW_HAPPENED = re.compile(
    "birth|born|dob|yob|geburt|built|blt|baujahr|founded", re.IGNORECASE
)
_MOST_CHOICES = 4


def find_calendar(features: Features) -> str | None:
    """The dates or years by which the rows are sorted. If they are sorted by none, it asks."""
    X = features.X
    dates = [name for name, writing in features.writings.items() if not writing.is_clock]
    years = [name for name in features.named("number") if holds_years(X[name])]
    candidates = [
        name
        for name in dates + years
        if 2 * X[name].count() >= len(X) and not _NOT_WHEN_THE_ROW_HAPPENED.search(name)
    ]
    in_order = [name for name in candidates if _is_sorted(X[name].dropna())]
    if candidates and not in_order:
        choices = " or ".join(f"time={name!r}" for name in candidates[:_MOST_CHOICES])
        raise ValueError(
            f"The table has dates or years in {listed(map(repr, candidates))}. If your new rows "
            f"will be later than these, name the column that says when a row happened: pass "
            f"{choices}. If they will not, pass time=False."
        )
    return max(in_order, key=lambda name: X[name].nunique(), default=None)


def _is_sorted(moments: pd.Series) -> bool:
    return moments.is_monotonic_increasing or moments.is_monotonic_decreasing
