"""Recognise dates in text, and turn them into numbers with nothing but library parts."""

import re
from collections.abc import Callable
from functools import partial, reduce
from operator import attrgetter, methodcaller
from typing import Any

import pandas as pd
from pandas.api.types import is_datetime64_any_dtype

Steps = list[Callable[[Any], Any]]
_DAY_AND_MONTH = r"^(\d\d?)[./-](\d\d?)[./-](?=\d\d)"
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# pandas alone would also make a date of a postcode, or of a name such as May.
_DATE = re.compile(
    rf"(?:{_DAY_AND_MONTH}\d\d(?:\d\d)?|(?:1[89]|2[01])\d\d[./-]\d\d?(?:[./-]\d\d?)?"
    rf"|\d\d?[ -]{_MONTH}[ -]\d\d(?:\d\d)?|{_MONTH}(?: \d\d?,?)?[ -]\d{{4}})"
    r"(?:[ T]\d\d?:\d\d[\d:.]*(?: ?[ap]m)?(?: ?(?:z|utc|[-+]\d\d:?\d\d))?)?",
    re.IGNORECASE,
)
DAY, EPOCH = pd.Timedelta(days=1), pd.Timestamp(0, unit="s", tz="UTC")
TO_DAYS: Steps = [methodcaller("sub", EPOCH), methodcaller("div", DAY)]
_CYCLES: dict[str, tuple[int, Steps]] = {
    "hour": (1, [attrgetter("dt.hour")]),
    "weekday": (7, [attrgetter("dt"), methodcaller("day_name")]),
    "month": (360, [attrgetter("dt"), methodcaller("month_name")]),
}


def apply(steps: Steps, column: pd.Series) -> pd.Series:
    return reduce(lambda result, step: step(result), steps, column)


def parsing(day_first: bool, errors: str = "raise") -> Steps:
    """From text to dates. pandas' own `dayfirst` would also turn 2024-01-02 into February."""
    swap: Steps = [methodcaller("replace", _DAY_AND_MONTH, r"\2/\1/", regex=True)]
    parse = partial(pd.to_datetime, format="mixed", utc=True, errors=errors)
    return [*swap, parse] if day_first else [parse]


def cycles(dates: pd.Series) -> dict[str, Steps]:
    """The hour, weekday and month, if they vary and come round twice: once could be a trend."""
    span = (dates.max() - dates.min()) / DAY
    distinct = dates.drop_duplicates()
    return {
        name: steps
        for name, (days, steps) in _CYCLES.items()
        if span >= 2 * days and apply(steps, distinct).nunique() > 1
    }


class Writing:
    """How a column writes its dates.

    day_first: the order of day and month, or None if no cell has both as numbers before the year.
    doubtful: a cell that could be read either way, if nothing shows the order.
    strays: the cells that are no date in that order.
    """

    def __init__(self, column: pd.Series, day_first: bool | None = None) -> None:
        is_typed = is_datetime64_any_dtype(column)
        cells = (column[:0] if is_typed else column).dropna().drop_duplicates().astype(str)
        first, second = (
            part.astype(float) for _, part in cells.str.extract(_DAY_AND_MONTH).items()
        )
        self.day_first, self.doubtful = day_first, ""
        if day_first is None and first.notna().any():
            for_day, for_month = (first > 12).sum(), (second > 12).sum()
            self.day_first = bool(for_day > for_month)
            if not for_day and not for_month:
                self.day_first = bool(cells.str.match(r"\d+\.").all())  # as in Europe
                self.doubtful = next(iter(cells[(first - second).abs() > 0]), "")
        fits = cells.str.fullmatch(_DATE) & ~((second if self.day_first else first) > 12)
        parsed = apply(parsing(bool(self.day_first), "coerce"), cells.where(fits))
        self.strays: list[str] = cells[parsed.isna()].tolist()

    def read(self, column: pd.Series) -> pd.Series:
        typed = column if is_datetime64_any_dtype(column) else column.astype(str)
        return apply(parsing(bool(self.day_first)), typed)


def looks_like_dates(column: pd.Series) -> bool:
    cells = column.dropna().head(100).astype(str)
    return bool(2 * cells.str.fullmatch(_DATE).sum() > len(cells))
