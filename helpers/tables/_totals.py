"""Find the rows that sum or average other rows, and so are no data.

A word such as Total could be a brand, and a sum could be chance. So a row must both stand out, by
its label, an empty label or its place, and add up. The learner has the last word.
"""

import re
from collections.abc import Iterator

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


def find_totals(table: pd.DataFrame) -> list[int]:
    """Their lines."""
    numbers = np.nan_to_num(table.select_dtypes("number").to_numpy(float))
    found = _named_footer(table)
    for suspects in _rows_that_stand_out(table):
        found[suspects] |= _add_up(numbers, suspects)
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
        yield from (rows.to_numpy() for rows in (with_a_word, labels.isna()) if rows.any())


def _add_up(numbers: Floats, suspects: Flags) -> Flags:
    """For each suspect, whether it sums the rows above it, those below it, or all of them.

    That counts only in a column where most of the suspects do.
    """
    claimed, parts = numbers[suspects], np.where(suspects[:, None], 0, numbers)
    starts = np.append(0, np.flatnonzero(suspects))
    sums = np.add.reduceat(parts, starts)
    largest = np.maximum.reduceat(np.abs(parts), starts)
    counts = np.add.reduceat(parts != 0, starts)
    is_grand_total = _are_close(claimed, parts.sum(axis=0))

    found = np.zeros(len(claimed), bool)
    for side in (slice(None, -1), slice(1, None)):
        is_subtotal = _are_close(claimed, sums[side])
        is_usual = (is_subtotal | is_grand_total).mean(axis=0) > 0.5
        # A number that merely repeats a huge one is also about the sum.
        is_telling = is_subtotal & (np.abs(claimed) > largest[side])
        has_parts = (counts[side] * is_telling).sum(axis=0) >= _FEWEST_PARTS
        found |= (is_subtotal | is_grand_total)[:, is_usual & has_parts].any(axis=1)
    return found


def _are_close(totals: Floats, sums: Floats) -> Flags:
    return (totals != 0) & (np.abs(totals - sums) <= _ROUNDING * np.abs(totals))
