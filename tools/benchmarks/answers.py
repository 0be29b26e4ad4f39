"""The answers in answers.toml, each defined in its exercise's cell, below the lesson's own."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from helpers._kit.cells import answers_in
from helpers._lessons.contents import LESSONS
from helpers.exercises import solution
from tools.lesson_names import code_cells, defined, names_for


class Answer(NamedTuple):
    """fault: what its writer meant to be wrong with it, or None."""

    exercise: str
    fault: str | None
    code: str
    function: Any


def written_answers() -> Iterator[Answer]:
    entries = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))["answer"]
    above = dict(_cells_above_each_exercise())
    for entry in entries:
        name, code = entry["exercise"], entry["code"]
        yield Answer(
            name, entry.get("fault"), code, defined(name, code, names_for(code, above[name]))
        )


def _cells_above_each_exercise() -> Iterator[tuple[str, list[str]]]:
    """With the earlier exercises solved."""
    for lesson in LESSONS:
        above = ["import math\nimport pandas as pd"]  # the writer was told to count on these
        for cell in code_cells(lesson):
            names = [answer.name for answer in answers_in(cell)]
            yield from ((name, list(above)) for name in names)
            above += [solution(name).verbatim for name in names] or [cell.source]
