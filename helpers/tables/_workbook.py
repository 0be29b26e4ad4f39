"""From a workbook to lines of cells, at a cost that follows the cells that hold something."""

import io
import re
import zlib
from datetime import timedelta
from pathlib import Path
from typing import Any
from unicodedata import normalize
from zipfile import BadZipFile, ZipFile

import openpyxl

from helpers.tables import _durations
from helpers.tables._cells import Cell, Percentage, Spelled
from helpers.tables._notes import Note
from helpers.tables._options import Options
from helpers.tables._sheet import Sheet, require_room

# openpyxl's fast reader pads rows with empty cells, and shows neither merged cells nor formulas.
_EMPTY = re.compile(rb"<row r=[^>]*(?:/>|>(?:<c r=[^>]*/>)*+</row>)|<c r=[^>]*/>")
_MERGED_DOWN = rb'<mergeCell ref="([A-Z]+(\d+):[A-Z]+(?!\2")\d+)'
_FORMULA_RESULT = rb'<c (?![^>]*t="str")[^>]*><f[^<]*(?:</f>)?(?:<v>([^<]*))?'
_VALUE = rb"[<:](?:v|is)>"
_DAMAGE = (BadZipFile, LookupError, OSError, SyntaxError, TypeError, zlib.error)
_LONGEST_AMOUNT = 10**15  # longer whole numbers are identifiers
_ROWS_PER_PROGRESS_LINE = 25_000


def read_sheet(file: Path, options: Options, first: Options) -> Sheet:
    try:  # sheets are unpacked as they are read, so damage can show at any row
        data = io.BytesIO(file.read_bytes())
        require_room(size=sum(part.file_size for part in ZipFile(data).infolist()))
        book = openpyxl.load_workbook(data, read_only=True, data_only=True)
        usual = first.sheet if first.sheet in book.sheetnames else None
        page, xml = _choose(book, options.sheet or usual)
        rows = _filled_cells(page, xml)
    except _DAMAGE as error:
        raise ValueError(f"this is not a readable workbook ({error}). Save it again.") from None
    columns = sorted({column for row in rows.values() for column in row})
    require_room(cells=len(rows) * len(columns))
    lines = {line: tuple(row.get(column, "") for column in columns) for line, row in rows.items()}
    return Sheet(lines, _hidden_missing_values(xml))


def _choose(book: Any, name: str | None) -> tuple[Any, bytes]:
    """The named sheet, or the only visible one with data, and its XML without the empty cells."""
    titles = [page.title for page in book.worksheets]
    if name is not None and name not in titles:
        raise ValueError(f"there is no sheet={name!r}. The sheets are {titles}.")
    visible = [page for page in book.worksheets if page.sheet_state == "visible"]
    pages = [book[name]] if name else visible
    xml = {page: _EMPTY.sub(b"", page._get_source().read()) for page in pages}
    sizes = {page: len(re.findall(_VALUE, xml[page])) for page in pages}
    fullest_first = sorted(pages, key=lambda page: -sizes[page])
    filled = [page.title for page in fullest_first if sizes[page]]
    if len(filled) > 1:
        raise ValueError(
            f"the sheets {filled} all hold data. Name one: for the fullest, pass "
            f"sheet={filled[0]!r}."
        )
    return fullest_first[0], xml[fullest_first[0]]


def _filled_cells(page: Any, xml: bytes) -> dict[int, dict[int, Cell]]:
    page._get_source = lambda: io.BytesIO(xml)
    page.reset_dimensions()  # some programs record a wrong size
    rows = {}
    for line, row in enumerate(page.iter_rows(), start=1):
        values = {cell.column: _value(cell) for cell in row if cell.value is not None}
        filled = {column: value for column, value in values.items() if value != ""}
        if filled:
            rows[line] = filled
            if len(rows) % _ROWS_PER_PROGRESS_LINE == 0:
                print(f"Read {len(rows):,} rows of the workbook…", flush=True)
    return rows


def _value(cell: Any) -> Cell:
    value = cell.value
    if isinstance(value, str):
        return normalize("NFC", value).strip()
    if type(value) not in (int, float):
        text = _durations.spell(value) if isinstance(value, timedelta) else str(value)
        spelled = Spelled(text.removesuffix(" 00:00:00"))
        spelled.stored = value
        return spelled
    style = cell.number_format or ""
    if "%" in style and not re.search(r'["\\] ?%', style):  # a quoted sign scales nothing
        return Percentage(value)
    # A zip code is often stored as a number, with its zeros only in the format.
    if type(value) is int and re.fullmatch("00+", style):
        return str(value).zfill(len(style))
    return str(value) if type(value) is int and value >= _LONGEST_AMOUNT else value


def _hidden_missing_values(xml: bytes) -> list[Note]:
    """Cells that a spreadsheet shows as filled, and that hold nothing."""
    notes = []
    merged = re.search(_MERGED_DOWN, xml)
    if merged:
        cause = f"Merged cells, such as {merged[1].decode()}, have a value only in their first row."
        notes.append(Note(f"{cause} The others are read as missing values, so fill them in."))
    results = set(re.findall(_FORMULA_RESULT, xml))
    if b"" in results or results == {b"0"}:
        advice = "Recalculate the workbook, and save it again."
        notes.append(Note(f"Formulas have no saved result, or only 0. {advice}"))
    return notes
