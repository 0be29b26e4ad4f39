"""Write predictions beside the learner's rows, and never over a file that is there."""

import io
from itertools import chain, count
from os import PathLike
from os.path import lexists
from pathlib import Path
from typing import Any

import pandas as pd
from openpyxl.utils.exceptions import IllegalCharacterError

# A spreadsheet runs a cell of a CSV file that starts with one of these as a formula.
_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


def unused_path(path: str | PathLike[str]) -> Path:
    """`path` if nothing has that name, or else the first free one of name-2, name-3, and so on."""
    wanted = Path(path).expanduser()
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    return next(p for p in chain([wanted], numbered) if not lexists(p))


def save_predictions(
    new_table: pd.DataFrame, predictions: pd.DataFrame, path: str | PathLike[str]
) -> Path:
    """Write the rows and their predictions as CSV or xlsx to an `unused_path`, and return it."""
    if not new_table.index.equals(predictions.index):
        raise ValueError("These predictions belong to other rows. Use model.predict(new_table).")
    while predictions.columns.isin(new_table.columns).any():
        predictions = predictions.add_prefix("model ")
    table = pd.concat([new_table, predictions], axis=1)
    suffix = Path(path).suffix.lower()
    if suffix not in (".csv", ".xlsx"):
        raise ValueError(
            f"The file's name must end in .csv or .xlsx, which {str(path)!r} does not."
        )
    content = _as_csv(table) if suffix == ".csv" else _as_workbook(table)
    with (free := unused_path(path)).open("xb") as file:
        file.write(content)
    return free


def _as_csv(table: pd.DataFrame) -> bytes:
    table = table.rename(columns=_as_plain_text)
    table = table.apply(lambda c: c if c.dtype.kind != "O" else c.map(_as_plain_text))
    # Without the byte-order mark, Excel garbles accents.
    return table.to_csv(index=False, lineterminator="\r\n").encode("utf-8-sig")


def _as_plain_text(cell: Any) -> Any:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_SIGNS) else cell


def _as_workbook(table: pd.DataFrame) -> bytes:
    content = io.BytesIO()
    try:
        with pd.ExcelWriter(content, engine="openpyxl") as writer:
            table.to_excel(writer, sheet_name="Predictions", index=False)
            for cell in chain.from_iterable(writer.sheets["Predictions"].iter_rows()):
                if cell.data_type == "f":  # openpyxl takes text that starts with = for a formula
                    cell.data_type, cell.quotePrefix = "s", True
    except IllegalCharacterError:
        raise ValueError(
            "A cell holds a control character, which xlsx forbids. Use .csv."
        ) from None
    return content.getvalue()
