"""Recognise dates in a column, and read them with nothing but library parts."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial, reduce
from operator import attrgetter, methodcaller
from typing import Any

import pandas as pd
from pandas.api.types import is_datetime64_any_dtype, is_numeric_dtype

from helpers.tables import _date_forms as forms

Steps = list[Callable[[Any], Any]]

_TRIMMINGS = [(forms.WEEKDAY, ""), (forms.ZONE, r"\1")]
# pandas refuses 24:00. Its last microsecond, once rounded, is midnight of the next day.
_MIDNIGHT = (forms.END_OF_THE_DAY, "23:59:59.999999")
_YEARS_AHEAD = 10  # a two-digit year that is further ahead is taken to be in the past


def apply(steps: Steps, column: pd.Series) -> pd.Series:
    return reduce(lambda result, step: step(result), steps, column)


@dataclass(frozen=True)
class Writing:
    """How a column writes its dates.

    day_first, separator: for cells that have the day and the month as numbers before the year.
    first_year: two-digit years lie in the hundred years from this one.
    digits: the pattern of dates that are plain numbers, such as 20240131.
    year_first: the cells are like 24-01-31.
    is_clock: the cells are times of day, without a date.
    doubt: what the cells leave open, and how to settle it.
    """

    day_first: bool | None = None
    separator: str | None = None
    first_year: int | None = None
    digits: str | None = None
    is_clock: bool = False
    has_quarters: bool = False
    year_first: bool | None = None
    doubt: str = ""

    def steps(self, errors: str = "raise") -> Steps:
        """From cells to dates, without a zone."""
        rewrites = [
            methodcaller("replace", f"(?i){old}", new, regex=True) for old, new in self._rewrites()
        ]
        to_text = [methodcaller("astype", str)] if self.digits else []
        parse = partial(pd.to_datetime, format="mixed", errors=errors)
        without_zone: Steps = [attrgetter("dt"), methodcaller("tz_localize", None)]
        rounded: Steps = [attrgetter("dt"), methodcaller("round", "ms")]
        return [*to_text, *rewrites, parse, *without_zone, *rounded]

    def read(self, column: pd.Series) -> pd.Series:
        """The dates, with a missing value for each cell that is not a date in this format."""
        if is_datetime64_any_dtype(column):
            return column.dt.tz_localize(None)
        places, distinct = column.factorize()
        cells = _as_cells(pd.Series(distinct))
        dates = apply(self.steps("coerce"), cells.where(self._fits(cells)))
        return pd.Series(dates.array.take(places, allow_fill=True), column.index, name=column.name)

    def _fits(self, cells: pd.Series) -> pd.Series:
        if self.digits:
            return cells.str.fullmatch(self.digits)
        fits = _match(cells, forms.TIME_OF_DAY if self.is_clock else forms.DATE)
        if self.separator is None:
            return fits
        first, _, second = _parts(cells)
        month = second if self.day_first or self.year_first else first
        return fits & ~(month > 12)  # pandas would swap those

    def _rewrites(self) -> list[tuple[str, str]]:
        """To forms that pandas reads in one way. Its `dayfirst` would also swap 2024-01-02."""
        if self.digits:
            return [(rf"^{self.digits}(?:\.0)?$", forms.IN_DIGITS[self.digits])]
        if self.is_clock:
            return [*_TRIMMINGS, _MIDNIGHT, ("^", "1970-01-01 ")]
        rewrites = [*_TRIMMINGS, _MIDNIGHT, (forms.MONTH_AND_NUMBER, r"1-\1-\2")]
        if self.year_first:
            rewrites.append((forms.THREE_PAIRS, r"\2/\3/\1"))
        if self.first_year:
            century, cut = divmod(self.first_year, 100)
            for start, years in [(century, range(cut, 100)), (century + 1, range(cut))]:
                endings = "|".join(f"{year:02}" for year in years) or "none"
                short = rf"{forms.BEFORE_THE_YEAR}({endings})(?![\d-])"
                rewrites.append((short, rf"\g<1>{start}\2"))
        if self.day_first:
            rewrites.append((forms.DAY_AND_MONTH, r"\3/\1/"))
        if self.has_quarters:
            rewrites.append((rf"^(q[1-4])[ /-]?({forms.YEAR})$", r"\2\1"))
            rewrites += [(rf"[ -]?q{n}$", f"-{3 * n - 2:02}-01") for n in range(1, 5)]
        return rewrites


def looks_like_dates(column: pd.Series) -> bool:
    if is_datetime64_any_dtype(column):
        return True
    cells = _as_cells(column.dropna().head(100))
    if _pattern_in_digits(cells):
        return _pattern_in_digits(_distinct_cells(column)) is not None
    if is_numeric_dtype(column) or _may_lack_the_year(column):
        return False
    return bool(max(_match(cells, way).mean() for way in (forms.DATE, forms.TIME_OF_DAY)) > 0.5)


def may_be_dates(column: pd.Series) -> bool:
    """In a form that is not read."""
    return bool(_match(column.dropna().head(100).astype(str), forms.MAYBE_A_DATE).mean() > 0.9)


def find_writing(column: pd.Series, known: Writing | None = None) -> Writing:
    """What the cells show. `known` is from other rows, and holds where they are written alike."""
    if is_datetime64_any_dtype(column):
        return Writing()
    known = known or Writing()
    cells = _distinct_cells(column)
    digits = _pattern_in_digits(cells)
    if digits:
        return Writing(digits=digits)
    if known.is_clock or _match(cells.head(100), forms.TIME_OF_DAY).mean() > 0.5:
        return Writing(is_clock=True)
    day_first, separator, order_doubt = _order(cells, known)
    is_written_alike = separator is not None and separator == known.separator
    year_first, place_doubt = known.year_first, ""
    if year_first is None or not is_written_alike:
        year_first, place_doubt = _place_of_the_year(cells)
    if year_first:
        cells = cells.str.replace(forms.THREE_PAIRS, r"\2/\3/\1", regex=True)
        day_first, order_doubt = None, ""
    first_year, year_doubt = _century(cells, column.name, known.first_year)
    has_quarters = bool(cells.str.contains("q", case=False).any())
    doubt = ", and ".join(filter(None, [order_doubt, place_doubt])) or year_doubt
    return Writing(
        day_first,
        separator,
        first_year,
        has_quarters=has_quarters,
        year_first=year_first,
        doubt=doubt,
    )


def spelled_out(labels: pd.Series, said: Writing) -> pd.Series:
    """Where a keyword settles how dates are meant, write them as 2024-01-31, which is plain."""
    if said == Writing() or not looks_like_dates(labels):
        return labels
    cells = _distinct_cells(labels)
    first, separators, second = _parts(cells)
    if separators.notna().any():
        shows_the_order = ((first > 12) | (second > 12)).any()
        if said.day_first is not None and said.year_first is None:
            # Whoever says that the day or the month comes first has said that the year does not.
            said = replace(said, year_first=_place_of_the_year(cells)[0])
        day_first = None if shows_the_order else said.day_first
        said = replace(said, day_first=day_first, separator=separators.mode()[0])
    elif said.first_year is None:
        return labels
    writing = find_writing(labels, said)
    if writing.doubt:
        return labels  # there is a second question, which the models will ask
    dates = writing.read(labels)
    return dates.astype("str").where(dates.notna(), labels)


def _match(cells: pd.Series, pattern: str) -> pd.Series:
    return cells.str.fullmatch(re.compile(pattern, re.IGNORECASE))


def _as_cells(values: pd.Series) -> pd.Series:
    cells = values.astype(str)
    if is_numeric_dtype(values):
        return cells.str.removesuffix(".0")  # a missing value makes floats of 20240131
    for old, new in _TRIMMINGS:
        cells = cells.str.replace(re.compile(old, re.IGNORECASE), new, regex=True)
    return cells


def _distinct_cells(column: pd.Series) -> pd.Series:
    return _as_cells(column.dropna().drop_duplicates())


def _pattern_in_digits(cells: pd.Series) -> str | None:
    for pattern in forms.IN_DIGITS:
        if len(cells) and all(re.fullmatch(pattern, cell) for cell in cells):
            return pattern
    return None


def _may_lack_the_year(column: pd.Series) -> bool:
    """Jan-15 is a month of 2015, unless the numbers run as the days of a month do."""
    if not _match(_as_cells(column.dropna().head(1)), forms.MONTH_AND_NUMBER).any():
        return False
    found = _distinct_cells(column).str.extract(forms.MONTH_AND_NUMBER, re.IGNORECASE)
    return bool(28 <= found[1].astype(float).max() <= 31)


def _parts(cells: pd.Series) -> tuple[pd.Series, pd.Series, pd.Series]:
    found = cells.str.extract(forms.DAY_AND_MONTH)
    return found[0].astype(float), found[1], found[2].astype(float)


def _place_of_the_year(cells: pd.Series) -> tuple[bool, str]:
    """Whether it comes first, as in 24-01-31, and any doubt."""
    pairs = cells.str.extract(forms.THREE_PAIRS).dropna().astype(int)
    first, second, last = (pairs[column] for column in pairs)
    are_most = cells.str.match(forms.THREE_PAIRS).mean() > 0.5
    could_be_first = are_most and second.max() <= 12 and last.between(1, 31).all()
    if not could_be_first or _are_days(first, beside=last):
        return False, ""
    if first.median() > 31 or _are_days(last, beside=first):
        return True, ""
    doubt = (
        f"the year could come first in {cells.iloc[0]!r}. Pass year_first=True to read_table if "
        "it does, or year_first=False if it comes last"
    )
    return False, doubt


def _are_days(numbers: pd.Series, beside: pd.Series) -> bool:
    """Days run to the end of a month, and take more values than the years beside them."""
    days = numbers[numbers.between(1, 31)]
    are_nearly_all = len(days) > 0.9 * len(numbers)  # one mistake is named later
    return bool(are_nearly_all and days.max() >= 28 and days.nunique() > beside.nunique())


def _order(cells: pd.Series, known: Writing) -> tuple[bool | None, str | None, str]:
    """Whether the day comes first, the separator, and any doubt."""
    first, separators, second = _parts(cells)
    if separators.isna().all():
        return None, None, ""
    separator = separators.mode()[0]
    if known.separator == separator and known.day_first is not None:
        return known.day_first, separator, ""
    for_day, for_month = (first > 12).sum(), (second > 12).sum()
    if for_day or for_month:
        return bool(for_day > for_month), separator, ""
    if separator == ".":
        return True, separator, ""  # no country writes dots and the month first
    either_way = cells[(first - second).abs() > 0]
    if either_way.empty:
        return None, separator, ""
    doubt = (
        f"day and month could be swapped in {either_way.iloc[0]!r}. Pass day_first=True to "
        "read_table if the day comes first, or day_first=False if the month does"
    )
    return None, separator, doubt


def _century(cells: pd.Series, name: Any, known: int | None) -> tuple[int | None, str]:
    """The first year that two digits can stand for, and any doubt."""
    short = cells.str.extract(forms.SHORT_YEAR, re.IGNORECASE)[1].astype(float)
    if short.isna().all():
        return None, ""
    if known:
        return known, ""
    this_year = date.today().year
    ahead = (short - this_year) % 100
    soon = ahead.between(1, _YEARS_AHEAD)
    first_year = this_year + _YEARS_AHEAD - 99
    # Years that run on across the cut would be torn a century apart.
    if not (soon.any() and ahead.between(_YEARS_AHEAD + 1, 40).any()):
        return first_year, ""
    past, future = ({name: year} for year in (this_year - 99, this_year - 40))
    doubt = (
        f"the century of {cells[soon].iloc[0]!r} is unclear. Pass first_year={past} to read_table "
        f"if all the dates are past, or first_year={future} if that one is still to come"
    )
    return first_year, doubt
