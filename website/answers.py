"""Find work that was done in the lessons on disk, which the site and its wheel would give away."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat

from helpers.exercises import _find
from helpers.exercises._exercise import Task
from helpers.exercises._notes import HEADINGS
from website.cells import Tag, exercise_in, heading_above, last_call, tags_of


def answers_in(lesson: Path, attempted: set[int]) -> Iterator[str]:
    """Where each is. attempted: as in `Run`, which alone can tell that a repair was begun."""
    cells = nbformat.read(lesson, as_version=4).cells
    for position, cell in enumerate(cells):
        if cell.cell_type == "code" and (position in attempted or _holds_work(cell)):
            yield f"{lesson.name}, under “{heading_above(cells, position)}”"


def _holds_work(cell: Any) -> bool:
    shown = "".join(output.get("data", {}).get("text/plain", "") for output in cell.outputs)
    if shown.startswith((HEADINGS["correct"], HEADINGS["incorrect"])):
        return True
    if Tag.SCRATCH in tags_of(cell):
        return bool(ast.parse(cell.source).body or cell.outputs)
    if exercise := exercise_in(cell.source):
        task = _find(exercise.name)
        is_repair = isinstance(task, Task) and task.starter is not None
        return not (is_repair or _is_blank(exercise.stub))
    return bool(last_call(cell.source, "solution") or last_call(cell.source, "hint"))


def _is_blank(stub: str) -> bool:
    lines = stub.splitlines()
    if stub.startswith("def "):
        return lines[1:] == ["    return ..."]
    return len(lines) == 1 and stub.endswith(" = ...")
