"""Read the learner's own table, as people really save one (lesson 11)."""

from collections.abc import Collection, Mapping
from os import PathLike
from pathlib import Path

import pandas as pd

from helpers.tables import _columns, _layout, _notices, _options, _text, _totals, _workbook
from helpers.tables._notes import Note
from helpers.tables._sheet import require_room
from helpers.tables._source import Source, attach, source_of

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
    day_first: bool | None = None,
    year_first: bool | None = None,
    first_year: Mapping[str, int] | None = None,
    percent: str | None = None,
    totals: str | None = None,
    short_lines: str | None = None,
    dashes: str | None = None,
) -> pd.DataFrame:
    """Read a CSV, TSV or xlsx file, of up to 500 MB and 50 million cells, as numbers and text.

    `like` is an earlier table, whose types and keywords this one gets. Where the file is ambiguous,
    a ValueError names the keyword that settles it. `.attrs["notes"]` lists what was assumed, or
    looks odd.
    """
    file = Path(path).expanduser()
    if not file.is_file():
        raise FileNotFoundError(f"There is no file '{file}'. Relative paths start at {Path.cwd()}.")
    if like is None:
        like = pd.DataFrame()
    if not isinstance(like, pd.DataFrame):
        raise ValueError("like must be a table, as read_table returns one.")
    options = _options.checked(
        sep=sep,
        decimal=decimal,
        encoding=encoding,
        sheet=sheet,
        header=header,
        skip_lines=skip_lines,
        text=text,
        missing=missing,
        day_first=day_first,
        year_first=year_first,
        first_year=first_year,
        percent=percent,
        totals=totals,
        short_lines=short_lines,
        dashes=dashes,
    )
    try:
        return _read(file, options.following(source_of(like).options), like)
    except ValueError as error:
        raise ValueError(f"{file.name}: {error}") from None


def _read(file: Path, options: _options.Options, like: pd.DataFrame) -> pd.DataFrame:
    require_room(size=file.stat().st_size)
    first = source_of(like)
    reader = _workbook if file.suffix.lower() in (".xlsx", ".xlsm") else _text
    sheet = reader.read_sheet(file, options, first.options)
    body, layout_notes = _layout.find_body(sheet, options, first)
    parsed = _columns.parse(body, sheet.sep, options, like)

    totals = [] if options.totals == "keep" else _totals.find_totals(parsed.table)
    if totals:
        found = f"{len(totals):,} row(s) of totals or averages, first on line {totals[0]}"
        if options.totals is None:
            advice = "Pass totals='skip' to leave them out, or totals='keep' if they are data."
            raise ValueError(f"it seems to have {found}. {advice}")
        layout_notes.append(Note(f"Skipped {found}."))
        # Without the word Total, a column may turn out to be numbers.
        parsed = _columns.parse(body.drop(totals), sheet.sep, options, like)

    oddities = _notices.notices(parsed, sheet, options, like)
    source = Source(
        options=options,
        sep=sheet.sep,
        decimal=parsed.decimal,
        skipped=frozenset(sheet.lines[line] for line in options.skip_lines if line in sheet.lines),
        columns=parsed.columns,
        notes=(*sheet.notes, *layout_notes, *parsed.notes, *oddities),
    )
    table = parsed.table.reset_index(drop=True)
    attach(table, file.name, source)
    return table
