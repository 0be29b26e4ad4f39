"""Find the table among the rows: titles above it, its names, and remarks beside or below it."""

from itertools import zip_longest

import numpy as np
import pandas as pd

from helpers.tables._reading import Reading, Rows, require_room
from helpers.tables._values import is_gap, is_number

_SAMPLE_ROWS = 200
_numbers, _gaps = (np.vectorize(test, otypes=[bool]) for test in (is_number, is_gap))


def find_body(rows: Rows, header: int | None, reading: Reading) -> pd.DataFrame:
    """The rows of data under their column names, indexed by line."""
    reading.after_gap = {n for n in rows if reading.joined.get(n - 1, n - 1) not in rows}
    if not (rows := {n: rows[n] for n in sorted(rows.keys() - reading.given["skip_lines"])}):
        raise ValueError("the file is empty.")
    require_room(cells=len(rows) * max(map(len, rows.values())))
    grid = np.array([*zip_longest(*rows.values(), fillvalue="")], dtype=object).T
    cells = pd.DataFrame(grid[:, (grid != "").any(0)], [*rows], dtype=object, copy=False)
    line = _header_line(cells.head(_SAMPLE_ROWS)) if header is None else header
    if line is True or not (line is False or line in cells.index):
        raise ValueError(f"header={line!r} must be False, or a filled line's number, from 1.")
    names = cells.loc[line].map(str) if line else pd.Series("", index=cells.columns)
    if (body := cells.loc[line + 1 :]).empty:
        raise ValueError("there are column names, but no rows under them.")
    if line > cells.index[0]:
        reading.notes.append(f"Skipped what is above the column names on line {line}.")
    body = _without_footnotes(body.loc[:, (body != "").any() | (names != "")], reading)
    while names.any() and not names[body.columns[-1]] and _is_margin(body.iloc[:, -1], reading):
        body = body.iloc[:, :-1]
    names = names[body.columns]
    if header is None:
        _check_header(line, names, body.head(_SAMPLE_ROWS), reading)
    suspects = body[body.iloc[:, 0] == names.iloc[0]]
    if repeats := suspects.index[(suspects == names).all(axis=1)].tolist():
        raise ValueError(f"the names occur again. Pass {reading.advise('skip_lines', repeats)}.")
    return body.set_axis(_unique_names(names, reading), axis=1)


def _header_line(sample: pd.DataFrame) -> int:
    """The first row that is as wide as the table. Titles are narrower."""
    counts = (filled := sample != "").sum(axis=1)
    reach = (filled * np.arange(1, sample.shape[1] + 1)).max(axis=1)  # to its last filled cell
    # Lines of one cell may be titles, however many there are, so they have no say in the width.
    voters = reach > 1 if (reach > 1).sum() > 1 else reach > 0
    width, usual_count = reach[voters].mode().max(), counts[voters].mode().max()
    line = int(((reach >= width) & (counts >= usual_count / 2)).idxmax())
    above = counts.loc[: line - 1]
    if len(above) and above.iloc[-1] > max(1, width / 2) and _numbers(sample.loc[line]).any():
        cause = f"line {above.index[-1]} looks like the column names, but line {line} is wider"
        raise ValueError(f"{cause}. Quote cells that hold the separator, or add the missing name.")
    return line


def _without_footnotes(body: pd.DataFrame, reading: Reading) -> pd.DataFrame:
    """Drop last lines of lone text, if an empty line or a column of numbers sets them off."""
    starts_with_number = _numbers((end := body.tail(_SAMPLE_ROWS)).iloc[:, 0])
    count = int(((end.iloc[:, 1:] == "").all(axis=1) & ~starts_with_number)[::-1].cummin().sum())
    set_off = end.index[-count] in reading.after_gap or starts_with_number[:-count].all()
    if not (0 < count < len(end) and set_off):
        return body
    reading.notes.append(f"Skipped the lines below the table: {body.iloc[-count:, 0].to_dict()}.")
    return body.iloc[:-count]


def _is_margin(unnamed: pd.Series, reading: Reading) -> bool:
    """A few cells beyond the last name are remarks in a workbook, and slipped lines in text."""
    if len(lines := unnamed.index[unnamed != ""].tolist()) >= len(unnamed) / 2:
        return False
    if reading.sep:
        cure = f"Quote a cell with the separator, or pass {reading.advise('skip_lines', lines)}."
        raise ValueError(f"line {lines[0]} has more cells than there are column names. {cure}")
    reading.notes.append(f"Skipped what is beside the table, first on line {lines[0]}.")
    return True


def _check_header(line: int, names: pd.Series, top: pd.DataFrame, reading: Reading) -> None:
    numbers, filled = _numbers(top), top.to_numpy() != ""
    heads = names[numbers.sum(0) > 0.8 * filled.sum(0)]  # a first column may well have no name
    if _numbers(heads).any() and (_numbers(heads) | _gaps(heads)).all() and heads.get(0) != "":
        cure = f"Pass header=False if the file has no names, or header={line} if it has these."
        raise ValueError(f"line {line} has numbers where column names should be. {cure}")
    # The names may really be on the next line, or follow a block of remarks and an empty line.
    for row in [*np.flatnonzero(top.index.isin(reading.after_gap) & (filled > numbers).all(1)), 0]:
        numeric = numbers[row + 1 :].sum(0) > 0.8 * filled[row + 1 :].sum(0)
        if not numbers[row, numeric].any() and not _gaps(top.iloc[row, numeric]).all():
            at = int(top.index[row])
            skip = "" if row else f"{reading.advise('skip_lines', [at])} if it holds units, "
            cure = f"Pass header={at} if it holds the names, {skip}or header={line} if it is data."
            raise ValueError(f"line {at} has text above a column of numbers. {cure}")


def _unique_names(names: pd.Series, reading: Reading) -> list[str]:
    unique: list[str] = []
    for position, cell in enumerate(names, start=1):
        name, copy = (wanted := " ".join(cell.split()) or f"column {position}"), 1
        while name in unique or (copy > 1 and name in names.to_numpy()):
            name = f"{wanted} ({(copy := copy + 1)})"
        if copy > 1:
            reading.notes.append(f"{wanted!r} names several columns, so one is now {name!r}.")
        unique.append(name)
    return unique
