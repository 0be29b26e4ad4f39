"""Carry a learner's answers from their copy of a lesson into the newer lessons."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from helpers._files import course_folder
from helpers._kit.cells import Cell, answers_in, code_in, heading_above, headings_in
from helpers._kit.names import names_borrowed_by, names_set_by
from helpers._kit.work.notebook import Notebook
from helpers._kit.work.stamp import digest


class Carried(NamedTuple):
    """answers: by exercise, the names that it needs and that only the old lesson sets.
    positions: in the old lesson, of the cells that the new one now holds."""

    answers: dict[str, list[str]]
    positions: list[int]


def has_a_newer_version(file: Path) -> bool:
    """Whether the installed course has one of this lesson."""
    try:
        shipped = Notebook((course_folder("notebooks") / file.name).read_bytes())
        return Notebook(file.read_bytes()).stamp.is_behind(shipped.stamp)
    except (OSError, ValueError):
        return False


def carry(old: Notebook, new: Notebook) -> Carried:
    """Put the answers of `old`, and their verdicts, into `new`, unless they are there already."""
    already_there = {digest(new.cells[position]["source"]) for position in new.own}
    cells_of: dict[str, list[Cell]] = {}
    carried: list[int] = []
    for positions in _answers_with_their_neighbours(old):
        names = [check.answer.name for check in old.checks if check.position in positions]
        if not (known := [name for name in names if new.checks_of(name)]):
            continue
        cells = [_not_run(old.cells[position]) for position in positions]
        if not {digest(cell["source"]) for cell in cells} <= already_there:
            _put(cells, known[0], old, new)
        for name in known:
            cells_of.setdefault(name, []).extend(cells)
        carried += positions

    set_before, answers = _names(names_set_by, old.cells), {}
    for name, cells in cells_of.items():
        set_now = _names(names_set_by, new.cells[: new.checks_of(name)[-1].position + 1])
        answers[name] = sorted(_names(names_borrowed_by, cells) & (set_before - set_now))
    return Carried(answers, carried)


def left_behind(old: Notebook, carried: Iterable[Carried]) -> list[str]:
    """Where each of the learner's other cells is."""
    taken = {position for one in carried for position in one.positions}
    written = [position for position in old.own if "".join(old.cells[position]["source"]).strip()]
    return [_whereabouts(old, position) for position in written if position not in taken]


def _put(cells: Sequence[Cell], exercise: str, old: Notebook, new: Notebook) -> None:
    place = new.checks_of(exercise)[-1].position
    kept_the_stub = any(check.position not in old.own for check in old.checks_of(exercise))
    if kept_the_stub or place in new.own:
        new.insert(place + 1, cells)
    else:
        new.replace(place, cells)


def _answers_with_their_neighbours(notebook: Notebook) -> Iterator[list[int]]:
    """The learner's cells next to an answer: notes, and code above it, which it may need."""
    cells = notebook.cells

    def is_theirs(position: int) -> bool:
        return position in notebook.own and not headings_in([cells[position]])

    for are_theirs, group in groupby(range(len(cells)), is_theirs):
        positions = list(group)
        if are_theirs and (checks := [at for at in positions if answers_in(cells[at])]):
            yield [at for at in positions if at <= checks[-1] or cells[at]["cell_type"] != "code"]


def _names(found_in: Callable[[str], Iterable[str]], cells: Sequence[Cell]) -> set[str]:
    names: set[str] = set()
    for cell in cells:
        with suppress(SyntaxError, ValueError):
            names.update(found_in(code_in(cell)))
    return names


def _not_run(cell: Cell) -> Cell:
    return {**cell, "execution_count": None} if "execution_count" in cell else cell


def _whereabouts(notebook: Notebook, position: int) -> str:
    first_line = "".join(notebook.cells[position]["source"]).strip().splitlines()[0]
    opening = first_line if len(first_line) <= 40 else f"{first_line[:37]}..."
    return f"under “{heading_above(notebook.cells, position + 1) or 'the top'}”: {opening}"
