"""Give any table the columns and types that a model was fitted on, and remark on odd values."""

from collections.abc import Hashable, Iterator

import numpy as np
import pandas as pd

from helpers._console import printable
from helpers.scoring import _dates
from helpers.scoring._plan import decide_uses
from helpers.scoring._rows import require_table

_FAR = 0.25  # beyond the training values, as a share of their range


class Columns:
    """The features of the training rows. `X` has floats, dates and text, and names of text."""

    def __init__(self, rows: pd.DataFrame, target: str, groups: str | None) -> None:
        plan, self._writings = decide_uses(rows, target, groups)
        self.plan = plan[plan["use"].isin(["number", "category", "date"])]
        if self.plan.empty:
            raise ValueError(f"No column is left to predict {target!r} from: see plan_columns.")
        self.day_first = {str(name): bool(w.day_first) for name, w in self._writings.items()}
        for name, remark in self.plan.loc[[*self._writings], "remark"].items():
            if remark:
                print(printable(f"In {name!r}, {remark}."))
        self.X = self.conform(rows)

    def named(self, use_or_encoding: str) -> list[str]:
        chosen = self.plan[["use", "encoding"]].eq(use_or_encoding).any(axis=1)
        return [*map(str, self.plan.index[chosen])]

    def conform(self, table: pd.DataFrame) -> pd.DataFrame:
        require_table(table)
        if absent := [name for name in self.plan.index if name not in table.columns]:
            raise ValueError(
                f"The new rows lack {', '.join(map(repr, absent))}, which the model uses. Add or "
                f"rename that, or leave it out and fit again. Their columns are {[*table][:50]}."
            )
        convert = {"number": _as_numbers, "category": _as_text, "date": self._as_dates}
        table = pd.DataFrame(table).reset_index(drop=True)
        return pd.DataFrame({str(n): convert[use](table[n]) for n, use in self.plan["use"].items()})

    def remarks(self, X: pd.DataFrame) -> list[str]:
        """For each conformed row, what the training rows give no ground for."""
        found: list[list[str]] = [[] for _ in range(len(X))]
        for name, column in X.items():
            for row, oddity in _oddities(column, self.X[name]):
                found[row].append(f"{name} {oddity}")
        return ["; ".join(remarks) for remarks in found]

    def _as_dates(self, column: pd.Series) -> pd.Series:
        writing = _dates.Writing(column, self._writings[column.name].day_first)
        if writing.strays:
            _refuse(column, writing.strays[0], "a date, written as in the training rows")
        if writing.doubtful:
            raise ValueError(
                f"In {column.name!r}, day and month could be swapped in {writing.doubtful!r}. "
                'Convert the column with pd.to_datetime and its format, such as format="%d/%m/%Y".'
            )
        return writing.read(column)


def _as_numbers(column: pd.Series) -> pd.Series:
    numbers = pd.to_numeric(column, errors="coerce").astype(float)
    if (wrong := column.notna() & ~np.isfinite(numbers)).any():
        _refuse(column, column[wrong].tolist()[0], "a finite number")
    return numbers


def _as_text(column: pd.Series) -> pd.Series:
    codes, levels = column.factorize()
    # One gap makes floats of a column of postcodes.
    labels = [str(v).removesuffix(".0") if isinstance(v, float) else str(v) for v in levels]
    return pd.Series(np.array([*labels, np.nan], dtype=object)[codes], dtype=object)  # a gap is −1


def _refuse(column: pd.Series, value: Hashable, wanted: str) -> None:
    row = (column.astype(str) == str(value)).argmax()
    raise ValueError(
        f"{column.name!r} has {value!r} in row {row} (counting from 0), where the model needs "
        f"{wanted}. Correct it, or leave the cell empty."
    )


def _oddities(new: pd.Series, seen: pd.Series) -> Iterator[tuple[int, str]]:
    """The position of each odd value, and what is odd about it."""
    if not seen.hasnans:
        yield from ((row, "is missing") for row in new.index[new.isna()])
    if seen.dtype == object:
        levels = seen.dropna().unique()
        by_spelling = {_spelling(level): f", but {level!r} was" for level in levels}
        for row, value in new[new.notna() & ~new.isin(levels)].items():
            yield row, f"{value!r} was not seen in training{by_spelling.get(_spelling(value), '')}"
        return
    low, high = seen.min(), seen.max()
    floor, ceiling = low - _FAR * (high - low), high + _FAR * (high - low)
    if isinstance(low, float) and low >= 0:  # a wide range would hide any slip on its low side
        floor = max(floor, low / 2)
    for row, value in new[(new < floor) | (new > ceiling)].items():
        yield row, f"{_say(value)} is far outside the training range, {_say(low)} to {_say(high)}"


def _spelling(label: str) -> str:
    return label.casefold().lstrip("0")  # a spreadsheet drops the zeros of a postcode


def _say(value: pd.Timestamp | float) -> str:
    return f"{value:.10g}" if isinstance(value, float) else str(value.date())
