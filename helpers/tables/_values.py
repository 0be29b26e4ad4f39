"""Decide which columns are numbers, and how those are written."""

import re
from typing import Any

import numpy as np
import pandas as pd

from helpers.tables._reading import Cell, Reading

MISSING = ("?", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "#N/A", "<NA>")
# Among numbers these are gaps. Among words they may be real labels.
_GAP = re.compile(r"(?i:none|n\.?/?a\.?|nan|null|[-–—.]+|#[A-Z/0]+[!?])")
_CODE = re.compile("0[0-9]+|[0-9]{16,}")  # leading zeros, or more digits than a float keeps
_WHOLE, _UNITS, _SPACES = re.compile("[-+]?[0-9]{1,18}"), "$€£¥₹%", " \u00a0\u202f\u2009"


def _pattern(decimal: str) -> str:
    group = "[,]" if decimal == "." else "[.]"  # India groups by twos, and the last digits by three
    whole = rf"\d+|[1-9]\d?(?:{group}\d\d)+{group}\d{{3}}"
    whole += rf"|[1-9]\d{{0,2}}(?:(?:{group}|['’{_SPACES}])\d{{3}})+"
    digits = rf"(?:(?:{whole})(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][-+]?\d{{1,3}})?"
    before, after = f"[{_UNITS}][{_SPACES}]*", f"[{_SPACES}]*[{_UNITS}]"
    amount = rf"(?:{before}[-−]?)?{digits}(?:{after})?"  # accountants write (loss), and $- for 0
    return rf"[-+−]?{amount}|(?:{before})?\({amount}\)|{before}-|-{after}"


_NUMBER = {mark: re.compile(_pattern(mark), re.ASCII) for mark in ".,"}
_PLAIN = {m: str.maketrans(f"{m}(−", ".--", f"{_UNITS}{_SPACES}'’){g}") for m, g in (".,", ",.")}


def is_number(cell: Cell) -> bool:
    return not isinstance(cell, str) or any(way.fullmatch(cell) for way in _NUMBER.values())


def is_gap(cell: Cell) -> bool:
    return isinstance(cell, str) and (cell in ("", *MISSING) or bool(_GAP.fullmatch(cell)))


def parse_columns(body: pd.DataFrame, reading: Reading) -> pd.DataFrame:
    if unknown := [name for name in reading.given["text"] if name not in body]:
        raise ValueError(f"text= names {unknown}, but the columns are {[*body]}.")
    missing, codes, cells, table = {"", *reading.given["missing"]}, {}, {}, {}
    for name, column in zip(body, body.to_numpy().T, strict=True):  # each distinct cell just once
        codes[name], distinct = pd.factorize(column)
        cells[name] = [np.nan if str(cell) in missing else cell for cell in distinct]
    marks = {name: _marks(name, cells[name], reading) for name in body if name not in reading.text}
    shown = {*marks.values()} & {".", ","} or {reading.like.attrs.get("decimal", "")}
    reading.mark = shown.pop() if len(shown) == 1 and reading.sep else ""  # one file has one mark
    for name, distinct in cells.items():
        mark = _settle(body[name], distinct, reading) if (m := marks.get(name)) == ".," else m
        values = _to_numbers(name, distinct, mark, reading) if mark else pd.array(distinct, "str")
        table[name] = values[codes[name]]
    return pd.DataFrame(table, body.index, copy=False)


def _marks(name: str, cells: list[Any], reading: Reading) -> str:
    """The decimal marks under which every cell is a number: none, if the column is text."""
    written = [cell for cell in cells if isinstance(cell, str) and not _GAP.fullmatch(cell)]
    only_gaps = (held := [cell for cell in cells if cell is not np.nan]) and all(map(is_gap, held))
    if name not in reading.like and (only_gaps or any(map(_CODE.fullmatch, written))):
        return ""
    marks = "".join(m for m in reading.decimal or ".," if all(map(_NUMBER[m].fullmatch, written)))
    if not marks and all(map(is_number, written)):
        odd = next(cell for cell in written if not _NUMBER[reading.decimal or "."].fullmatch(cell))
        cure = f"Correct it, or pass {reading.advise('text', [name])}."
        raise ValueError(f"in {name!r}, {odd!r} has another decimal mark than the rest. {cure}")
    return marks


def _settle(column: pd.Series, cells: list[Any], reading: Reading) -> str:
    """Choose a decimal mark for a column that reads either way, as 1,200 does."""
    doubtful = [cell for cell in cells if isinstance(cell, str) and re.search(r"\d[.,]", cell)]
    if all(re.match(r"[-(]?[$£]\(?[0-9]+,", cell) for cell in doubtful):
        return "."  # $1,200 is no price to a tenth of a cent, whatever the other columns use
    place = f"{column.name!r}, {doubtful[0]!r} on line {(column == doubtful[0]).idxmax()}"
    if not (mark := reading.mark or ("." if reading.sep == "," else "")):
        cure = 'Say which mark is the decimal one: decimal="." or decimal=",".'
        raise ValueError(f"in {place} could have a decimal mark or a thousands separator. {cure}")
    if any(mark not in cell for cell in doubtful):
        reading.notes.append(f"In {place} is read as thousands, and not as decimals.")
    return mark


def _to_numbers(name: str, cells: list[Any], mark: str, reading: Reading) -> Any:
    if len(units := sorted({*_UNITS} & {*"".join(map(str, cells))})) > 1:
        cure = f"Convert them to one, or pass {reading.advise('text', [name])}."
        raise ValueError(f"{name!r} mixes the units {' and '.join(units)}. {cure}")
    if unit := reading.units.setdefault(name, "".join(units)):
        reading.notes.append(f"Removed {unit} from the numbers in {name!r}.")
    if gaps := [cell for cell in cells if isinstance(cell, str) and _GAP.fullmatch(cell)]:
        reading.notes.append(f"Read {gaps} in {name!r} as missing.")
    return np.array([_number(cell, mark) if isinstance(cell, str) else cell for cell in cells])


def _number(cell: str, mark: str) -> float:
    text = "nan" if _GAP.fullmatch(cell) else cell.translate(_PLAIN[mark])
    return 0 if text == "-" else int(text) if _WHOLE.fullmatch(text) else float(text)
