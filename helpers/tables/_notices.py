"""What looks odd in the table that was read. Nothing here changes it."""

import re
from collections import Counter

import numpy as np
import pandas as pd

from helpers.tables._cells import is_missing, is_number
from helpers.tables._columns import Parsed, text_columns
from helpers.tables._notes import Note
from helpers.tables._options import Options
from helpers.tables._sheet import Sheet

_BESIDE_A_NUMBER = re.compile(r"^(?:[A-Z]{3} |\w+\$|[<>~]) ?|(?: \D{1,8}|\D{1,3})$")
_LAST_ROWS = 3
_MOST_WORDS_TO_LIST = 20


def notices(parsed: Parsed, sheet: Sheet, options: Options, like: pd.DataFrame) -> list[Note]:
    table, notes = parsed.table, []
    if sheet.sep and table.shape[1] == 1 and " " in table.columns[0]:
        notes.append(Note('There is just one column. If spaces separate several, pass sep=" ".'))
    apart = _lines_apart(table, sheet)
    if apart:
        advice = f"If the table ends before it, pass {options.advise('skip_lines', apart)}."
        notes.append(Note(f"Line {apart[0]} stands apart, like a footnote. {advice}"))
    text = table.select_dtypes("str").drop(columns=text_columns(options, like), errors="ignore")
    notes += _numbers_as_text(text.drop(apart), options, like)
    return notes + _na_as_missing(parsed, options)


def _lines_apart(table: pd.DataFrame, sheet: Sheet) -> list[int]:
    """The last lines, if the table's only empty line is above them, or they hold a lone cell."""
    end = table.index[-_LAST_ROWS:]
    set_off = [line for line in end if line != table.index[0] and sheet.follows_an_empty_line(line)]
    if set_off and sum(map(sheet.follows_an_empty_line, table.index[1:])) == 1:
        return end[end >= set_off[0]].tolist()
    usual_count = table.head(200).count(axis=1).median()
    is_lone_cell = table.iloc[-1].count() == 1 and usual_count > 2
    return end[-1:].tolist() if is_lone_cell else []


def _numbers_as_text(text: pd.DataFrame, options: Options, like: pd.DataFrame) -> list[Note]:
    """Text that is mostly numbers has a stray word in it, or units."""
    strays = {name: _strays(column, name in like) for name, column in text.items()}
    # Each note lists them all, so that following one does not undo another.
    markers = [word for words in strays.values() if _may_mean_missing(words) for word in words]
    notes = []
    for name, words in strays.items():
        if not words:
            continue
        advice = "If it holds amounts, write them as plain numbers in one unit."
        if _may_mean_missing(words):
            advice = f"If that means a missing value, pass {options.advise('missing', markers)}."
        cause = f"{words[0]!r} on line {(text[name] == words[0]).idxmax()}. {advice}"
        if name in like:
            raise ValueError(f"{name!r} holds numbers in the first table, but here has {cause}")
        message = f"{name!r} is read as text, because of {cause}"
        notes.append(Note(message, name, topic=advice, made_text=True))
    return notes


def _strays(column: pd.Series, must_be_numbers: bool) -> list[str]:
    """The cells that keep a column from being numbers. There are none if it is plain text."""
    counts = Counter(column.to_numpy())
    filled = [cell for cell in counts if isinstance(cell, str) and not is_missing(cell)]
    words = [cell for cell in filled if not is_number(cell)]
    measures = {cell for cell in words if is_number(_BESIDE_A_NUMBER.sub("", cell))}
    # A unit goes with many numbers, unlike the endings of 1st, 2nd and 3rd.
    units = {"".join(_BESIDE_A_NUMBER.findall(cell)) for cell in measures}
    plain_words = set(words) - measures if len(measures) > 2 * len(units) else words
    is_mostly_numbers = 2 * sum(counts[w] for w in plain_words) < sum(counts[c] for c in filled)
    return words if is_mostly_numbers or must_be_numbers else []


def _may_mean_missing(words: list[str]) -> bool:
    return len(words) <= _MOST_WORDS_TO_LIST and not re.search(r"\d", "".join(words))


def _na_as_missing(parsed: Parsed, options: Options) -> list[Note]:
    """NA is also North America and Namibia. If numbers have it too, it is a missing value."""
    names = [name for name, column in parsed.columns.items() if np.any(column.cells == "NA")]
    among_numbers = parsed.table[names].select_dtypes("number").shape[1] > 0
    if options.missing is not None or not names or among_numbers:
        return []
    others = [marker for marker in options.markers if marker != "NA"]
    advice = f"If it is a category, pass missing={others}."
    return [Note(f"Read NA in {names[:5]} as a missing value. {advice}")]
