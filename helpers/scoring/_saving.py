"""Write predictions beside the learner's rows, and never over a file that is there."""

import io
import math
from itertools import chain, count
from os import PathLike
from os.path import lexists
from pathlib import Path
from typing import Any

import numpy as np
import openpyxl
import pandas as pd
from openpyxl.cell.cell import KNOWN_TYPES
from openpyxl.utils.exceptions import IllegalCharacterError
from pandas.api.types import is_numeric_dtype

from helpers.tables._as_given import as_given
from helpers.tables._cells import Percentage, Spelled, is_missing, is_number
from helpers.tables._source import source_of

# A spreadsheet runs a cell of a CSV file that starts with one of these as a formula.
_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")
_DIGITS = 5


def unused_path(path: str | PathLike[str]) -> Path:
    """`path` if nothing has that name, or else the first free one of name-2, name-3, and so on."""
    wanted = Path(path).expanduser()
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    return next(p for p in chain([wanted], numbered) if not lexists(p))


def save_predictions(
    new_table: pd.DataFrame, predictions: pd.DataFrame, path: str | PathLike[str]
) -> Path:
    """Write the rows and their predictions as CSV or xlsx to an `unused_path`, and return it.

    The rows' cells are written as their file gave them, and the predictions to five digits.
    """
    if not new_table.index.equals(predictions.index):
        raise ValueError("These predictions belong to other rows. Use model.predict(new_table).")
    suffix = Path(path).suffix.lower()
    if suffix not in (".csv", ".xlsx"):
        raise ValueError(
            f"The file's name must end in .csv or .xlsx, which {str(path)!r} does not."
        )
    predictions = _tidied(predictions)
    while predictions.columns.isin(new_table.columns).any():
        predictions = predictions.add_prefix("model ")
    cells = pd.concat([as_given(new_table), predictions], axis=1)
    source = source_of(new_table)
    decimal = source.options.decimal or source.decimal or "."
    if suffix == ".csv":
        content = _as_csv(cells, decimal)
    else:
        content = _as_workbook(cells, pd.concat([new_table, predictions], axis=1), decimal)
    free = unused_path(path)
    with free.open("xb") as file:
        file.write(content)
    return free


def _tidied(predictions: pd.DataFrame) -> pd.DataFrame:
    """Rounded, and without `low` and `high` if no row has an interval."""
    ends = predictions.filter(["low", "high"])
    tidy = predictions.drop(columns=ends.columns[ends.count() == 0])
    numbers = tidy.select_dtypes("floating")
    values = numbers.to_numpy()[np.isfinite(numbers)]
    # Digits that all the numbers share, as in timestamps, tell nothing and so do not count.
    span = np.ptp(values) if len(values) else 0
    digits = _DIGITS + (max(0, int(math.log10(np.abs(values).max() / span))) if span else 0)
    tidy[numbers.columns] = numbers.map(lambda number: float(f"{number:.{digits}g}"))
    return tidy


def _as_csv(cells: pd.DataFrame, decimal: str) -> bytes:
    """Beside decimal commas the predictions get them too, and the cells get semicolons between."""

    def written(cell: Any) -> Any:
        if isinstance(cell, str):
            is_formula = cell.startswith(_FORMULA_SIGNS) and not (
                is_number(cell) or is_missing(cell)
            )
            return f"'{cell}" if is_formula else cell
        if isinstance(cell, Percentage):
            return f"{100 * cell:.15g}%".replace(".", decimal)
        if pd.isna(cell):
            return ""
        if isinstance(cell, float):
            return str(cell).removesuffix(".0").replace(".", decimal)
        return str(cell)

    table = cells.rename(columns=written).map(written)
    text = table.to_csv(index=False, sep="," if decimal == "." else ";", lineterminator="\r\n")
    return text.encode("utf-8-sig")  # without the byte-order mark, Excel garbles accents


def _as_workbook(cells: pd.DataFrame, values: pd.DataFrame, decimal: str) -> bytes:
    book = openpyxl.Workbook()
    page = book.active
    page.title = "Predictions"
    try:
        for column, name in enumerate(cells, start=1):
            stored, style = _for_a_workbook(cells[name], values[name], decimal)
            for line, value in enumerate([str(name), *stored], start=1):
                cell = page.cell(line, column, None if pd.isna(value) or value == "" else value)
                if isinstance(value, Percentage):
                    cell.number_format = "0.0#%"
                elif style and cell.data_type == "n":
                    cell.number_format = style
                elif cell.data_type == "f":  # openpyxl takes text that starts with = for a formula
                    cell.data_type, cell.quotePrefix = "s", True
    except IllegalCharacterError:
        raise ValueError(
            "A cell holds a control character, which xlsx forbids. Use .csv."
        ) from None
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _storable(cell: Any) -> Any:
    value = cell.stored if isinstance(cell, Spelled) else cell
    fits = isinstance(value, KNOWN_TYPES) and getattr(value, "tzinfo", None) is None
    return value if fits or pd.isna(value) else str(value)


def _for_a_workbook(cells: pd.Series, values: pd.Series, decimal: str) -> tuple[list[Any], str]:
    """The cells to store, and their format. Text becomes numbers if all still look the same."""
    stored = [_storable(cell) for cell in cells]
    if not is_numeric_dtype(values):
        return stored, ""
    written = {
        row: cell.replace(decimal, ".")
        for row, (cell, value) in enumerate(zip(cells, values, strict=True))
        if isinstance(cell, str) and pd.notna(value)
    }
    numbers = values.tolist()
    places = len(next(iter(written.values()), "").partition(".")[2])
    is_fixed = all(text == f"{numbers[row]:.{places}f}" for row, text in written.items())
    is_shortest = all(
        text.removesuffix(".0") == str(numbers[row]).removesuffix(".0")
        for row, text in written.items()
    )
    if not (is_fixed or is_shortest):
        return stored, ""
    as_numbers = [numbers[row] if row in written else cell for row, cell in enumerate(stored)]
    return as_numbers, "0." + "0" * places if is_fixed and places else ""
