"""Find the line of the column names, and give each column a name of its own."""

import numpy as np
import pandas as pd

from helpers.tables._cells import is_missing, is_number
from helpers.tables._notes import Note
from helpers.tables._options import Options
from helpers.tables._sheet import Sheet
from helpers.tables._source import Source

are_numbers = np.vectorize(is_number, otypes=[bool])
_are_missing = np.vectorize(is_missing, otypes=[bool])
_MOSTLY = 0.8


def as_in_first_file(top: pd.DataFrame, first: Source) -> int | None:
    """What `header=` meant for the first file, whose names may stand on another line here."""
    if first.options.header is None:
        return None
    for line, row in top.iterrows():
        cells = row[row != ""].map(str)
        if cells.isin(list(first.columns)).mean() > 0.5:
            return int(line)
    return False if first.options.header is False else None


def guess_line(top: pd.DataFrame) -> int:
    """The first row that is as wide as the table. Titles are narrower."""
    filled = top != ""
    counts = filled.sum(axis=1)
    reach = (filled * np.arange(1, top.shape[1] + 1)).max(axis=1)  # to its last filled cell
    # Lines of one cell may be titles, however many there are, so they have no say in the width.
    voters = reach > 1 if (reach > 1).sum() > 1 else reach > 0
    width = reach[voters].mode().max()
    usual_count = counts[voters].mode().max()
    line = int(((reach >= width) & (counts >= usual_count / 2)).idxmax())

    above = counts.loc[: line - 1]
    follows_a_wide_line = len(above) and above.iloc[-1] > max(1, width / 2)
    if follows_a_wide_line and are_numbers(top.loc[line]).any():
        raise ValueError(
            f"line {above.index[-1]} looks like the column names, but line {line} is wider. "
            "Put quotes around any cell that holds the separator, or add the missing name."
        )
    return line


def check_guess(
    line: int, names: pd.Series, top: pd.DataFrame, sheet: Sheet, options: Options
) -> None:
    """Stop if the names may be data, or if the real names may come later."""
    numbers = are_numbers(top)
    filled = top.to_numpy() != ""

    def numeric_from(row: int) -> pd.Series:
        return numbers[row:].sum(axis=0) > _MOSTLY * filled[row:].sum(axis=0)

    heads = names[numeric_from(0)]
    look_like_data = are_numbers(heads).any() and (are_numbers(heads) | _are_missing(heads)).all()
    has_row_names = heads.get(0) == ""
    if look_like_data and not has_row_names:
        raise ValueError(
            f"line {line} has numbers where column names should be. "
            f"Pass header=False if the file has no names, or header={line} if it has these."
        )

    # The names may really follow a block of remarks and an empty line, or be on the next line.
    all_words = (filled > numbers).all(axis=1)
    after_remarks = np.flatnonzero(
        all_words & [sheet.follows_an_empty_line(at) for at in top.index]
    )
    for row in [*after_remarks, 0]:
        numeric = numeric_from(row + 1)
        if numbers[row, numeric].any() or _are_missing(top.iloc[row, numeric]).all():
            continue
        at = int(top.index[row])
        as_units = "" if row else f"{options.advise('skip_lines', [at])} if it holds units, "
        raise ValueError(
            f"line {at} has text above a column of numbers. "
            f"Pass header={at} if it holds the names, {as_units}or header={line} if it is data."
        )


def unique_names(cells: pd.Series) -> tuple[list[str], list[Note]]:
    names: list[str] = []
    notes = []
    for position, cell in enumerate(cells, start=1):
        wanted = " ".join(cell.split()) or f"column {position}"
        name, copy = wanted, 1
        while name in names or (copy > 1 and name in cells.to_numpy()):
            copy += 1
            name = f"{wanted} ({copy})"
        if copy > 1:
            renamed = f"{wanted!r} names several columns, so one is now {name!r}."
            notes.append(Note(renamed, name, topic="repeated names"))
        names.append(name)
    return names, notes
