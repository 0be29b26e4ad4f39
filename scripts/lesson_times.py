"""Estimate how long each lesson takes, from what is in it: python -m scripts.lesson_times"""

import math
import re
from pathlib import Path
from typing import NamedTuple

import nbformat
from nbformat import NotebookNode

from helpers.exercises import _find
from helpers.exercises._exercise import Result, Step, Task
from scripts.run_notebooks import NOTEBOOKS
from website.cells import exercise_in

# Guesses for a careful first reading. No learner has been timed.
WORDS_PER_MINUTE, CODE_LINES_PER_MINUTE = 120, 12
FORMULA, FIGURE, EXPLORER, QUESTION, GO_FURTHER = 1, 0.5, 4, 2, 15
EXERCISES = {Task: 7, Result: 5, Step: 10}


class Estimate(NamedTuple):
    """main, optional: minutes, rounded up to five. words: of the prose on the main path."""

    main: int
    optional: int
    words: int


def estimate(lesson: Path) -> Estimate:
    main, optional, words, is_optional = 0.0, 0.0, 0, False
    for cell in nbformat.read(lesson, as_version=4).cells:
        is_prose = cell.cell_type == "markdown"
        if is_prose and cell.source.startswith("## "):
            is_optional = cell.source.startswith("## Optional")
        if is_prose and cell.source.startswith("### Go further"):
            optional += GO_FURTHER
            break
        if is_optional:
            optional += _minutes(cell)
        else:
            main += _minutes(cell)
            words += _words(cell.source) if is_prose else 0
    return Estimate(5 * math.ceil(main / 5), 5 * math.ceil(optional / 5), words)


def _words(text: str) -> int:
    return len(re.findall(r"\S*[A-Za-z]\S*", re.sub(r"\$\$.*?\$\$", "", text)))


def _minutes(cell: NotebookNode) -> float:
    source: str = cell.source
    if cell.cell_type == "markdown":
        pauses = FORMULA * source.count("$$") / 2 + QUESTION * source.count("<details>")
        return _words(source) / WORDS_PER_MINUTE + pauses
    if exercise := exercise_in(source):
        return EXERCISES.get(type(_find(exercise.name)), QUESTION)
    if re.search(r"^explorers\.", source, re.MULTILINE):
        return EXPLORER
    lines = sum(bool(line.strip()) for line in source.splitlines())
    is_figure = re.search(r"\bplots\.(?!use_style)", source)
    if is_figure:  # the code of a figure is only skimmed
        return FIGURE + lines / CODE_LINES_PER_MINUTE / 3
    return lines / CODE_LINES_PER_MINUTE


if __name__ == "__main__":
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        print(path.name, estimate(path))
