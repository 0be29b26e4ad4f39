"""Decide which columns are numbers, and whether a mark in them is for decimals or thousands."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import pandas as pd

from helpers.tables._cells import (
    CURRENCIES,
    IDENTIFIER,
    MAYBE_MISSING,
    NUMBER,
    is_missing,
    is_number,
    to_number,
)
from helpers.tables._notes import Note
from helpers.tables._options import Options
from helpers.tables._source import Source

EITHER = ".,"
_MARKED = re.compile(r"\d[.,]")
_DOLLARS = re.compile(r"[-(]?[$£]\(?[0-9]+,")


def possible_marks(name: str, cells: list[Any], options: Options, was_numbers: bool) -> str:
    """The decimal marks under which every cell is a number: none, if the column is text."""
    written = [
        cell for cell in cells if isinstance(cell, str) and not MAYBE_MISSING.fullmatch(cell)
    ]
    filled = written or [cell for cell in cells if not pd.isna(cell)]
    is_all_missing = bool(filled) and all(map(is_missing, filled))
    if not was_numbers and (is_all_missing or any(map(IDENTIFIER.fullmatch, written))):
        return ""
    marks = "".join(mark for mark in EITHER if all(map(NUMBER[mark].fullmatch, written)))
    if not marks and all(map(is_number, written)):
        usual = NUMBER[options.decimal or "."]
        odd = next(cell for cell in written if not usual.fullmatch(cell))
        raise ValueError(
            f"in {name!r}, {odd!r} has a different decimal mark from the rest. "
            f"Correct it, or pass {options.advise('text', [name])}."
        )
    return marks


def shown_by(marks: Iterable[str]) -> str | None:
    """The file's decimal mark, if the columns that read in only one way agree."""
    shown = set(marks) & {".", ","}
    return shown.pop() if len(shown) == 1 else None


@dataclass(frozen=True)
class Clues:
    """What can settle a column that reads either way, as 1,200 does."""

    given: str | None
    sep: str | None
    shown: str | None
    first: Source

    @property
    def is_like_first(self) -> bool:
        return self.sep == self.first.sep and self.shown in (None, self.first.decimal)

    @property
    def usual(self) -> str | None:
        if not self.sep:
            return None  # a workbook's numbers show no mark, and its text can come from anywhere
        return self.shown or self.first.decimal or ("." if self.sep == "," else None)

    def settle(self, column: pd.Series, cells: list[Any]) -> tuple[str | None, list[Note]]:
        """The column's decimal mark, or None if it needs none and nobody gave one."""
        before = self.first.columns.get(column.name)
        if self.given:
            return self.given, []
        if before and before.decimal and self.is_like_first:
            return before.decimal, []
        marked = [cell for cell in cells if isinstance(cell, str) and _MARKED.search(cell)]
        if not marked:
            return None, []
        if all(map(_DOLLARS.match, marked)):
            return ".", []  # $1,200 is no price to a tenth of a cent

        place = f"{column.name!r}, {marked[0]!r} on line {(column == marked[0]).idxmax()}"
        written = "." if "." in marked[0] else ","
        if self.usual is None or (self.usual == written and _look_grouped(marked, cells)):
            other = EITHER.replace(written, "")
            raise ValueError(
                f"in {place} could have a thousands separator or a decimal mark. Pass "
                f'decimal="{other}" if it is {to_number(marked[0], other):.15g}, or '
                f'decimal="{written}" if it is {to_number(marked[0], written):.15g}.'
            )
        if self.usual != written:
            assumed = f"In {place} is read as having a thousands separator, not a decimal mark."
            return self.usual, [Note(assumed, str(column.name), topic="thousands")]
        return self.usual, []


def _look_grouped(marked: list[str], cells: list[Any]) -> bool:
    """Whether three digits after every mark are odd for decimals, whatever the file uses."""
    written = [cell for cell in cells if isinstance(cell, str) and is_number(cell)]
    whole = [abs(to_number(cell, ".")) for cell in written if not _MARKED.search(cell)]
    padded = [bool(re.search(r"0\D*$", cell)) for cell in marked]
    is_money = any(sign in marked[0] for sign in CURRENCIES)
    beside_hundreds = any(value >= 100 for value in whole)
    padded_in_part = any(padded) and any(whole)  # whoever writes 1.200 for 1.2 writes 2.000 for 2
    return is_money or beside_hundreds or padded_in_part or (len(padded) > 2 and all(padded))
