"""How far a learner has come, read from the verdicts in saved notebooks."""

import html
import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from helpers._kit.cells import Cell, answers_in, heading_above, headings_in
from helpers._kit.checker.notes import statuses_in
from helpers._kit.console import printable

_STATES = {"correct": "solved", "incorrect": "tried", "unattempted": "not begun"}
_BEST_FIRST = list(_STATES.values())


@dataclass(frozen=True)
class Lesson:
    """One saved notebook. By exercise, `states` has "solved", "tried" or "not begun", and
    `headings` has the heading above it."""

    path: Path
    title: str
    states: dict[str, str]
    headings: dict[str, str]

    def count(self, state: str) -> int:
        return list(self.states.values()).count(state)

    @property
    def is_begun(self) -> bool:
        return self.count("not begun") < len(self.states)

    @property
    def first_unsolved(self) -> str | None:
        return next((name for name, state in self.states.items() if state != "solved"), None)


@dataclass(frozen=True, repr=False)
class Progress:
    """lessons: in the course's order. unreadable: the names of the files that were skipped."""

    lessons: list[Lesson]
    unreadable: list[str]

    @property
    def next_lesson(self) -> Lesson | None:
        """The furthest one that is begun, or the one after it if it is finished."""
        furthest = max((i for i, lesson in enumerate(self.lessons) if lesson.is_begun), default=0)
        ahead = self.lessons[furthest:]
        return next((one for one in ahead if one.first_unsolved or not one.is_begun), None)

    def __repr__(self) -> str:
        lines = [self._total()]
        if lesson := self.next_lesson:
            lines.append(f"Go on with: {_place(lesson)} ({lesson.path.name})")
        for lesson in self.lessons:
            counts = ", ".join(f"{lesson.count(state)} {state}" for state in _BEST_FIRST)
            lines.append(f"{lesson.path.name}: {counts if lesson.states else 'no exercises'}")
        return printable("\n".join([*lines, *self._skipped()]))

    def _repr_html_(self) -> str:
        lesson = self.next_lesson
        go_on = f" Go on with {_link(lesson, _place(lesson))}." if lesson else ""
        names = "".join(f"<th>{state.capitalize()}</th>" for state in _BEST_FIRST)
        # The link comes last, since Shift + Enter scrolls to the end of an output.
        return (
            '<div class="mathjax_ignore">'
            + f'<table><thead><tr><th style="text-align: left">Lesson</th>{names}</tr></thead>'
            + f"<tbody>{''.join(map(_row, self.lessons))}</tbody></table>"
            + "".join(f"<p>{html.escape(line)}</p>" for line in self._skipped())
            + f"<p><b>{self._total()}</b>{go_on}</p></div>"
        )

    def _total(self) -> str:
        solved = sum(lesson.count("solved") for lesson in self.lessons)
        return f"Exercises solved: {solved} of {sum(len(one.states) for one in self.lessons)}."

    def _skipped(self) -> list[str]:
        return [f"Skipped {name}: it cannot be read as a notebook." for name in self.unreadable]


def progress(folder: str | os.PathLike[str] = ".") -> Progress:
    """The exercises solved, tried and not begun in each lesson that is saved in `folder`."""
    place = Path(folder).expanduser()
    files = sorted(place.glob("[!.]*.ipynb"))
    if not files:
        what = "holds no notebooks" if place.is_dir() else "is not a folder"
        raise ValueError(f"'{place.resolve()}' {what}. Name the folder that the lessons are in.")
    lessons, unreadable = [], []
    for file in files:
        try:
            lesson = _read(file)
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            unreadable.append(file.name)
            continue
        if lesson.states or re.match(r"\d\d · ", lesson.title):
            lessons.append(lesson)
    # By title, so that a renamed lesson keeps its place. A learner's own notebooks come first.
    lessons.sort(key=lambda one: (one.title[:2].isdigit(), one.title, one.is_begun))
    return Progress(lessons, unreadable)


def _read(file: Path) -> Lesson:
    cells = json.loads(file.read_bytes())["cells"]
    states: dict[str, str] = {}
    headings: dict[str, str] = {}
    for position, cell in enumerate(cells):
        for name, state in _states_in(cell):
            states[name] = min(state, states.get(name, state), key=_BEST_FIRST.index)
            headings.setdefault(name, heading_above(cells, position) or name)
    return Lesson(file, next(iter(headings_in(cells)), file.stem), states, headings)


def _states_in(cell: Cell) -> Iterator[tuple[str, str]]:
    names = [answer.name for answer in answers_in(cell)]
    if not names:
        return
    states, without_verdict = [], "not begun"
    for output in cell["outputs"]:
        states += [_STATES[status] for status in statuses_in(output)]
        # An error is an attempt, unless it only shows that the lesson's first cell had not run.
        if output["output_type"] == "error" and "'check'" not in output["evalue"]:
            without_verdict = "tried"
    # Paired from the end, since a cell shows only its last value.
    padded = [without_verdict] * len(names) + states
    yield from zip(names, padded[-len(names) :], strict=True)


def _place(lesson: Lesson) -> str:
    name = lesson.first_unsolved
    at = f", at “{lesson.headings[name]}”" if name and lesson.is_begun else ""
    return lesson.title.partition(":")[0] + at


def _row(lesson: Lesson) -> str:
    counts = "".join(f"<td>{lesson.count(state) or '–'}</td>" for state in _BEST_FIRST)
    return (
        f'<tr><td style="text-align: left">{_link(lesson, lesson.path.stem)}</td>'
        + (counts if lesson.states else '<td colspan="3">no exercises</td>')
        + "</tr>"
    )


def _link(lesson: Lesson, text: str) -> str:
    """To the top of a lesson, or to its first unsolved exercise once it is begun."""
    try:
        address = quote(Path(os.path.relpath(lesson.path)).as_posix())
    except ValueError:  # another drive, on Windows
        return html.escape(text)
    if lesson.is_begun and (name := lesson.first_unsolved):
        address += "#" + lesson.headings[name].replace(" ", "-")
    return f'<a href="{html.escape(address)}">{html.escape(text)}</a>'
