"""Find the table in a grid of cells: titles above it, its header, and notes or totals below."""

import re
from collections.abc import Collection

import numpy as np
import pandas as pd

from helpers.tables._values import is_gap, is_number

_SAMPLE_ROWS = 200
_TOTAL = re.compile(r"(grand )?totals?:?|sum|summe|gesamt", re.IGNORECASE)


def find_body(
    cells: pd.DataFrame, header: int | None, skip_lines: Collection[int], notes: list[str]
) -> pd.DataFrame:
    """The rows of data under their column names, still as text and indexed by line."""
    filled = cells != ""
    cells = cells.loc[filled.any(axis=1) & ~cells.index.isin(skip_lines), filled.any()]
    if cells.empty:
        raise ValueError("the file is empty.")
    if header is True:
        raise ValueError("header must be a line number, such as header=1, or False.")
    line = _header_line(cells) if header is None else header
    if line is False:
        names, body = pd.Series("", index=cells.columns), cells
    elif line in cells.index:
        names, body = cells.loc[line], cells.loc[line + 1 :]
    else:
        raise ValueError(
            f"header={header!r} is not a line with anything on it. Lines count from 1."
        )
    if line and line != cells.index[0]:
        notes.append(f"Skipped what is above the column names on line {line}.")

    if body.empty:
        raise ValueError("there are column names, but no rows under them.")
    body = _without_footnotes(body.loc[:, (body != "").any() | (names != "")], notes)
    names = names[body.columns]
    if header is None:
        _check_header(line, names, body)
    _check_rows(names, body)
    return body.set_axis(_unique_names(names, notes), axis=1)


def _reach(rows: pd.DataFrame) -> pd.Series:
    """For each row, how many columns it takes to get to its last filled cell."""
    return (rows != "").mul(np.arange(1, rows.shape[1] + 1)).max(axis=1)


def _header_line(cells: pd.DataFrame) -> int:
    """The first row that is as wide as the table. Titles are narrower."""
    sample = cells.head(_SAMPLE_ROWS)
    reach, counts = _reach(sample), (sample != "").sum(axis=1)
    # Lines of one cell may be titles, however many there are, so they have no say in the width.
    voters = reach > 1 if (reach > 1).sum() > 1 else reach > 0
    width, usual_count = reach[voters].mode().max(), counts[voters].mode().max()
    line = int(reach.index[(reach >= width) & (counts >= usual_count / 2)][0])
    above = counts.loc[: line - 1]
    if len(above) and above.iloc[-1] > max(1, width / 2) and sample.loc[line].map(is_number).any():
        raise ValueError(
            f"line {above.index[-1]} looks like the column names, but line {line} has more cells. "
            f"Put quotes around cells that hold the separator, or pass header={above.index[-1]} "
            "if the last columns really have no name."
        )
    return line


def _without_footnotes(body: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
    """Drop last lines of lone text, if a gap or a column of numbers sets them off."""
    end = body.tail(_SAMPLE_ROWS)
    starts_with_number = end.iloc[:, 0].map(is_number)
    lone = (_reach(end) == 1) & ~starts_with_number
    count = int(lone[::-1].cummin().sum())
    if not 0 < count < len(lone):
        return body
    table, below = body.iloc[:-count], body.iloc[-count:]
    after_gap = below.index[0] > table.index[-1] + 1
    if not (after_gap or starts_with_number.iloc[:-count].all()):
        return body
    notes += [f"Skipped line {i}, below the table: {t!r}." for i, t in below.iloc[:, 0].items()]
    return table


def _numeric_columns(rows: pd.DataFrame) -> pd.Series:
    sample = rows.head(_SAMPLE_ROWS)
    return sample.map(is_number).astype(bool).sum() > 0.8 * (sample != "").sum()


def _check_header(line: int, names: pd.Series, body: pd.DataFrame) -> None:
    numeric = _numeric_columns(body)
    if numeric.any() and names[numeric].map(is_number).all():
        raise ValueError(
            f"line {line} has numbers where column names should be. Pass header=False if the file "
            f"has no names, or header={line} if these are the names. If the cells were cut in "
            "the wrong places, set sep=."
        )
    numeric, first = _numeric_columns(body.iloc[1:]), body.iloc[0]
    words = [cell for cell in first[numeric] if not is_gap(cell)]
    if words and not any(map(is_number, words)):
        raise ValueError(
            f"line {first.name} has text, such as {words[0]!r}, above a column of numbers. "
            f"Pass header={first.name} if it holds the names, skip_lines=[{first.name}] to "
            f"leave it out, or header={line} to keep it as data."
        )


def _check_rows(names: pd.Series, body: pd.DataFrame) -> None:
    if names.iloc[-1] == "" and names.any():
        spilled = body.index[body.iloc[:, -1] != ""]
        if len(spilled) < len(body) / 2:
            raise ValueError(
                f"line {spilled[0]} has more cells than there are column names. Put quotes around "
                f"a cell that holds the separator, or pass skip_lines=[{spilled[0]}]."
            )
    suspects = body[body.iloc[:, 0] == names.iloc[0]]
    repeats = suspects.index[(suspects == names).all(axis=1)]
    if len(repeats):
        raise ValueError(f"the column names occur again. Pass skip_lines={repeats[:20].tolist()}.")
    last = next(cell for cell in body.iloc[-1] if cell)
    if _TOTAL.fullmatch(last) and (body == last).to_numpy().sum() == 1:
        raise ValueError(
            f"line {body.index[-1]} looks like a row of totals ({last!r}). Pass "
            f"skip_lines=[{body.index[-1]}] to leave it out, or rename it in the file if it "
            "is data."
        )


def _unique_names(names: pd.Series, notes: list[str]) -> list[str]:
    unique: list[str] = []
    for position, cell in enumerate(names, start=1):
        name = wanted = " ".join(cell.split()) or f"column {position}"
        copy = 1
        while name in unique or (copy > 1 and name in names.to_numpy()):
            copy += 1
            name = f"{wanted} ({copy})"
        if copy > 1:
            notes.append(f"{wanted!r} names several columns, so column {position} is {name!r}.")
        unique.append(name)
    return unique
