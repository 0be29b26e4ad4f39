"""Estimate how long each lesson takes, from what is in it: python -m tools.lesson_times"""

import math
import re
from collections.abc import Sequence

import nbformat
from nbformat import NotebookNode

from helpers._kit.cells import Tag, answers_in, in_sections
from helpers._kit.checker import Choice, Result, Step, Task
from helpers._lessons import all_exercises
from helpers._lessons.contents import LESSONS
from helpers._lessons.lesson17.hand_in import HandIn
from tools import NOTEBOOKS

# Guesses for a careful first reading. No learner has been timed.
WORDS_PER_MINUTE, CODE_LINES_PER_MINUTE = 120, 12
FORMULA, FIGURE, EXPLORER, QUESTION, GO_FURTHER = 1, 0.5, 4, 2, 15
EXERCISES = {Choice: QUESTION, Task: 7, Result: 5, Step: 10, HandIn: 90}


def estimate(cells: Sequence[NotebookNode]) -> tuple[int, int]:
    """The minutes for the main path and for the optional parts, each rounded up to five."""
    further = in_sections(cells, Tag.GO_FURTHER)
    optional = in_sections(cells, Tag.OPTIONAL)
    main = [i for i in range(len(cells)) if i not in optional + further]
    on_the_path, beside_it = (sum(_minutes(cells[i]) for i in part) for part in (main, optional))
    if further:
        beside_it += GO_FURTHER
    return 5 * math.ceil(on_the_path / 5), 5 * math.ceil(beside_it / 5)


def _words(text: str) -> int:
    return len(re.findall(r"\S*[A-Za-z]\S*", re.sub(r"\$\$.*?\$\$", "", text)))


def _minutes(cell: NotebookNode) -> float:
    source: str = cell.source
    if cell.cell_type == "markdown":
        pauses = FORMULA * source.count("$$") / 2 + QUESTION * source.count("<details>")
        return _words(source) / WORDS_PER_MINUTE + pauses
    if answers := answers_in(cell):
        exercise = all_exercises()[answers[0].name]
        return next(minutes for kind, minutes in EXERCISES.items() if isinstance(exercise, kind))
    if re.search(r"^explorers\.", source, re.MULTILINE):
        return EXPLORER
    lines = sum(bool(line.strip()) for line in source.splitlines())
    is_figure = re.search(r"\bplots\.(?!use_style)", source)
    if is_figure:  # the code of a figure is only skimmed
        return FIGURE + lines / CODE_LINES_PER_MINUTE / 3
    return lines / CODE_LINES_PER_MINUTE


if __name__ == "__main__":
    for lesson in LESSONS:
        print(lesson.file, estimate(nbformat.read(NOTEBOOKS / lesson.file, as_version=4).cells))
