"""Read the learner's own table, as people really save one (lesson 11)."""

from collections.abc import Collection
from os import PathLike
from pathlib import Path

import pandas as pd
from pandas.api.types import is_integer, is_list_like

from helpers.tables import _layout, _notices, _text, _values, _workbook
from helpers.tables._reading import Reading, require_room

__all__ = ["read_table"]


def read_table(
    path: str | PathLike[str],
    *,
    like: pd.DataFrame | None = None,
    sep: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    header: int | None = None,
    skip_lines: Collection[int] = (),
    text: Collection[str] = (),
    missing: Collection[str] | None = None,
) -> pd.DataFrame:
    """Read a CSV, TSV or xlsx file, of up to 500 MB and 50 million cells, as numbers and text.

    `like` is an earlier table, whose types this one gets. Where the file is ambiguous, a ValueError
    names the keyword that settles it. `.attrs["notes"]` lists what was assumed, or looks odd.
    """
    if not (file := Path(path).expanduser()).is_file():
        raise FileNotFoundError(f"There is no file '{file}'. Relative paths start at {Path.cwd()}.")
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal must be "." or ",", not {decimal!r}.')
    if not (is_list_like(skip_lines) and all(map(is_integer, skip_lines))):
        raise ValueError(f"skip_lines must list lines, as [5] or range(1, 6), not {skip_lines!r}.")
    if not isinstance(like := pd.DataFrame() if like is None else like, pd.DataFrame):
        raise ValueError("like must be a table, as read_table returns one.")
    missing = like.attrs.get("missing", _values.MISSING) if missing is None else missing
    text, missing = ([*map(str, w if is_list_like(w) else [w])] for w in (text, missing))
    reading = Reading(like, decimal, skip_lines=[*map(int, skip_lines)], text=text, missing=missing)
    try:
        require_room(size=file.stat().st_size)
        if file.suffix.lower() in (".xlsx", ".xlsm"):
            rows = _workbook.read_rows(file, sheet, reading)
        else:
            rows = _text.read_rows(file, sep, encoding, reading)
        table = _values.parse_columns(_layout.find_body(rows, header, reading), reading)
        _notices.notice(table, reading)
    except ValueError as error:
        raise ValueError(f"{file.name}: {error}") from None
    table.attrs = {"notes": reading.notes, "missing": missing, "decimal": reading.mark}
    table.attrs["units"] = reading.units
    return table.reset_index(drop=True)
