"""From a text file to lines of cells."""

import csv
import io
import re
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from unicodedata import normalize

from charset_normalizer import from_bytes

from helpers.tables._cells import is_number
from helpers.tables._notes import Note, listed
from helpers.tables._options import Options
from helpers.tables._sheet import Lines, Sheet, require_room

_OTHER_KINDS = (".xls", ".ods", ".numbers", ".parquet", ".zip", ".gz", ".json")
_UNICODE = ["utf_8", "utf_16", "utf_32"]
_SAMPLE_LINES = 200
_MEGABYTES_WORTH_A_PROGRESS_LINE = 20
_STRAY_QUOTE = 'A quote that is part of the text is written twice, as in "24"" screen".'
# Western words have an accent here and there. Chinese or Russian, misread, has nothing else.
_GARBLED = re.compile(r"[^\x00-\x7f]{4,}")
_OTHER_ENCODING = (
    "has another encoding (pass its name as encoding=), or mixes two (save it as UTF-8)."
)


def read_sheet(file: Path, options: Options, first: Options) -> Sheet:
    if file.suffix.lower() in _OTHER_KINDS:
        raise ValueError("this kind of file cannot be read. Save it as CSV or xlsx.")
    megabytes = file.stat().st_size / 1e6
    if megabytes > _MEGABYTES_WORTH_A_PROGRESS_LINE:
        print(f"Reading {megabytes:,.0f} MB…", flush=True)
    data, notes = _as_utf_8(file.read_bytes(), options.encoding, first.encoding)
    text = io.TextIOWrapper(io.BytesIO(data), "utf-8", newline="")
    head = list(islice(text, _SAMPLE_LINES))
    sample = [line[:100_000].strip(" \r\n") for line in head if line.strip()]

    csv.field_size_limit(max(csv.field_size_limit(), len(data) + 1))
    sep = options.sep or _separator(sample, first.sep)
    line_count = max(data.count(b"\n"), data.count(b"\r"))
    require_room(cells=data.count(sep.encode()) + line_count)
    sheet = _split(chain(head, text), sep)
    if _has_row_names(sample, sep):
        top = min(sheet.lines)
        sheet.lines[top] = ("", *sheet.lines[top])
    return replace(sheet, notes=notes + _swallowed_rows(sheet, sep))


def _as_utf_8(data: bytes, encoding: str | None, usual: str | None) -> tuple[bytes, list[Note]]:
    """`usual` is for text that is not Unicode, in place of Western Windows text."""
    notes = []
    if encoding:
        try:
            text = data.decode(encoding).removeprefix("\ufeff")
        except (LookupError, UnicodeError) as error:
            raise ValueError(f"encoding={encoding!r} does not fit ({error}).") from None
    else:
        tried = [*_UNICODE, usual or "cp1252"]
        fits = from_bytes(data, cp_isolation=tried, threshold=1e9, preemptive_behaviour=False)
        # best() takes some short UTF-8 for Windows text.
        found = min(fits, key=lambda fit: fit.encoding not in _UNICODE, default=None)
        if found is None or "\0" in str(found):
            kinds = f"UTF-8, UTF-16 or {usual or 'Western Windows'} text"
            raise ValueError(f"this is not plain {kinds}. It {_OTHER_ENCODING}")
        if found.encoding not in _UNICODE and not usual:
            notes.append(_on_western_text(str(found)))
        text = str(found)
    # An accent can be stored in two ways, which would make one category into two.
    return normalize("NFC", text).encode(), notes


def _on_western_text(text: str) -> Note:
    garbled = _GARBLED.search(text)
    if garbled:
        raise ValueError(
            f"as Western Windows text it reads {garbled[0][:20]!r}. Pass its encoding, such as "
            "encoding='gbk' for Chinese or encoding='cp1251' for Russian, or save it as UTF-8. "
            "If those letters are right, pass encoding='cp1252'."
        )
    return Note(f"Read as Western Windows text. If letters look wrong, it {_OTHER_ENCODING}")


def _separator(sample: list[str], usual: str | None) -> str:
    """The one that cuts most lines alike. csv.Sniffer is thrown by titles and decimal commas.

    `usual` was given for the first file, and holds unless this one clearly has another.
    """

    def cut(sep: str) -> list[list[str]]:
        return list(csv.reader(sample, delimiter=sep, skipinitialspace=True))

    def agreement(sep: str) -> int:
        widths = Counter(len(row) for row in cut(sep) if len(row) > 1)
        return max(widths.values(), default=0)

    # Text holds spaces too, so those count only if they cut every line alike, and cut out numbers.
    cuts_out_numbers = all(any(map(is_number, row)) for row in cut(" ")[1:])
    is_spaced = agreement(" ") == len(sample) and cuts_out_numbers
    # The comma and the space lose ties, since they also occur inside numbers.
    best = max("\t;|, " if is_spaced else "\t;|,", key=agreement)
    is_clear = agreement(best) == len(sample)
    return usual if usual and (agreement(usual) or not is_clear) else best


def _split(text: Iterable[str], sep: str) -> Sheet:
    # An unclosed quote shows itself by swallowing this last, empty line.
    reader = csv.reader(chain(text, ["\n"]), delimiter=sep, skipinitialspace=True)
    lines, widths, starts = Lines(), {}, {}
    start = 1
    for record in reader:
        if record and not record[-1].strip():
            widths[start] = len(record)
        while record and not record[-1].strip():
            record.pop()
        if record:
            lines[start] = tuple(map(sys.intern, map(str.strip, record)))  # repeats share memory
        if reader.line_num > start:
            starts[reader.line_num] = start
        start = reader.line_num + 1
    if reader.line_num in starts:
        raise ValueError(f"line {starts[reader.line_num]} has an unclosed quote. {_STRAY_QUOTE}")
    return Sheet(lines, [], sep, widths, starts)


def _has_row_names(sample: list[str], sep: str) -> bool:
    """R quotes its row names, and gives their column no name."""
    if len(sample) < 2 or not all(line.startswith('"') for line in sample):
        return False
    names, *rows = csv.reader(sample, delimiter=sep)
    are_one_longer = all(len(row) == len(names) + 1 for row in rows)
    return len(names) > 1 and are_one_longer and all(any(map(is_number, row)) for row in rows)


def _swallowed_rows(sheet: Sheet, sep: str) -> list[Note]:
    """A cell may have several lines. They are suspect if in most such cells they look like rows."""
    spans = {first: last for last, first in sheet.starts.items() if first in sheet.lines}
    suspects = []
    for first, last in spans.items():
        separators = (sheet.width(first) - 1) * (last - first)
        if any(_holds_rows(str(cell), sep, separators) for cell in sheet.lines[first]):
            suspects.append(f"{first} to {last}")
    if 2 * len(suspects) <= len(spans):
        return []
    joined = f"A quoted cell joins lines into one row: {listed(suspects)}."
    return [Note(f"{joined} If they are separate rows, look for a stray quote. {_STRAY_QUOTE}")]


def _holds_rows(cell: str, sep: str, separators: int) -> bool:
    pieces = cell.replace(sep, "\n").splitlines()
    return cell.count(sep) == separators and any(is_number(piece.strip()) for piece in pieces)
