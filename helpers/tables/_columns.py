"""Turn each column's cells into numbers or text."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from helpers._inputs import Floats
from helpers.tables import _dates, _decimals, _durations, _percent
from helpers.tables._cells import MAYBE_MISSING, NUMBER, UNITS, Cell, is_number, to_number
from helpers.tables._notes import Note, listed
from helpers.tables._options import Options
from helpers.tables._source import Column, source_of

_TRUTH_VALUES = ("true", "false")
_DASHES = frozenset("-–—")


@dataclass(frozen=True)
class Parsed:
    """table: indexed by line. decimal: the mark that the file shows, if any."""

    table: pd.DataFrame
    columns: dict[str, Column]
    decimal: str | None
    notes: list[Note]


def parse(body: pd.DataFrame, sep: str | None, options: Options, like: pd.DataFrame) -> Parsed:
    unknown = [name for name in options.text if name not in body]
    if unknown:
        raise ValueError(f"text= names {unknown}, but the columns are {[*body]}.")
    first = source_of(like)
    as_text = text_columns(options, like)
    places, given, cells, marks = {}, {}, {}, {}
    columns, notes = {}, []
    for name, column in zip(body, body.to_numpy().T, strict=True):
        places[name], given[name] = pd.factorize(column)
        cells[name] = _without_markers(given[name], options.markers)
        if name in as_text:
            continue
        hours = _durations.in_hours(cells[name], first.columns.get(name))
        if hours is not None:
            notes.append(_on_durations(name, cells[name], hours))
            pairs = zip(cells[name], hours.tolist(), strict=True)
            cells[name] = [cell if cell in _DASHES else number for cell, number in pairs]
        marks[name] = _decimals.possible_marks(name, cells[name], options, name in like)
    cells |= _with_dashes_read({name: cells[name] for name in marks if marks[name]}, options)

    shown = _decimals.shown_by(marks.values())
    clues = _decimals.Clues(options.decimal, sep, shown, first)
    for name in body:
        before = first.columns.get(name)
        mark, percent = marks.get(name) or None, None
        if mark is None:
            values = _as_text(name, cells[name], options, before)
        else:
            if mark == _decimals.EITHER:
                mark, assumed = clues.settle(body[name], cells[name])
                notes += assumed
            notes += _dropped_signs(name, cells[name], options, before)
            values = np.array([to_number(cell, mark or ".") for cell in cells[name]])
            values, percent = _percent.on_one_scale(name, cells[name], values, options, before)
        columns[name] = Column(given[name], values, places[name].astype(np.int32), mark, percent)
    filled_in = {name: column.values[column.places] for name, column in columns.items()}
    return Parsed(pd.DataFrame(filled_in, body.index, copy=False), columns, shown, notes)


def text_columns(options: Options, like: pd.DataFrame) -> set[str]:
    """The columns that are text whatever they hold."""
    return {*options.text, *like.select_dtypes(exclude="number")}


def _without_markers(cells: Any, markers: tuple[str, ...]) -> list[Any]:
    """A marker that is a number also stands for its other spellings, as −999 does for −999.0."""
    words = {"", *markers}
    numbers = {to_number(marker, ".") for marker in markers if NUMBER["."].fullmatch(marker)}

    def is_marker(cell: Cell) -> bool:
        if str(cell) in words:
            return True
        if not numbers or not is_number(cell):
            return False
        readings = [mark for mark, way in NUMBER.items() if way.fullmatch(str(cell))] or ["."]
        return all(to_number(cell, mark) in numbers for mark in readings)

    return [np.nan if is_marker(cell) else cell for cell in cells]


def _on_durations(name: str, cells: list[Any], hours: Floats) -> Note:
    longest = np.nanargmax(hours)
    example = f"{cells[longest]} is {hours[longest]:.4g}"
    return Note(f"Read the durations in {name!r} as numbers, so {example}.", name, "durations")


def _with_dashes_read(numbers: dict[str, list[Any]], options: Options) -> dict[str, list[Any]]:
    """The columns that have a lone dash. A spreadsheet shows 0 so, and people write it for none."""
    names = [name for name, cells in numbers.items() if not _DASHES.isdisjoint(cells)]
    if names and options.dashes is None:
        raise ValueError(
            f"there are dashes among the numbers in {listed(map(repr, names))}. Pass "
            "dashes='zero' if a dash means 0, or dashes='missing' if it means a missing value."
        )
    value = 0 if options.dashes == "zero" else np.nan
    return {name: [value if cell in _DASHES else cell for cell in numbers[name]] for name in names}


def _as_text(name: str, cells: list[Any], options: Options, before: Column | None) -> Any:
    labels = pd.Series(cells, dtype="str")
    # A workbook's True is TRUE in the CSV file that is saved from it.
    is_truth = labels.str.lower().isin(_TRUTH_VALUES)
    if is_truth.any():
        earlier = [] if before is None else before.values
        spellings = {str(label).lower(): label for label in [*labels[is_truth], *earlier]}
        labels[is_truth] = labels[is_truth].str.lower().map(spellings)
    first_year = (options.first_year or {}).get(name)
    said = _dates.Writing(options.day_first, first_year=first_year, year_first=options.year_first)
    return _dates.spelled_out(labels, said).array


def _units(cells: Iterable[Any]) -> list[str]:
    return sorted(set(UNITS) & set("".join(cell for cell in cells if isinstance(cell, str))))


def _dropped_signs(
    name: str, cells: list[Any], options: Options, before: Column | None
) -> list[Note]:
    written = [cell for cell in cells if isinstance(cell, str)]
    units = _units(written)
    earlier = [] if before is None else _units(before.cells)
    if len(units) == 1 and earlier and units != earlier:
        raise ValueError(f"{name!r} is in {units[0]}, but was in {earlier[0]}. Convert it.")
    if len(units) > 1:
        raise ValueError(
            f"{name!r} mixes the units {' and '.join(units)}. "
            f"Convert them to one, or pass {options.advise('text', [name])}."
        )
    notes = [Note(f"Removed {unit} from the numbers in {name!r}.", name, unit) for unit in units]
    missing = list(filter(MAYBE_MISSING.fullmatch, written))
    if missing:
        notes.append(
            Note(f"Read {missing} in {name!r} as missing values.", name, topic=str(missing))
        )
    return notes
