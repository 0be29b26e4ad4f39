"""What each lesson's `answers.py` holds, for the tests that every lesson gets.

Its exercises' answers are written as a learner might, with `right` and `wrong`. They never call the
solutions or the replicas, or they would only prove those equal to themselves. For a `Result`, an
answer is code, which is run among the lesson's names. So is each of the following, which gives the
numbers of a text in their order:

QUESTIONS: one for the folded answer to each closing question, without the question's own numbers.
GO_FURTHER: the same for "Go further", after its code has run. What that showed is in `shown`.
EXPLANATIONS: by `Result`, for its explanation, if that has numbers. The right one is in `answer`.

CELLS_NEEDED, if a lesson is slow: a piece of the code of each cell that all these need.
"""

from importlib import import_module
from pathlib import Path
from typing import NamedTuple


class Answer(NamedTuple):
    exercise: str
    mistake: str | None
    value: object

    @property
    def id(self):
        label = getattr(self.value, "__name__", self.value)
        return "-".join(str(part) for part in (self.exercise, self.mistake, label) if part)


RIGHT, WRONG, HARMLESS = [], [], {}


def of_lesson(number):
    return import_module(f"tests.lessons.lesson{number}.answers")


def load_all():
    """Fill RIGHT, WRONG and HARMLESS."""
    for file in sorted(Path(__file__).parent.glob("lesson*/answers.py")):
        of_lesson(file.parent.name.removeprefix("lesson"))


def right(exercise):
    """Decorate a `def` that must pass. For a letter or code, write `right(name)(answer)`."""
    return _register(RIGHT, exercise, None)


def wrong(exercise, mistake):
    """Decorate a function that must get this diagnosis. None: it must fail with no diagnosis."""
    return _register(WRONG, exercise, mistake)


def harmless(exercise, *lines):
    """The mutants of its solution that pass, and have been read and found as right as it."""
    HARMLESS[exercise] = set(lines)


def _register(answers, exercise, mistake):
    def add(value):
        answers.append(Answer(exercise, mistake, value))
        return value

    return add
