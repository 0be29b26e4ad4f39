"""Find the table among the lines: titles above it, and remarks beside or below it."""

from itertools import zip_longest

import numpy as np
import pandas as pd

from helpers.tables import _header
from helpers.tables._notes import Note
from helpers.tables._options import Options
from helpers.tables._sheet import Sheet, require_room
from helpers.tables._source import Source

_SAMPLE_ROWS = 200


def find_body(sheet: Sheet, options: Options, first: Source) -> tuple[pd.DataFrame, list[Note]]:
    """The cells of the data under their column names, indexed by line."""
    grid = _grid(sheet, options, first)
    top = grid.head(_SAMPLE_ROWS)
    header = _header.as_in_first_file(top, first) if options.header is None else options.header
    line = _header.guess_line(top) if header is None else header
    if line is True or not (line is False or line in grid.index):
        raise ValueError(f"header={line!r} must be False, or a filled line's number, from 1.")
    names = grid.loc[line].map(str) if line else pd.Series("", index=grid.columns)
    body = grid.loc[line + 1 :]
    if body.empty:
        raise ValueError("there are column names, but no rows under them.")
    notes = []
    if line > grid.index[0]:
        notes.append(Note(f"Skipped what is above the column names on line {line}."))

    body = body.loc[:, (body != "").any() | (names != "")]
    body, below = _without_footnotes(body, sheet)
    body, beside = _without_margin(body, names, sheet, options)
    names = names[body.columns]
    if header is None:
        _header.check_guess(line, names, body.head(_SAMPLE_ROWS), sheet, options)
    _refuse_repeated_names(body, names, options)
    body, short = _without_short_lines(body, sheet, options)
    unique, renamed = _header.unique_names(names)
    return body.set_axis(unique, axis=1), notes + below + beside + short + renamed


def _grid(sheet: Sheet, options: Options, first: Source) -> pd.DataFrame:
    """The filled lines and columns, each under its place in the file."""
    # A line's number means nothing in a second file, so there a skipped line is known by its cells.
    skipped_before = first.skipped - {tuple(first.columns)}
    unwanted = set(options.skip_lines)
    lines = {
        line: cells
        for line, cells in sheet.lines.items()
        if line not in unwanted and cells not in skipped_before
    }
    if not lines:
        raise ValueError("the file is empty.")
    require_room(cells=len(lines) * max(map(len, lines.values())))
    cells = np.array(list(zip_longest(*lines.values(), fillvalue="")), dtype=object).T
    filled = np.flatnonzero((cells != "").any(axis=0))
    return pd.DataFrame(cells[:, filled], list(lines), filled, dtype=object, copy=False)


def _without_footnotes(body: pd.DataFrame, sheet: Sheet) -> tuple[pd.DataFrame, list[Note]]:
    """Drop last lines of lone text, if an empty line or a column of numbers sets them off."""
    end = body.tail(_SAMPLE_ROWS)
    starts_with_number = _header.are_numbers(end.iloc[:, 0])
    is_lone_text = (end.iloc[:, 1:] == "").all(axis=1) & ~starts_with_number
    count = int(is_lone_text[::-1].cummin().sum())
    if not 0 < count < len(end):
        return body, []
    if not (sheet.follows_an_empty_line(end.index[-count]) or starts_with_number[:-count].all()):
        return body, []
    footnotes = body.iloc[-count:, 0].to_dict()
    return body.iloc[:-count], [Note(f"Skipped the lines below the table: {footnotes}.")]


def _without_margin(
    body: pd.DataFrame, names: pd.Series, sheet: Sheet, options: Options
) -> tuple[pd.DataFrame, list[Note]]:
    """A few cells beyond the last name are remarks in a workbook, and shifted cells in text."""
    notes = []
    while names.any() and not names[body.columns[-1]]:
        lines = body.index[body.iloc[:, -1] != ""].tolist()
        if len(lines) >= len(body) / 2:
            break
        if sheet.sep:
            raise ValueError(
                f"line {lines[0]} has more cells than there are column names. Put quotes around "
                f"any cell that holds the separator, or pass {options.advise('skip_lines', lines)}."
            )
        notes.append(Note(f"Skipped what is beside the table, first on line {lines[0]}."))
        body = body.iloc[:, :-1]
    return body, notes


def _refuse_repeated_names(body: pd.DataFrame, names: pd.Series, options: Options) -> None:
    suspects = body[body.iloc[:, 0] == names.iloc[0]]
    repeats = suspects.index[(suspects == names).all(axis=1)].tolist()
    if repeats:
        keyword = options.advise("skip_lines", repeats)
        raise ValueError(f"the column names occur again further down. Pass {keyword}.")


def _without_short_lines(
    body: pd.DataFrame, sheet: Sheet, options: Options
) -> tuple[pd.DataFrame, list[Note]]:
    """A line that lacks a separator does not show which of its cells is gone."""
    if not sheet.sep or options.short_lines == "pad":
        return body, []
    width = body.columns[-1] + 1
    end_in_an_empty_cell = body.index[body.iloc[:, -1] == ""].tolist()
    short = [line for line in end_in_an_empty_cell if sheet.width(line) < width]
    if not short:
        return body, []
    cause = f"{len(short):,} line(s) with too few cells, first line {short[0]}"
    if options.short_lines == "skip" and len(short) < len(body):
        return body.drop(short), [Note(f"Skipped {cause}.")]
    raise ValueError(
        f"it has {cause}, with {sheet.width(short[0])} of {width}. Pass short_lines='skip' to "
        "leave them out, or short_lines='pad' if it is their last cells that are missing."
    )
