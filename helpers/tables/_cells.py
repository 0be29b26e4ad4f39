"""From a file to a grid of text cells, indexed by line number."""

import codecs
import csv
import io
import re
import zlib
from collections import Counter
from datetime import datetime, time
from itertools import islice
from pathlib import Path
from typing import Any
from unicodedata import normalize
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

import openpyxl
import pandas as pd
from bs4.dammit import UnicodeDammit

# Tried in order, after any byte-order mark. Statistical detectors misread short tables.
_ENCODINGS = ["utf-8", "windows-1252"]
_SEPARATORS = "\t;|,"  # the comma loses ties, since it also occurs inside numbers
_SAMPLE_LINES = 200
_WORKBOOK_ROWS_PER_PROGRESS_LINE = 25_000


def read_cells(
    file: Path,
    sep: str | None,
    decimal: str | None,
    encoding: str | None,
    sheet: str | None,
    notes: list[str],
) -> tuple[pd.DataFrame, str | None]:
    """The stripped cells, and their separator, which is None for a workbook."""
    if file.suffix.lower() in (".xls", ".ods", ".numbers", ".parquet", ".zip", ".gz", ".json"):
        raise ValueError("this kind of file cannot be read. Save it as CSV or xlsx.")
    if file.suffix.lower() in (".xlsx", ".xlsm"):
        cells, sep = _read_workbook(file, sheet, decimal or "."), None
    else:
        # An accent can be stored in two ways, which would make one label into two.
        text = normalize("NFC", _decode(file.read_bytes(), encoding, notes))
        cells, sep = _read_delimited(text, sep)
    cells.index += 1
    return cells.fillna("").apply(lambda column: column.str.strip()), sep


def _decode(data: bytes, encoding: str | None, notes: list[str]) -> str:
    if data in (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return ""  # UnicodeDammit would log that it failed to decode this
    if encoding:
        try:
            return data.decode(encoding).removeprefix("\ufeff")
        except (LookupError, UnicodeError) as error:
            raise ValueError(f"encoding={encoding!r} does not fit ({error}).") from None
    decoded = UnicodeDammit(data, user_encodings=_ENCODINGS)
    text, found = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
    if "\0" in text or not found.startswith(("utf", "windows-1252")):
        raise ValueError(
            'this is not text in a common encoding. Name it, as in encoding="cp1251" or '
            'encoding="utf-16-le".'
        )
    if found == "windows-1252":
        notes.append("Read as Western European Windows text. If letters look wrong, set encoding=.")
    return text


def _read_delimited(text: str, sep: str | None) -> tuple[pd.DataFrame, str]:
    if not text.strip():
        raise ValueError("the file is empty.")
    if sep is not None and len(sep) != 1:
        raise ValueError(f"sep must be one character, not {sep!r}.")
    sample = list(islice(io.StringIO(text[:5_000_000], newline=None), _SAMPLE_LINES))

    def widths(separator: str) -> Counter[int]:
        rows = csv.reader(sample, delimiter=separator, skipinitialspace=True)
        return Counter(len(row) for row in rows if row)

    def agreement(separator: str) -> int:
        """The most lines that it cuts into one and the same number of cells."""
        return max((lines for width, lines in widths(separator).items() if width > 1), default=0)

    # csv.Sniffer is thrown by title lines and by decimal commas, so each candidate is tried.
    try:
        sep = sep or max(_SEPARATORS, key=agreement)
        cells = pd.read_csv(
            io.BytesIO(text.encode()),
            sep=sep,
            names=range(max(widths(sep), default=1)),
            dtype=str,
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=True,
        )
    except (pd.errors.ParserError, csv.Error) as error:
        raise ValueError(
            f"the lines do not form a table ({str(error).strip()}). Look for an unclosed quote, or "
            "an unquoted separator inside a cell. If the separator was misjudged, set sep=."
        ) from None
    return cells, sep


def _read_workbook(file: Path, sheet: str | None, decimal: str) -> pd.DataFrame:
    rows = []
    # Sheets are unpacked as they are read, so damage can show at any row.
    try:
        workbook = openpyxl.load_workbook(
            io.BytesIO(file.read_bytes()), read_only=True, data_only=True
        )
        for line, row in enumerate(_choose_sheet(workbook, sheet).iter_rows(), start=1):
            rows.append([_cell_text(cell, decimal) for cell in row])
            if line % _WORKBOOK_ROWS_PER_PROGRESS_LINE == 0:
                print(f"Read {line:,} rows of the workbook…", flush=True)
    except (BadZipFile, KeyError, OSError, ParseError, zlib.error) as error:
        raise ValueError(
            f"this is not a readable workbook ({error}). Save it again as xlsx."
        ) from None
    return pd.DataFrame([dict(enumerate(row)) for row in rows], dtype=str)


def _choose_sheet(workbook: Any, sheet: str | None) -> Any:
    """The named sheet, or the only visible one with data. Reads none beyond its first value."""
    pages = {page.title: page for page in workbook.worksheets}
    if sheet is not None and sheet not in pages:
        raise ValueError(f"there is no sheet={sheet!r}. The sheets are {[*pages]}.")
    visible = [name for name, page in pages.items() if page.sheet_state == "visible"]
    filled = []
    for name in [sheet] if sheet else visible:
        pages[name].reset_dimensions()  # some programs record a wrong size
        if any(value not in (None, "") for row in pages[name].values for value in row):
            filled.append(name)
    if not filled:
        raise ValueError("the file is empty.")
    if len(filled) > 1:
        raise ValueError(f"the sheets {filled} all hold data. Choose one: sheet={filled[0]!r}.")
    return pages[filled[0]]


def _cell_text(cell: Any, decimal: str) -> str:
    value = cell.value
    if isinstance(value, datetime) and value.time() == time.min:
        return value.date().isoformat()
    # A zip code is often stored as a number, with its zeros only in the format.
    if isinstance(value, int) and re.fullmatch("00+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    if isinstance(value, float):
        # A fourth decimal keeps a real 1.234 from looking like a thousands separator.
        return re.sub(r"\.\d{3}$", r"\g<0>0", str(value)).replace(".", decimal)
    return "" if value is None else normalize("NFC", str(value))
