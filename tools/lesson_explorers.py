"""Each explorer as its lesson's own cells make it, for the tests and the benchmarks."""

import io
from contextlib import redirect_stdout
from functools import cache
from typing import Any

import matplotlib.pyplot as plt
import nbformat

from helpers._lessons import public_functions
from helpers._lessons.contents import LESSONS, Lesson
from helpers.explorers import Explorer
from tools import NOTEBOOKS
from website.live.source import names_borrowed_by, names_set_by

EXPLORERS: dict[str, Lesson] = {
    name: lesson
    for name, function in public_functions("explorers").items()
    for lesson in LESSONS
    if f".lesson{lesson.number}." in function.__module__
}


def make(name: str) -> Explorer:
    """A new one, as it opens."""
    call, names = _call_and_names(name)
    return eval(call, names)


def position(control: Any, share: float) -> Any:
    """The value of a control that is `share` of the way from one end to the other."""
    if hasattr(control, "options"):
        return control.options[round(share * (len(control.options) - 1))][1]
    place = control.min + share * (control.max - control.min)
    return control.base**place if hasattr(control, "base") else type(control.value)(place)


@cache
def _call_and_names(name: str) -> tuple[str, dict[str, Any]]:
    cells = nbformat.read(NOTEBOOKS / EXPLORERS[name].file, as_version=4).cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    position = next(i for i, source in enumerate(code) if f"explorers.{name}(" in source)
    opening, function, arguments = code[position].partition(f"explorers.{name}(")
    call = function + arguments
    names: dict[str, Any] = {}
    with redirect_stdout(io.StringIO()), plt.rc_context():
        for source in _needed_by(call, [*code[:position], opening]):
            exec(source, names)
    plt.close("all")
    return call, names


def _needed_by(source: str, above: list[str]) -> list[str]:
    """The cells that give it its names. The others may take a minute."""
    wanted, needed = set(names_borrowed_by(source)), []
    for cell in reversed(above):
        if wanted & names_set_by(cell):
            wanted = (wanted - names_set_by(cell)) | set(names_borrowed_by(cell))
            needed.append(cell)
    return needed[::-1]
