"""What one cell can hold, and the ways in which people write a number or a missing value."""

import re
from typing import Any

Cell = str | int | float  # a workbook's numbers stay numbers, and an empty cell is ""

MISSING = ("?", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "#N/A", "<NA>")
CURRENCIES = "$€£¥₹"
UNITS = CURRENCIES + "%"
_SPACES = " \u00a0\u202f\u2009"

# Among numbers these are missing values. Among words they may be real categories.
MAYBE_MISSING = re.compile(r"(?i:none|n\.?/?a\.?|nan|null|\?|[-–—.]+|#[A-Z/0]+[!?])")
IDENTIFIER = re.compile("0[0-9]+|[0-9]{16,}")  # leading zeros, or more digits than a float keeps
_WHOLE = re.compile("[-+]?[0-9]{1,18}")


class Percentage(float):
    """A workbook's number that is shown with %. It holds the fraction, so 12% is 0.12."""


class Spelled(str):
    """A workbook's date, duration or truth value as text. It can be saved again as what it was."""

    stored: Any


def _number_pattern(decimal: str) -> re.Pattern[str]:
    group = "[,]" if decimal == "." else "[.]"
    by_twos = rf"[1-9]\d?(?:{group}\d\d)+{group}\d{{3}}"  # as in India
    by_threes = rf"[1-9]\d{{0,2}}(?:(?:{group}|['’{_SPACES}])\d{{3}})+"
    whole = rf"(?:\d+|{by_twos}|{by_threes})"
    digits = rf"(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][-+]?\d{{1,3}})?"
    unit_before = f"[{UNITS}][{_SPACES}]*"
    unit_after = f"[{_SPACES}]*[{UNITS}]"
    amount = rf"(?:{unit_before}[-−]?)?{digits}(?:{unit_after})?"
    accountants_loss = rf"(?:{unit_before})?\({amount}\)"
    accountants_zero = f"{unit_before}-|-{unit_after}"
    return re.compile(rf"[-+−]?{amount}|{accountants_loss}|{accountants_zero}", re.ASCII)


def _to_plain_digits(decimal: str) -> dict[int, int | None]:
    group = "," if decimal == "." else "."
    return str.maketrans(f"{decimal}(−", ".--", f"{UNITS}{_SPACES}'’){group}")


NUMBER = {decimal: _number_pattern(decimal) for decimal in ".,"}
_PLAIN = {decimal: _to_plain_digits(decimal) for decimal in ".,"}


def is_number(cell: Cell) -> bool:
    return not isinstance(cell, str) or any(way.fullmatch(cell) for way in NUMBER.values())


def is_missing(cell: Cell) -> bool:
    return isinstance(cell, str) and (cell in ("", *MISSING) or bool(MAYBE_MISSING.fullmatch(cell)))


def to_number(cell: Cell, decimal: str) -> float:
    """The value of a cell that is a number with this decimal mark, or NaN for a missing value."""
    if not isinstance(cell, str):
        return cell
    if MAYBE_MISSING.fullmatch(cell):
        return float("nan")
    digits = cell.translate(_PLAIN[decimal])
    if digits == "-":
        return 0
    return int(digits) if _WHOLE.fullmatch(digits) else float(digits)
