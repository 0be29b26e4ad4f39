"""Decide which columns of text are numbers, and how those are written."""

import re
from collections.abc import Collection

import pandas as pd

MISSING = ("?", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "#N/A", "<NA>")
# Among numbers these are gaps. Among words they may be real labels.
_GAPS_AMONG_NUMBERS = r"(?i:none|n\.?/?a\.?|nan|null|[-–—.]+|#[A-Z/0]+[!?])"
_UNITS = "$€£¥₹%"
_SPACES = " \u00a0\u202f\u2009"


def _pattern(decimal: str) -> str:
    thousands = {".": ",", ",": "."}[decimal] + "'’" + _SPACES
    whole = rf"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:[{thousands}][0-9]{{3}})+)"
    digits = rf"(?:{whole}(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+)(?:[eE][-+]?[0-9]{{1,3}})?"
    amount = rf"(?:[{_UNITS}][{_SPACES}]*[-−]?)?{digits}(?:[{_SPACES}]*[{_UNITS}])?"
    return rf"(?:[-+−]?{amount}|\({amount}\))"  # accountants put losses in brackets


_NUMBER = {mark: _pattern(mark) for mark in ".,"}
_ANY_NUMBER = re.compile("|".join(_NUMBER.values()))


def is_number(cell: str) -> bool:
    return bool(_ANY_NUMBER.fullmatch(cell))


def is_gap(cell: str) -> bool:
    """Whether this would mean "no value" in a column of numbers."""
    return cell in ("", *MISSING) or bool(re.fullmatch(_GAPS_AMONG_NUMBERS, cell))


def parse_columns(
    body: pd.DataFrame,
    decimal: str | None,
    sep: str | None,
    text: Collection[str],
    missing: Collection[str],
    notes: list[str],
) -> pd.DataFrame:
    """Mark the gaps, and convert every column that holds only numbers."""
    if unknown := [name for name in text if name not in body]:
        raise ValueError(f"text= names {unknown}, but the columns are {[*body]}.")
    table = body.mask(body.isin(["", *missing]))
    readings = {name: _readings(table[name], decimal, notes) for name in table if name not in text}
    proven = {marks[0] for marks in readings.values() if len(marks) == 1}
    # In a workbook, which has no separator, real numbers say nothing about those typed as text.
    file_mark = "." if sep == "," else proven.pop() if sep and len(proven) == 1 else None
    for name, marks in readings.items():
        if marks:
            cells = table[name].dropna()
            mark = marks[0] if len(marks) == 1 else _settle(cells, file_mark)
            table[name] = _to_numbers(cells, mark, notes).reindex(table.index)
    return table


def _readings(column: pd.Series, decimal: str | None, notes: list[str]) -> list[str]:
    """The decimal marks under which every cell is a number: none, if the column is text."""
    cells = column.dropna().drop_duplicates()
    if cells.empty:
        return [".", ","]
    fits = cells.str.fullmatch(_NUMBER[decimal or "."])
    others = cells[~fits]
    others = others[~others.str.fullmatch(_GAPS_AMONG_NUMBERS)]
    words = others[~others.str.fullmatch(_ANY_NUMBER.pattern)]
    if len(words):
        if column.isin(words).sum() <= 0.2 * column.count():
            notes.append(
                f"{column.name!r} is mostly numbers, but stays text because of "
                f"{words.iloc[0]!r} on line {words.index[0]}. If that means no value, pass "
                f"missing={[*MISSING[:2], words.iloc[0]]}."
            )
        return []
    numbers = pd.concat([others, cells[fits]])
    # Leading zeros, or more digits than a float keeps, mark a code and not a quantity.
    if numbers.empty or numbers.str.fullmatch("0[0-9]+|[0-9]{16,}").any():
        return []
    marks = [decimal or "."] if others.empty else []
    if not decimal and _all_match(numbers, _NUMBER[","]):
        marks.append(",")
    if not marks:
        raise ValueError(
            f"in {column.name!r}, {others.iloc[0]!r} on line {others.index[0]} does not use the "
            f"decimal mark {decimal or 'of the other cells'}. "
            f"Correct it, or pass text=[{column.name!r}]."
        )
    return marks


def _all_match(cells: pd.Series, pattern: str) -> bool:
    """Stops at the first mismatch, which pandas would not."""
    return all(map(re.compile(pattern).fullmatch, cells))


def _settle(cells: pd.Series, file_mark: str | None) -> str:
    """Choose a decimal mark for a column that reads either way, as 1,200 does."""
    distinct = cells.drop_duplicates()
    doubtful = distinct[distinct.str.contains("[.,]")]
    if doubtful.empty or doubtful.str.match(r"[-(]?[$£][0-9]+,").all():
        return "."  # $1,200 is no price to a tenth of a cent, whatever the other columns use
    if file_mark:
        return file_mark
    raise ValueError(
        f"in {cells.name!r}, {doubtful.iloc[0]!r} on line {doubtful.index[0]} could have a decimal "
        'mark or a thousands separator. Say which mark is the decimal one: decimal="." or '
        'decimal=",".'
    )


def _to_numbers(cells: pd.Series, mark: str, notes: list[str]) -> pd.Series:
    codes, distinct = cells.factorize()
    written = pd.Series(distinct, dtype=str)
    if units := sorted(set("".join(written)) & set(_UNITS)):
        if len(units) > 1:
            raise ValueError(
                f"{cells.name!r} mixes the units {' and '.join(units)}. Convert them to one, "
                f"or pass text=[{cells.name!r}]."
            )
        notes.append(f"Removed {units[0]} from the numbers in {cells.name!r}.")
    dropped = _UNITS + _SPACES + "'’)" + {".": ",", ",": "."}[mark]
    plain = str.maketrans(f"{mark}(−", ".--", dropped)
    gaps = written.str.fullmatch(_GAPS_AMONG_NUMBERS)
    if gaps.any():
        notes.append(f"Read {written[gaps].tolist()} in {cells.name!r} as missing.")
    cleaned = written.mask(gaps).str.translate(plain)
    whole = not gaps.any() and _all_match(cleaned, "[-+]?[0-9]{1,18}")
    return pd.Series(
        cleaned.astype("int64" if whole else float).to_numpy()[codes], index=cells.index
    )
