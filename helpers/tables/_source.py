"""What a table remembers of its file: for a second file, for messages, and for saving."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from helpers.tables._cells import Cell
from helpers.tables._notes import Note, merged
from helpers.tables._options import Options


@dataclass(frozen=True)
class Column:
    """One column, with each different cell just once.

    cells, values: as the file gave them, and as they were read.
    places: for each row, its position in those two.
    decimal: the decimal mark, if the cells showed it or the learner gave it.
    percent: "points" if 12% was read as 12, and "fraction" if as 0.12.
    """

    cells: NDArray[np.object_]
    values: Any
    places: NDArray[np.int32]
    decimal: str | None = None
    percent: str | None = None


@dataclass(frozen=True)
class Source:
    """sep, decimal: as the file showed them. skipped: the cells of the lines in `skip_lines`."""

    options: Options = field(default_factory=Options)
    sep: str | None = None
    decimal: str | None = None
    skipped: frozenset[tuple[Cell, ...]] = frozenset()
    columns: Mapping[str, Column] = field(default_factory=dict)
    notes: tuple[Note, ...] = ()


class _FileName(str):
    """Carries a Source in `attrs`, which pandas copies at every step and may write as JSON."""

    source: Source

    def __deepcopy__(self, memo: Any) -> Self:
        return self


def attach(table: pd.DataFrame, file_name: str, source: Source) -> None:
    carrier = _FileName(file_name)
    carrier.source = source
    table.attrs = {"notes": merged(source.notes), "file": carrier}


def source_of(table: pd.DataFrame) -> Source:
    """An empty one, for a table that `read_table` did not make."""
    carrier = table.attrs.get("file")
    return carrier.source if isinstance(carrier, _FileName) else Source()
