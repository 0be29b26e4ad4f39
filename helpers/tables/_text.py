"""From a text file to rows of cells."""

import csv
import io
import sys
from collections import Counter
from itertools import chain, islice
from pathlib import Path
from unicodedata import normalize

from charset_normalizer import from_bytes

from helpers.tables._reading import Reading, Rows, require_room
from helpers.tables._values import is_number

_STRAY_QUOTE = 'If it is part of the text, delete it, or write the cell like "24"" screen".'


def read_rows(file: Path, sep: str | None, encoding: str | None, reading: Reading) -> Rows:
    if file.suffix.lower() in (".xls", ".ods", ".numbers", ".parquet", ".zip", ".gz", ".json"):
        raise ValueError("this kind of file cannot be read. Save it as CSV or xlsx.")
    if sep is not None and len(sep) != 1:
        raise ValueError(f"sep must be one character, not {sep!r}.")
    if (megabytes := file.stat().st_size / 1e6) > 20:
        print(f"Reading {megabytes:,.0f} MB…", flush=True)
    # An accent can be stored in two ways, which would make one label into two.
    data = normalize("NFC", _decode(file.read_bytes(), encoding, reading)).encode()
    csv.field_size_limit(max(csv.field_size_limit(), len(data) + 1))
    head = [*islice(lines := io.TextIOWrapper(io.BytesIO(data), "utf-8", newline=""), 200)]
    sample = [line[:100_000].strip(" \r\n") for line in head if line.strip()]
    reading.sep = sep = sep or _separator(sample)
    require_room(cells=data.count(sep.encode()) + max(data.count(b"\n"), data.count(b"\r")))
    reader = csv.reader(chain(head, lines, ["\n"]), delimiter=sep, skipinitialspace=True)
    rows, joined, start = Rows(), reading.joined, 1
    for record in reader:
        while record and not record[-1].strip():
            record.pop()
        if record:
            rows[start] = tuple(map(sys.intern, map(str.strip, record)))  # repeats share memory
        if reader.line_num > start:
            joined[reader.line_num] = start
        start = reader.line_num + 1
    if start - 1 in joined:  # the empty line that was added at the end went into a cell
        raise ValueError(f"line {joined[start - 1]} has an unclosed quote. {_STRAY_QUOTE}")
    if spans := ", ".join(f"{first} to {last}" for last, first in islice(joined.items(), 9)):
        reading.notes.append(f"A quote joins lines into one row: {spans}. {_STRAY_QUOTE}")
    names, *below = [*csv.reader(sample, delimiter=sep)] or [[]]
    one_short = all(len(row) == len(names) + 1 and any(map(is_number, row)) for row in below)
    if names[1:] and below and one_short and all(line[0] == '"' for line in sample):
        rows[min(rows)] = ("", *rows[min(rows)])  # R quotes row names, and gives their column none
    return rows


def _decode(data: bytes, encoding: str | None, reading: Reading) -> str:
    if encoding:
        try:
            return data.decode(encoding).removeprefix("\ufeff")
        except (LookupError, UnicodeError) as error:
            raise ValueError(f"encoding={encoding!r} does not fit ({error}).") from None
    common = ["utf_8", "utf_16", "utf_32", "cp1252"]
    fits = from_bytes(data, cp_isolation=common, threshold=1e9, preemptive_behaviour=False)
    found = min(fits, key=lambda fit: fit.encoding == "cp1252", default=None)  # best() misjudges
    remedy = "has another encoding (pass its name as encoding=), or mixes two (save it as UTF-8)."
    if found is None or "\0" in str(found):
        raise ValueError(f"this is not plain UTF-8, UTF-16 or Western Windows text. It {remedy}")
    if found.encoding == "cp1252":
        reading.notes.append(f"Read as Western Windows text. If letters look wrong, it {remedy}")
    return str(found)


def _separator(sample: list[str]) -> str:
    """The one that cuts most lines alike. csv.Sniffer is thrown by titles and decimal commas."""
    agreement = {}
    for sep in "\t;|, ":  # the last two lose ties, since they also occur inside numbers
        rows = [*csv.reader(sample, delimiter=sep, skipinitialspace=True)]
        agreement[sep] = max(Counter(len(row) for row in rows if row[1:]).values(), default=0)
    # Labels hold spaces too, so those count only if they cut every line alike, and cut out numbers.
    spaced = agreement[" "] == len(sample) and all(any(map(is_number, row)) for row in rows[1:])
    return max("\t;|, " if spaced else "\t;|,", key=agreement.__getitem__)
