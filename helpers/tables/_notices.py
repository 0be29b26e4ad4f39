"""General checks on the table that was read, which is indexed by line. They change nothing."""

import re
from collections import Counter

import numpy as np
import pandas as pd

from helpers.tables._reading import Reading
from helpers.tables._values import is_gap, is_number

_TOTAL = re.compile(r"(grand )?totals?:?|sum|summe|gesamt", re.IGNORECASE)
_PERCENT = "5% is 5 in text, but 0.05 in a workbook. Save both files as CSV, with % or without."
_BESIDE_A_NUMBER = re.compile(r"^(?:[A-Z]{3} |\w+\$|[<>~]) ?|(?: \D{1,8}|\D{1,3})$")


def notice(table: pd.DataFrame, reading: Reading) -> None:
    if reading.sep and table.shape[1] == 1 and " " in table.columns[0]:
        reading.notes.append('There is just one column. If spaces separate several, pass sep=" ".')
    _last_rows(table, reading)
    for name in table.select_dtypes("str").columns.difference(reading.text, sort=False):
        _digits_in_text(table[name], reading)
    for name, unit in reading.like.attrs.get("units", {}).items():
        if (unit == "%") != (reading.units.get(name, unit) == "%"):
            reading.notes.append(f"{name!r} has % in one file only. {_PERCENT}")


def _last_rows(table: pd.DataFrame, reading: Reading) -> None:
    end, label = table.index[-3:], str(next(iter(table.iloc[-1].dropna()), ""))
    if _TOTAL.fullmatch(label) and (table == label).to_numpy().sum() == 1:
        cure = f"Pass {reading.advise('skip_lines', [int(end[-1])])}, or rename it if it is data."
        raise ValueError(f"line {end[-1]} looks like a row of totals ({label!r}). {cure}")
    numbers = table.select_dtypes("number").to_numpy(float, na_value=0)
    sums = np.isclose(2 * numbers[-3:], numbers.cumsum(0)[-3:], rtol=1e-5, atol=0)
    sums &= (numbers[-3:] == numbers.max(0)) & ((numbers > 0).cumsum(0)[-3:] > 3)
    set_off = end.isin(reading.after_gap) & (table.index[1:].isin(reading.after_gap).sum() == 1)
    set_off[-1] |= table.iloc[-1].count() == 1 < table.head(200).count(axis=1).median() / 2
    if lines := end[np.maximum.accumulate(sums.any(1) | set_off)].tolist():
        sign = "sums the rows above it" if sums.any() else "stands apart, like a footnote"
        cure = f"If the table ends before it, pass {reading.advise('skip_lines', lines)}."
        reading.notes.append(f"Line {lines[0]} {sign}. {cure}")


def _digits_in_text(column: pd.Series, reading: Reading) -> None:
    """Text that is mostly numbers has a stray word in it, or units."""
    counts = Counter(column.to_numpy()[~column.index.isin(reading.advised["skip_lines"])])
    held = [cell for cell in counts if isinstance(cell, str) and not is_gap(cell)]
    words = [cell for cell in held if not is_number(cell)]
    measures = {cell for cell in words if is_number(_BESIDE_A_NUMBER.sub("", cell))}
    plain = sum(counts[cell] for cell in words if cell not in measures or len(measures) < 3)
    if words and (2 * plain < sum(counts[cell] for cell in held) or column.name in reading.like):
        cure = "Leave only numbers in those cells, all in one unit."
        if len(words) <= 20 and not re.search(r"\d", "".join(words)):
            cure = f"If that means no value, pass {reading.advise('missing', words)}."
        cause = f"{words[0]!r} on line {(column == words[0]).idxmax()}. {cure}"
        if column.name in reading.like:
            raise ValueError(f"{column.name!r} is numbers in the first table, but here has {cause}")
        reading.notes.append(f"{column.name!r} is mostly numbers, but is text because of {cause}")
