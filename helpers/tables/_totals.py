"""Find the rows that sum or average other rows, and so are no data.

A word such as Total could be a brand, and a sum could be a coincidence. So a row must both stand
out, by its label, an empty label or its place, and add up. Sums that run through the whole table
need no label. The learner has the last word.
"""

import re
from collections.abc import Iterator
from itertools import chain

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from helpers._inputs import Floats

Flags = NDArray[np.bool_]

_SUM = r"(?:grand |sub-? ?)?totals?|sum|(?:zwischen|gesamt)?summe|(?:ins)?gesamt|ergebnis"
_MEAN = "average|mean|avg|(?:durch)?schnitt|mittelwert"
_IN_A_LABEL = re.compile(rf"\b(?:{_SUM}|all)\b|Σ", re.IGNORECASE)
_WHOLE_LABEL = re.compile(rf"(?:{_SUM}|{_MEAN}):?", re.IGNORECASE)
_ROUNDING = 1e-3  # a total is often worked out before its parts are rounded
_FEWEST_PARTS = 4
_LONGEST_FOOTER = 5
_ENOUGH_TO_TELL = 100  # rows that stand out. Trying these first spares a long table the rest.


def find_totals(table: pd.DataFrame) -> list[int]:
    """Their lines."""
    numbers = np.nan_to_num(table.select_dtypes("number").to_numpy(float))
    running = np.insert(numbers.cumsum(axis=0), 0, 0, axis=0)
    found = _named_footer(table)
    for suspects in chain(_rows_that_stand_out(table), _unlabelled_subtotals(numbers)):
        rows = np.flatnonzero(suspects)
        if len(rows) and _add_up(numbers, running, rows[:_ENOUGH_TO_TELL]).any():
            found[rows] |= _add_up(numbers, running, rows)
    lines = table.index[found].tolist()
    if found.all() or not found.any():
        return lines
    return sorted(lines + find_totals(table[~found]))  # a grand total may have hidden others


def _named_footer(table: pd.DataFrame) -> Flags:
    """The last rows, from one that is simply called Total or Average. These need not add up."""
    found = np.zeros(len(table), bool)
    for row in range(len(table))[-_LONGEST_FOOTER:]:
        label = str(next(iter(table.iloc[row].dropna()), ""))
        is_named = _WHOLE_LABEL.fullmatch(label) and (table == label).to_numpy().sum() == 1
        if is_named and row >= len(table) / 2:
            found[row:] = True
    return found


def _rows_that_stand_out(table: pd.DataFrame) -> Iterator[Flags]:
    places = np.arange(len(table))
    yield places == places[0]
    yield places == places[-1]
    for _, labels in table.select_dtypes("str").items():
        with_a_word = labels.isin(list(filter(_IN_A_LABEL.search, labels.dropna().unique())))
        yield with_a_word.to_numpy()
        yield labels.isna().to_numpy()


def _unlabelled_subtotals(numbers: Floats) -> Iterator[Flags]:
    """Under their parts, or above them as in a pivot table."""
    for values in numbers.T:
        # With both signs, a running sum passes close to many a value.
        if len(values) > _FEWEST_PARTS and values.min() >= 0:
            yield _unbroken_sums(values)
            yield _unbroken_sums(values[::-1])[::-1]
            above_a_grand_total = _unbroken_sums(values[-2::-1])[::-1]
            yield np.append(above_a_grand_total, above_a_grand_total.any())


def _unbroken_sums(values: Floats) -> Flags:
    """Rows that each sum all since the one before, if those go from the top to the end."""
    found, running = np.zeros(len(values), bool), 0.0
    largest = values.max() * (1 + _ROUNDING)
    for row in np.flatnonzero(values):
        found[row] = abs(values[row] - running) <= _ROUNDING * values[row]
        running = 0 if found[row] else running + values[row]
        if running > largest:  # no row can sum these, so an ordinary column ends here, early
            break
    if not found[-2:].any():  # they must reach the end, where a grand total may follow
        return np.zeros_like(found)
    # In a column of 0s and 1s, every other 1 is the "sum" of the one before.
    parts = np.diff(np.cumsum(values != 0)[found], prepend=0) - 1
    return found & (len(parts) > 1 and np.median(parts) > 1)


def _add_up(numbers: Floats, running: Floats, rows: NDArray[np.intp]) -> Flags:
    """For each of these rows, whether it sums the block above it, the one below, or all blocks.

    That counts only in a column where most of them do. `running` has the sum above each row.
    """
    starts, ends = np.append(0, rows + 1), np.append(rows, len(numbers))
    claimed, sums = numbers[rows], running[ends] - running[starts]
    is_grand_total = _are_close(claimed, sums.sum(axis=0))
    found = np.zeros(len(rows), bool)
    for side in (slice(None, -1), slice(1, None)):
        is_subtotal = _are_close(claimed, sums[side])
        is_total = is_subtotal | is_grand_total
        for column in np.flatnonzero(is_total.mean(axis=0) > 0.5):
            blocks = np.column_stack([starts, ends])[side][is_subtotal[:, column]]
            parts = sum(_count_parts(numbers[start:end, column]) for start, end in blocks)
            if parts >= _FEWEST_PARTS:
                found |= is_total[:, column]
    return found


def _count_parts(block: Floats) -> int:
    """Zero, if one is about the whole sum: then the total may just repeat that number."""
    return 0 if _are_close(block, block.sum()).any() else int(np.count_nonzero(block))


def _are_close(totals: Floats, sums: Floats) -> Flags:
    return (totals != 0) & (np.abs(totals - sums) <= _ROUNDING * np.abs(totals))
