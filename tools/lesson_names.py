"""Give a piece of code the names that it would find in a lesson, without running all of it."""

import io
import itertools
import linecache
from collections.abc import Callable, Sequence, Set
from contextlib import redirect_stdout
from typing import Any

import matplotlib.pyplot as plt
import nbformat
from nbformat import NotebookNode

from helpers._kit.names import names_borrowed_by, names_set_by
from helpers._lessons.contents import LESSONS, Lesson
from tools import NOTEBOOKS

_cell_numbers = itertools.count()


def lesson_of(function: Callable[..., Any]) -> Lesson:
    """The one whose folder it is in."""
    [lesson] = [one for one in LESSONS if f".lesson{one.number}." in function.__module__]
    return lesson


def code_cells(lesson: Lesson) -> list[NotebookNode]:
    cells = nbformat.read(NOTEBOOKS / lesson.file, as_version=4).cells
    return [cell for cell in cells if cell.cell_type == "code"]


def needed_by(source: str, above: Sequence[str], known: Set[str] = frozenset()) -> list[str]:
    """Those of the cells above that give it the names that are not `known`, in their order."""
    wanted, needed = set(names_borrowed_by(source)) - known, []
    for cell in reversed(above):
        if wanted & names_set_by(cell):
            wanted = (wanted - names_set_by(cell)) | (set(names_borrowed_by(cell)) - known)
            needed.append(cell)
    return needed[::-1]


def names_for(source: str, above: Sequence[str]) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "__main__"}
    with redirect_stdout(io.StringIO()), plt.rc_context():
        for cell in needed_by(source, above):
            exec(cell, names)
    plt.close("all")
    return names


def defined(name: str, code: str, names: dict[str, Any]) -> Any:
    """With its text on record, as a notebook keeps it for the diagnoses to read."""
    filename = f"<answer {next(_cell_numbers)}>"
    linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
    exec(compile(code, filename, "exec"), names)
    return names[name]
