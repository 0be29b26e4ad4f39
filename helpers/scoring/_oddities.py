"""Remark on the new rows that are unlike any that the model was validated on."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from helpers.scoring._folds import Folds
from helpers.scoring._labels import as_text
from helpers.scoring._validation import Experiment

Oddities = Iterator[tuple[int, str]]  # the position of a row, and what is odd about it

_FAR = 0.25  # beyond the training values, as a share of their range
_RARELY = 0.05  # a share of the held-out rows
_MOST_PER_ROW = 3
_LONGEST_LABEL = 24


def in_rows(new_table: pd.DataFrame, X: pd.DataFrame, experiment: Experiment) -> Oddities:
    """`X` is the new table, conformed."""
    for name, seen in experiment.features.X.items():
        new = X[name]
        if seen.dtype == object:
            found = [*_unseen(new, seen, experiment.folds), *_missing(new, seen)]
        else:
            found = [*_far(new, seen), *_missing(new, seen)]
        yield from ((row, f"{name} {oddity}") for row, oddity in found)
    for name, use in experiment.uses.items():
        if use.usual is not None and name in new_table:
            labels, [usual] = as_text(new_table[name]), as_text(pd.Series([use.usual]))
            for row, label in labels[labels.notna() & (labels != usual)].items():
                yield row, f"{name} {_brief(label)} was too rare in training to be used"


def where(is_odd: ArrayLike, oddity: str) -> Oddities:
    return ((row, oddity) for row in np.flatnonzero(is_odd).tolist())


def as_remarks(oddities: Oddities, count: int) -> list[str]:
    by_row: dict[int, list[str]] = {}
    for row, oddity in oddities:
        by_row.setdefault(row, []).append(oddity)
    remarks = [""] * count
    for row, found in by_row.items():
        rest = len(found) - _MOST_PER_ROW
        remarks[row] = "; ".join(found[:_MOST_PER_ROW]) + (f"; and {rest} more" if rest > 0 else "")
    return remarks


def _missing(new: pd.Series, seen: pd.Series) -> Oddities:
    if not seen.hasnans:
        yield from where(new.isna(), "is missing")


def _unseen(new: pd.Series, seen: pd.Series, folds: Folds) -> Oddities:
    levels = seen.dropna().unique()
    unseen = new[new.notna() & ~new.isin(levels)]
    if unseen.empty:
        return
    # Where the folds often met an unseen category, the score and the intervals allow for one.
    places = seen.factorize()[0]
    were_new = np.concatenate([~np.isin(places[test], places[train]) for train, test in folds])
    is_unusual = were_new.mean() < _RARELY
    by_spelling = {_spelling(level): level for level in levels}
    for row, label in unseen.items():
        near = by_spelling.get(_spelling(label))
        if near is not None:
            yield row, f"{_brief(label)} was not seen in training, but {_brief(near)} was"
        elif is_unusual:
            yield row, f"{_brief(label)} was not seen in training"


def _far(new: pd.Series, seen: pd.Series) -> Oddities:
    low, high = seen.min(), seen.max()
    floor, ceiling = low - _FAR * (high - low), high + _FAR * (high - low)
    if isinstance(low, float) and low >= 0:  # a wide range would hide any mistake on its low side
        floor = max(floor, low / 2)
    for row, value in new[(new < floor) | (new > ceiling)].items():
        yield row, f"{_say(value)} is far outside the training range, {_say(low)} to {_say(high)}"


def _spelling(label: str) -> str:
    return label.casefold().lstrip("0")  # a spreadsheet drops the zeros of a postcode


def _brief(label: str) -> str:
    return repr(label if len(label) <= _LONGEST_LABEL else label[:_LONGEST_LABEL] + "…")


def _say(value: pd.Timestamp | float) -> str:
    return f"{value:.10g}" if isinstance(value, float) else str(value.date())
