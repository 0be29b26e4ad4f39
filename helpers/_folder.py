"""What `regression-course` does to a learner's folder. Each job yields its report as it goes."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from helpers._files import course_folder
from helpers._kit.work.answers import MOST_BYTES, Saved, Work, read_work
from helpers._kit.work.files import EARLIER, read_whole, replace_and_keep, write_whole
from helpers._kit.work.fill import Outcome, fill
from helpers._kit.work.notebook import Notebook
from helpers._kit.work.update import Carried, carry, has_a_newer_version, left_behind
from helpers._lessons import checked_variables
from helpers._lessons.contents import LESSONS

COURSE = course_folder("notebooks")
_LESSONS = [COURSE / lesson.file for lesson in LESSONS]
_PAGES = [COURSE / "glossary.md", COURSE / "troubleshooting.md"]
_OUTCOMES = {
    Outcome.LOADED: "loaded",
    Outcome.ALREADY_THERE: "was there already",
    Outcome.PUT_BELOW: "you have different answers, so one now stands below the other",
    Outcome.NO_PLACE: "not loaded, since your copy lacks this exercise. Add --update.",
}


def holds_lessons(folder: Path) -> bool:
    return any(os.path.lexists(folder / file.name) for file in _LESSONS)


def _read(file: Path) -> bytes:
    """Raises ValueError with the reason, since one bad file must not hold up the others."""
    if file.is_symlink() and not file.exists():
        raise ValueError(f"it is a link to {file.readlink()}, which is not there")
    try:
        return read_whole(file)
    except OSError as error:
        raise ValueError(f"it cannot be opened ({error.strerror})") from None


def _copy_what_is_absent(folder: Path) -> list[Path]:
    """Return the lessons that were there already."""
    folder.mkdir(parents=True, exist_ok=True)
    kept = [file for file in [*_LESSONS, *_PAGES] if os.path.lexists(folder / file.name)]
    for file in [*_LESSONS, *_PAGES]:
        if file not in kept:
            write_whole(folder / file.name, file.read_bytes())
    return [file for file in kept if file in _LESSONS]


def copy(folder: Path) -> Iterator[str]:
    kept = _copy_what_is_absent(folder)
    yield f"Copied {len(_LESSONS) - len(kept)} of {len(_LESSONS)} lessons into {folder}"
    behind = [file for file in kept if has_a_newer_version(folder / file.name)]
    for file in kept:
        yield f"Kept your {file.name}" + (", which has a newer version" if file in behind else "")
    if behind:
        yield "To get what is newer, with your answers in place, run this again with --update."


def update(folder: Path) -> Iterator[str]:
    kept, replaced = _copy_what_is_absent(folder), 0
    yield from (f"Added {file.name}" for file in _LESSONS if file not in kept)
    for file in kept:
        own, new = folder / file.name, Notebook(file.read_bytes())
        try:
            old = Notebook(_read(own))
        except ValueError as reason:
            yield _left(own, reason)
            continue
        if old.stamp.is_behind(new.stamp):
            yield from _renew(own, old, new)
            replaced += 1
        elif old.stamp.version > new.stamp.version:
            yield f"Left {own.name} as it is: it is newer than the course that is installed."
    for page in _PAGES:
        own, content = folder / page.name, page.read_bytes()
        try:
            earlier = _read(own)
        except ValueError as reason:
            yield _left(own, reason)
            continue
        # A copy that has all our lines differs only by the learner's notes.
        if not set(content.splitlines()) <= set(earlier.splitlines()):
            replace_and_keep(own, earlier, content)
            replaced += 1
            yield f"Updated {own.name}, without any notes that you made in it"
    if replaced:
        yield f"Each earlier file is kept whole, in {folder / EARLIER}"
    else:
        yield "No file was replaced."


def _left(file: Path, reason: ValueError) -> str:
    return f"Left {file.name} as it is: {reason}. For a new copy, rename it."


def _renew(file: Path, old: Notebook, new: Notebook) -> Iterator[str]:
    # The other lessons are written first, so that an interrupted update can be finished.
    moved = _carry_to_other_lessons(file.parent, old, new)
    stayed = carry(old, new)
    earlier = replace_and_keep(file, old.as_read, new.to_bytes()).relative_to(file.parent)
    count = len(stayed.answers)
    yield f"Updated {file.name}" + (f", with {_count(count)} of yours" if count else "")
    for lesson, carried in moved.items():
        for exercise in carried.answers:
            yield f"    Your {exercise} has moved with its exercise to {lesson}"
    for carried in [stayed, *moved.values()]:
        for exercise, names in carried.answers.items():
            if names:
                yield f"    Your {exercise} uses {', '.join(names)}, which only {earlier} sets."
    if left := left_behind(old, [stayed, *moved.values()]):
        yield f"    Not carried over, and still in {earlier}:"
        yield from (f"    - your cell {place}" for place in left)


def _carry_to_other_lessons(folder: Path, old: Notebook, new: Notebook) -> dict[str, Carried]:
    """By file name, for the answers whose exercises `new` does not have."""
    answered = {check.answer.name for check in old.checks if check.position in old.own}
    moved: dict[str, Carried] = {}
    if not (elsewhere := [name for name in answered if not new.checks_of(name)]):
        return moved
    for shipped in _LESSONS:
        if any(map(Notebook(shipped.read_bytes()).checks_of, elsewhere)):
            with suppress(ValueError):  # `update` names a file that cannot be read
                lesson = Notebook(_read(folder / shipped.name))
                moved[shipped.name] = carry(old, lesson)
                write_whole(folder / shipped.name, lesson.to_bytes())
    return moved


def read_answers(file: Path) -> Work:
    with file.open("rb") as opened:
        return read_work(opened.read(MOST_BYTES + 1), checked_variables())


def load(work: Work, folder: Path) -> Iterator[str]:
    _copy_what_is_absent(folder)
    waiting = dict(work.answers)
    for file in _LESSONS:
        shipped = Notebook(file.read_bytes())
        if answers := {
            name: waiting.pop(name) for name in list(waiting) if shipped.checks_of(name)
        }:
            yield from _load_into(folder / file.name, answers)
    if waiting:
        yield f"Not loaded, since this version has no such exercise: {', '.join(waiting)}"
    if work.examples:
        yield "Not loaded: your edited examples and scratch cells, which are for the web site."
    if work.has_scratch:
        yield "Not loaded: what is in that notebook's scratch cell, which stays there."
    if not work.answers:
        yield "That file holds no answers."


def _load_into(file: Path, answers: dict[str, Saved]) -> Iterator[str]:
    try:
        lesson = Notebook(_read(file))
    except ValueError as reason:
        yield f"Not loaded into {file.name}, since {reason}: {', '.join(answers)}"
        return
    variables = checked_variables()
    outcomes = {name: fill(lesson, name, variables[name], answers[name]) for name in answers}
    if {Outcome.LOADED, Outcome.PUT_BELOW} & set(outcomes.values()):
        write_whole(file, lesson.to_bytes())
    yield file.name
    yield from (f"    {name}: {_OUTCOMES[outcome]}" for name, outcome in outcomes.items())


def _count(answers: int) -> str:
    return "1 answer" if answers == 1 else f"{answers} answers"
