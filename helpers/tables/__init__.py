"""Read the learner's own table, as people really save one (lesson 11)."""

from collections.abc import Collection
from os import PathLike
from pathlib import Path

import pandas as pd

from helpers.tables._cells import read_cells
from helpers.tables._layout import find_body
from helpers.tables._values import MISSING, parse_columns

__all__ = ["read_table"]

_MOST_MEGABYTES = 500
_MEGABYTES_WORTH_A_PROGRESS_LINE = 20


def read_table(
    path: str | PathLike[str],
    *,
    sep: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    header: int | None = None,
    skip_lines: Collection[int] = (),
    text: Collection[str] = (),
    missing: Collection[str] = MISSING,
) -> pd.DataFrame:
    """Read a CSV, TSV or xlsx file of up to 500 MB into columns of numbers or of text.

    Where the file could be read in two ways, a ValueError names the keyword that settles it.
    What was skipped or assumed is listed in the result's `.attrs["notes"]`.

    sep: what separates the cells, such as ";".
    decimal: "." or ",".
    encoding: such as "cp1250". UTF-8, UTF-16 and Western European Windows text need none.
    sheet: the name of a workbook's sheet.
    header: the line that holds the column names, counting from 1, or False if none does.
    skip_lines: lines to leave out, counting from 1.
    text: columns to keep as text although they look like numbers.
    missing: the cells that mean "no value", besides empty ones.
    """
    file = Path(path).expanduser()
    if not file.is_file():
        raise FileNotFoundError(f"There is no file '{file}'. Relative paths start at {Path.cwd()}.")
    if (megabytes := file.stat().st_size / 1e6) > _MOST_MEGABYTES:
        raise ValueError(
            f"{file.name} is {megabytes:,.0f} MB, and the limit is {_MOST_MEGABYTES} MB. "
            "Save a sample of its rows, and read that."
        )
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal must be "." or ",", not {decimal!r}.')
    text, missing = ([words] if isinstance(words, str) else words for words in (text, missing))

    if megabytes > _MEGABYTES_WORTH_A_PROGRESS_LINE:
        print(f"Reading {megabytes:,.0f} MB…", flush=True)
    notes: list[str] = []
    try:
        cells, sep = read_cells(file, sep, decimal, encoding, sheet, notes)
        body = find_body(cells, header, skip_lines, notes)
        table = parse_columns(body, decimal, sep, text, missing, notes)
    except ValueError as error:
        raise ValueError(f"{file.name}: {error}") from None
    table.attrs["notes"] = notes
    return table.reset_index(drop=True)
