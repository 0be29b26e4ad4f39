"""Find work that was done in the lessons on disk, which the site and its wheel would give away."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat

from helpers.publishing import Tag, all_exercises, answers_in, statuses_in, tags_of
from website.cells import title_above

_SHOWS_HELP = re.compile(r"(?m)^(hint|solution)\(")


def work_in(lesson: Path, attempted: set[int]) -> Iterator[str]:
    """Where each is. attempted: as in `Run`, which alone can tell that a repair was begun."""
    cells = nbformat.read(lesson, as_version=4).cells
    for position, cell in enumerate(cells):
        if cell.cell_type == "code" and (position in attempted or _holds_work(cell)):
            yield f"{lesson.name}, under “{title_above(cells, position)}”"


def _holds_work(cell: Any) -> bool:
    if any(status != "unattempted" for output in cell.outputs for status in statuses_in(output)):
        return True
    if Tag.SCRATCH in tags_of(cell):
        return bool(ast.parse(cell.source).body or cell.outputs)
    if Tag.ANSWER in tags_of(cell) and len(answers := answers_in(cell)) == 1:
        [(name, code, _)] = answers
        return not (all_exercises()[name].is_repair or _is_blank(code))
    return bool(Tag.ANSWER in tags_of(cell) or answers_in(cell) or _SHOWS_HELP.search(cell.source))


def _is_blank(stub: str) -> bool:
    lines = stub.splitlines()
    if stub.startswith("def "):
        return lines[1:] == ["    return ..."]
    return len(lines) == 1 and stub.endswith(" = ...")
