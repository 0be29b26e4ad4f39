"""The answers in a TOML file, each defined in its exercise's cell, below the lesson's own."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from helpers._kit.cells import answers_in
from helpers._lessons.contents import LESSONS
from helpers.exercises import solution
from tools.lesson_names import code_cells, defined, names_for

# The writers were told to count on these.
_AT_HAND = "import math\nimport pandas as pd\nfrom IPython.display import display"


class Answer(NamedTuple):
    """fault: what its writer meant to be wrong with it, or None."""

    exercise: str
    fault: str | None
    code: str
    function: Any


def written_answers(file: str = "answers.toml") -> Iterator[Answer]:
    entries = tomllib.loads(Path(__file__).with_name(file).read_text("utf-8"))["answer"]
    above = dict(_cells_above_each_exercise())
    for entry in entries:
        name, code = entry["exercise"], entry["code"]
        yield Answer(
            name, entry.get("fault"), code, defined(name, code, names_for(code, above[name]))
        )


def _cells_above_each_exercise() -> Iterator[tuple[str, list[str]]]:
    """With the earlier exercises solved."""
    for lesson in LESSONS:
        above = [_AT_HAND]
        for cell in code_cells(lesson):
            names = [answer.name for answer in answers_in(cell)]
            yield from ((name, list(above)) for name in names)
            above += [solution(name).verbatim for name in names] or [cell.source]
