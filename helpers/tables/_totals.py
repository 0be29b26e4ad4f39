"""Find the rows that sum or average other rows, and so are no data.

A word alone could be a label, and a sum alone could be chance, so each needs support.
"""

import re
from itertools import pairwise

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from helpers._inputs import Floats

Flags = NDArray[np.bool_]

_SUM = r"(?:grand |sub-? ?)?totals?|sum|(?:zwischen|gesamt)?summe|(?:ins)?gesamt|ergebnis"
_MEAN = "average|mean|avg"
_ROUNDING = 1e-3  # a total is often worked out before its parts are rounded
_LAST_ROWS = 3  # a sum may have an average and a count below it
_FEWEST_PARTS = 4
_TELLING_DIGITS = 3  # numbers with fewer add up by chance


def find_totals(table: pd.DataFrame) -> list[int]:
    """Their lines."""
    columns = table.select_dtypes("number").to_numpy(float).T
    is_called_a_sum = _has_word(table, _SUM)
    emptiness = _share_of_rare_gaps(table)
    stands_out = (is_called_a_sum & (is_called_a_sum.sum() == 1)) | (emptiness >= 1 / 3)
    found = set(_named_last_row(table))
    for values in np.nan_to_num(columns):
        found.update(_named_subtotals(values, is_called_a_sum))
        found.update(_sums(values, stands_out))
        upside_down = _sums(values[::-1], stands_out[::-1])
        found.update(len(values) - 1 - row for row in upside_down)
    is_called_a_mean = _has_word(table.tail(_LAST_ROWS), _MEAN)
    for row, is_named in zip(range(len(table))[-_LAST_ROWS:], is_called_a_mean, strict=True):
        above = np.delete(columns[:, :row], [total for total in found if total < row], axis=1)
        is_suspect = is_named or emptiness[row] > 0 or row - 1 in found
        if is_suspect and _holds_means(columns[:, row], above):
            found.add(row)
    return table.index[sorted(found)].tolist()


def _has_word(table: pd.DataFrame, words: str) -> Flags:
    pattern, found = re.compile(rf"\b(?:{words})\b", re.IGNORECASE), np.zeros(len(table), bool)
    for _, column in table.select_dtypes("str").items():
        found |= column.isin(list(filter(pattern.search, column.dropna().unique()))).to_numpy()
    return found


def _share_of_rare_gaps(table: pd.DataFrame) -> Floats:
    """For each row, how many it leaves empty of the columns that nearly all rows fill."""
    gaps = table.isna().to_numpy()
    rare = gaps[:, gaps.sum(axis=0) <= min(_LAST_ROWS, len(table) / 4)]
    return rare.sum(axis=1) / max(1, rare.shape[1])


def _named_last_row(table: pd.DataFrame) -> list[int]:
    """A last row that starts with a word such as Total, which no other row has."""
    label = str(next(iter(table.iloc[-1].dropna()), ""))
    is_the_word = re.fullmatch(rf"(?:{_SUM}):?", label, re.IGNORECASE)
    return [len(table) - 1] if is_the_word and (table == label).to_numpy().sum() == 1 else []


def _is_sum(total: Floats | float, of_parts: Floats, slack: float = _ROUNDING) -> Flags:
    return (total != 0) & (np.abs(total - of_parts) <= slack * np.abs(total))


def _named_subtotals(values: Floats, is_named: Flags) -> list[int]:
    """If most named rows sum the rows back to the last such row, or on to the next."""
    rows = np.flatnonzero(is_named)
    parts = np.where(is_named, 0, values)
    starts = np.append(0, rows)
    sums, counts = np.add.reduceat(parts, starts), np.add.reduceat(parts != 0, starts)
    is_grand_total = _is_sum(values[rows], parts.sum())
    for side in (slice(None, -1), slice(1, None)):
        is_subtotal = _is_sum(values[rows], sums[side])
        has_parts = counts[side][is_subtotal].sum() >= max(_FEWEST_PARTS, is_subtotal.sum() + 1)
        if has_parts and (is_subtotal | is_grand_total).mean() > 0.5:
            return rows[is_subtotal | is_grand_total].tolist()
    return []


def _digits(value: float) -> int:
    return len(f"{abs(value):.12g}".replace(".", "").lstrip("0"))


def _has_several_parts(total: float, parts: Floats) -> bool:
    """Among small values, a huge one that occurs twice is about the sum of all above it."""
    return not _is_sum(total, parts).any()


def _sums(values: Floats, stands_out: Flags) -> list[int]:
    """Sums of the rows above, which need no word if they are too exact or too many for chance."""
    # With both signs, a running sum passes close to many a value.
    has_one_sign = values.min() >= 0
    slack, digits = (_ROUNDING, _TELLING_DIGITS) if has_one_sign else (1e-9, _TELLING_DIGITS + 1)
    found = _unbroken_sums(values) if has_one_sign else []
    for row in range(len(values))[-_LAST_ROWS:]:
        parts = np.count_nonzero(values[:row])
        is_telling = _digits(values[row]) >= digits and parts >= max(_FEWEST_PARTS, row / 2)
        is_supported = stands_out[row] or is_telling
        if not is_supported or not _has_several_parts(values[row], values[:row]):
            continue
        if _is_sum(values[row], values[:row].sum(), slack):
            found.append(row)
    return found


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
    blocks = [(values[row], values[above + 1 : row]) for above, row in pairwise(rows)]
    real_sums = sum(_has_several_parts(total, parts) for total, parts in blocks)
    enough = 2 if _digits(values.max()) >= _TELLING_DIGITS else 5
    reaches_the_end = rows[-1] >= len(values) - _LAST_ROWS
    if not reaches_the_end or real_sums < max(enough, len(blocks) / 2):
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
