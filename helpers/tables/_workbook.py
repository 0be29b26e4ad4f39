"""From a workbook to rows of cells, at a cost that follows the cells that hold something."""

import io
import re
import zlib
from pathlib import Path
from typing import Any
from unicodedata import normalize
from zipfile import BadZipFile, ZipFile

import openpyxl

from helpers.tables._reading import Cell, Reading, Rows, require_room

# openpyxl's fast reader pads rows with empty cells, and shows neither merged cells nor formulas.
_EMPTY = re.compile(rb"<row r=[^>]*(?:/>|>(?:<c r=[^>]*/>)*+</row>)|<c r=[^>]*/>")
_MERGED_DOWN = rb'<mergeCell ref="([A-Z]+(\d+):[A-Z]+(?!\2")\d+)'
_FORMULA_RESULT = rb'<c (?![^>]*t="str")[^>]*><f[^<]*(?:</f>)?(?:<v>([^<]*))?'
_ROWS_PER_PROGRESS_LINE = 25_000


def read_rows(file: Path, sheet: str | None, reading: Reading) -> Rows:
    rows: dict[int, dict[int, Cell]] = {}
    try:  # sheets are unpacked as they are read, so damage can show at any row
        data = io.BytesIO(file.read_bytes())
        require_room(size=sum(part.file_size for part in ZipFile(data).infolist()))
        page, xml = _choose(openpyxl.load_workbook(data, read_only=True, data_only=True), sheet)
        page._get_source = lambda: io.BytesIO(xml)
        page.reset_dimensions()  # some programs record a wrong size
        for line, row in enumerate(page.iter_rows(), start=1):
            if held := {c.column: v for c in row if c.value is not None and (v := _value(c)) != ""}:
                rows[line] = held
                if len(rows) % _ROWS_PER_PROGRESS_LINE == 0:
                    print(f"Read {len(rows):,} rows of the workbook…", flush=True)
    except (BadZipFile, LookupError, OSError, SyntaxError, TypeError, zlib.error) as error:
        raise ValueError(f"this is not a readable workbook ({error}). Save it again.") from None
    if merged := re.search(_MERGED_DOWN, xml):
        reading.notes.append(f"Merged cells, as {merged[1].decode()}, leave gaps: fill them in.")
    if b"" in (results := {*re.findall(_FORMULA_RESULT, xml)}) or results == {b"0"}:
        reading.notes.append("Formulas have no saved result, or just 0. Recalculate, and save.")
    columns = sorted({column for row in rows.values() for column in row})
    require_room(cells=len(rows) * len(columns))
    return {line: tuple(row.get(c, "") for c in columns) for line, row in rows.items()}


def _choose(book: Any, name: str | None) -> tuple[Any, bytes]:
    """The named sheet, or the only visible one with data, and its XML without the empty cells."""
    if name is not None and name not in (names := [page.title for page in book.worksheets]):
        raise ValueError(f"there is no sheet={name!r}. The sheets are {names}.")
    pages = [book[name]] if name else [p for p in book.worksheets if p.sheet_state == "visible"]
    xml = {page: _EMPTY.sub(b"", page._get_source().read()) for page in pages}
    sizes = {page: len(re.findall(rb"[<:](?:v|is)>", xml[page])) for page in pages}
    filled = sorted(filter(sizes.get, pages), key=lambda page: -sizes[page]) or pages[:1]
    if len(names := [page.title for page in filled]) > 1:
        raise ValueError(f"the sheets {names} all hold data. The fullest is sheet={names[0]!r}.")
    return filled[0], xml[filled[0]]


def _value(cell: Any) -> Cell:
    # A zip code is often stored as a number, with its zeros only in the format.
    if type(value := cell.value) is int and re.fullmatch("00+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    if type(value) is float or (type(value) is int and value < 10**15):  # longer ones are codes
        return value
    return normalize("NFC", str(value)).strip().removesuffix(" 00:00:00" if cell.is_date else "")
