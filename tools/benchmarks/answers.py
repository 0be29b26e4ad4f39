"""Written answers, each run in its lesson's own kernel, below all the cells above its exercise."""

import logging
import sys
import tomllib
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, suppress
from importlib import import_module
from logging.handlers import BufferingHandler
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from IPython.core.getipython import get_ipython
from nbformat.v4 import new_code_cell, new_notebook

from helpers._kit.cells import answers_in
from helpers._kit.checker import Task
from helpers._lessons import all_exercises
from helpers._lessons.contents import LESSONS, Lesson
from helpers.exercises import solution
from tools import NOTEBOOKS, ROOT
from tools.lesson_names import code_cells, defined
from tools.run_notebooks import reason_to_skip, run_in_a_kernel, scratch_folder

# Takes the exercise's name and the answer, in the kernel. JSON must be able to hold its result.
Measure = Callable[[str, Any], Any]

_SET_UP = f"""
import math, sys
import pandas as pd  # the writers of the first sets were told to count on `math` and `pd`
sys.path.append({str(ROOT)!r})
from {__name__} import try_out as _try_out
"""
_RESULT = "application/json"


class Answer(NamedTuple):
    """fault: what its writer meant to be wrong with it, or None."""

    exercise: str
    code: str
    fault: str | None = None


def written_answers(file: str) -> list[Answer]:
    entries = tomllib.loads(Path(__file__).with_name(file).read_text("utf-8"))["answer"]
    return [Answer(**entry) for entry in entries]


def measured(
    answers: Sequence[Answer], measure: Measure, lessons: Sequence[Lesson] = LESSONS
) -> Iterator[tuple[Answer, Any]]:
    """Raises an error if the checker has had a fault of its own, which it hides from a learner."""
    spec = sys.modules[measure.__module__].__spec__
    assert spec
    for lesson in lessons:
        sources = _with_answers(lesson, answers)
        if not sources or reason_to_skip(NOTEBOOKS / lesson.file):
            continue
        cells = [new_code_cell(_SET_UP)]
        for source in sources:
            if isinstance(source, Answer):
                source = f"_try_out{(source.exercise, source.code, spec.name, measure.__name__)!r}"
            cells.append(new_code_cell(source))
        with scratch_folder() as folder:
            run_in_a_kernel(new_notebook(cells=cells), folder)
        for source, cell in zip(sources, cells[1:], strict=True):
            if isinstance(source, Answer):
                [result] = [o.data[_RESULT] for o in cell.outputs if _RESULT in o.get("data", {})]
                yield source, result["measured"]


def _with_answers(lesson: Lesson, answers: Sequence[Answer]) -> list[str | Answer]:
    """Its cells down to the last of the answers, with each function solved once it is passed."""
    sources: list[str | Answer] = []
    for cell in code_cells(lesson):
        if not (checks := answers_in(cell)):
            sources.append(cell.source)
            continue
        name = checks[0].name
        sources += [answer for answer in answers if answer.exercise == name]
        if isinstance(all_exercises()[name], Task):
            sources.append(solution(name).verbatim)
    while sources and not isinstance(sources[-1], Answer):
        sources.pop()
    return sources


def try_out(name: str, code: str, module: str, measure: str) -> None:
    """In the kernel. Whatever the answer does to the lesson's names and tables is undone."""
    shell = get_ipython()
    assert shell
    names, before = shell.user_ns, dict(shell.user_ns)
    names |= {n: v.copy() for n, v in before.items() if type(v).__name__ == "DataFrame"}
    faults, log = BufferingHandler(sys.maxsize), logging.getLogger("helpers._kit.checker")
    log.setLevel(logging.DEBUG)
    log.handlers = [faults]
    names.pop(variable := all_exercises()[name].variable, None)
    names["_ih"] = [*before["_ih"], code]  # as if it were a cell
    # Each gets a folder of its own, and so its own first look at a test set.
    with TemporaryDirectory() as folder, chdir(folder):
        with suppress(Exception):  # which leaves no answer, as in a notebook
            defined(variable, code, names)
        result = getattr(import_module(module), measure)(name, names.get(variable))
    names.clear()
    names |= before
    if faults.buffer:
        raise RuntimeError(f"A fault of the checker's: {faults.format(faults.buffer[0])}\n{code}")
    shell.display_pub.publish({_RESULT: {"measured": result}})
