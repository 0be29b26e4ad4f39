"""Find the rows that sum or average other rows, and so are no data."""

import re
from itertools import pairwise

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from helpers._inputs import Floats

_WORDS = r"(?:grand |sub-? ?)?totals?|sum|(?:zwischen|gesamt)?summe|(?:ins)?gesamt|average|mean|avg"
_ONLY_THE_WORD = re.compile(rf"(?:{_WORDS}):?", re.IGNORECASE)
_WITH_THE_WORD = re.compile(rf"\b(?:{_WORDS}|all|overall|ergebnis)\b", re.IGNORECASE)
_ROUNDING = 1e-3  # a total is often worked out before its parts are rounded
_LAST_ROWS = 3  # a sum may have an average and a count below it
_FEWEST_PARTS = 4  # with fewer, small whole numbers add up by chance


def find_totals(table: pd.DataFrame) -> list[int]:
    """Their lines. A word alone could be a label, and a sum alone chance, so each needs support."""
    is_named = _has_cell(table, _WITH_THE_WORD)
    end = np.arange(len(table))[-_LAST_ROWS:]
    gaps = table.isna().to_numpy()
    has_a_rare_gap = gaps[end][:, ~gaps[:-_LAST_ROWS].any(axis=0)].any(axis=1)
    numbers = table.select_dtypes("number").to_numpy(float).T

    found = set(_named_last_row(table))
    for values in numbers:
        parts = np.nan_to_num(values)
        found.update(_named_sums(parts, is_named))
        if (parts >= 0).all():  # with both signs, a running sum meets a value by chance
            for find in (_sum_of_all, _unbroken_sums):
                found.update(find(parts))
                found.update(len(parts) - 1 - row for row in find(parts[::-1]))  # sums on top
    for row in end[is_named[end] | has_a_rare_gap]:
        others = np.delete(numbers[:, :row], [total for total in found if total < row], axis=1)
        if _holds_means(numbers[:, row], others):
            found.add(row)
    return table.index[sorted(found)].tolist()


def _has_cell(table: pd.DataFrame, pattern: re.Pattern[str]) -> NDArray[np.bool_]:
    found = np.zeros(len(table), bool)
    for _, column in table.select_dtypes("str").items():
        found |= column.isin(list(filter(pattern.search, column.dropna().unique()))).to_numpy()
    return found


def _named_last_row(table: pd.DataFrame) -> list[int]:
    """A last row that starts with a word such as Total, which no other row has."""
    label = str(next(iter(table.iloc[-1].dropna()), ""))
    is_total = _ONLY_THE_WORD.fullmatch(label) and (table == label).to_numpy().sum() == 1
    return [len(table) - 1] if is_total else []


def _is_sum(total: Floats, of_parts: Floats) -> NDArray[np.bool_]:
    return (total != 0) & (np.abs(total - of_parts) <= _ROUNDING * np.abs(total))


def _named_sums(values: Floats, is_named: NDArray[np.bool_]) -> list[int]:
    """Named rows that sum the rows back to the last such row, on to the next, or all of them."""
    rows = np.flatnonzero(is_named)
    parts = np.where(is_named, 0, values)
    starts = np.append(0, rows)
    sums = np.add.reduceat(parts, starts)
    counts = np.add.reduceat(parts != 0, starts)
    totals = values[rows]
    of_all = _is_sum(totals, parts.sum()) & (counts.sum() > 1)
    for side in (slice(None, -1), slice(1, None)):
        of_block = _is_sum(totals, sums[side])
        if (of_block & (counts[side] > 1)).any() and (of_block | of_all).mean() > 0.5:
            return rows[of_block | of_all].tolist()
    return rows[of_all].tolist()


def _sum_of_all(values: Floats) -> list[int]:
    """One of the last rows, if it sums all above it."""
    end = np.arange(len(values))[-_LAST_ROWS:]
    has_parts = (values != 0).cumsum()[end] > _FEWEST_PARTS
    return end[has_parts & _is_sum(values[end], values.cumsum()[end] - values[end])].tolist()


def _unbroken_sums(values: Floats) -> list[int]:
    """Rows that each sum all since the one before, from the top of the table to its end."""
    largest = values.max() * (1 + _ROUNDING)
    rows, running = [-1], 0.0
    for row, value in enumerate(values):
        if value and abs(value - running) <= _ROUNDING * value:
            rows.append(row)
            running = 0
        else:
            running += value
        if running > largest:  # no row can sum these, so an ordinary column ends here, early
            break
    sizes = [np.count_nonzero(values[above + 1 : row]) for above, row in pairwise(rows)]
    reaches_the_end = rows[-1] >= len(values) - _LAST_ROWS
    if not reaches_the_end or sum(sizes) < 2 * _FEWEST_PARTS or np.median(sizes) < 2:
        return []
    below = np.arange(rows[-1] + 1, len(values))
    grand_total = below[_is_sum(values[below], values[rows[1:]].sum())]
    return [*rows[1:], *grand_total.tolist()]


def _holds_means(row: Floats, columns: Floats) -> bool:
    """One of many numbers is near its column's mean by chance, so most of them must be."""
    votes = []
    for value, column in zip(row, columns, strict=True):
        known = column[~np.isnan(column)]
        if not np.isnan(value) and len(np.unique(known)) >= _FEWEST_PARTS:
            votes.append(abs(value - known.mean()) < known.std() / 100 and value not in known)
    return 2 * sum(votes) > len(votes)
