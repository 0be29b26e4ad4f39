"""What the steps of one reading share: its limits, its keywords and its notes."""

from typing import Any

import pandas as pd

Cell = str | int | float  # a workbook's numbers stay numbers, and an empty cell is ""
Rows = dict[int, tuple[Cell, ...]]  # by the line on which each starts


class Reading:
    def __init__(self, like: pd.DataFrame, decimal: str | None, **lists: list[Any]) -> None:
        self.like, self.decimal, self.given, self.advised = like, decimal, lists, dict(lists)
        self.text = {*lists["text"], *like.select_dtypes(exclude="number")}
        self.sep, self.mark, self.units, self.notes = "", "", dict[str, str](), list[str]()
        self.joined: dict[int, int] = {}  # for rows of several lines, from the last to the first
        self.after_gap: set[int] = set()  # the lines that follow an empty one

    def advise(self, keyword: str, more: list[Any]) -> str:
        """A keyword to pass, with all that it already lists, so that no advice undoes another."""
        self.advised[keyword] = [*dict.fromkeys([*self.advised[keyword], *more[:100]])]
        return f"{keyword}={self.advised[keyword]}"


def require_room(*, size: int = 0, cells: int = 0) -> None:
    if size > 500e6 or cells > 50e6:
        found = f"{cells:,} cells, with the empty ones" if cells else f"{size / 1e6:,.0f} MB"
        raise ValueError(f"it holds {found}. The limit is 500 MB or 50 million cells: save a part.")
