"""What a text file and a workbook both come down to, and how large that may be."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from helpers.tables._cells import Cell
from helpers.tables._notes import Note

Lines = dict[int, tuple[Cell, ...]]  # the filled ones, by the number of the line where each starts

_MOST_BYTES = 500e6
_MOST_CELLS = 50e6


@dataclass(frozen=True)
class Sheet:
    """A file's cells, before anyone looks for a table in them.

    lines: without the empty cells at their ends.
    sep: the separator of a text file.
    widths: for a line of text that ends in empty cells, how many cells it has with those.
    starts: for a row of several lines, its first line by its last.
    """

    lines: Lines
    notes: list[Note]
    sep: str | None = None
    widths: Mapping[int, int] = field(default_factory=dict)
    starts: Mapping[int, int] = field(default_factory=dict)

    def width(self, line: int) -> int:
        return self.widths.get(line, len(self.lines[line]))

    def follows_an_empty_line(self, line: int) -> bool:
        return self.starts.get(line - 1, line - 1) not in self.lines


def require_room(*, size: int = 0, cells: int = 0) -> None:
    if size > _MOST_BYTES or cells > _MOST_CELLS:
        found = f"{cells:,} cells, with the empty ones" if cells else f"{size / 1e6:,.0f} MB"
        raise ValueError(
            f"it holds {found}. The limit is 500 MB or 50 million cells. Save a part of the table, "
            "and read that."
        )
