"""Answers as a learner might write them from the exercise texts, one module per lesson.

They never call the solutions or the replicas, or they would only prove those equal to themselves.
"""

import importlib
import pkgutil
from typing import NamedTuple


class Answer(NamedTuple):
    exercise: str
    mistake: str | None
    value: object

    @property
    def id(self):
        label = getattr(self.value, "__name__", self.value)
        return "-".join(str(part) for part in (self.exercise, self.mistake, label) if part)


RIGHT, WRONG = [], []


def load_all() -> None:
    """Fill RIGHT and WRONG."""
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")


def right(exercise):
    """Decorate a function that must pass. For a question, write `right(name)(reply)`."""
    return _register(RIGHT, exercise, None)


def wrong(exercise, mistake):
    """Decorate a function that must get this diagnosis. None: it must fail with no diagnosis."""
    return _register(WRONG, exercise, mistake)


def _register(answers, exercise, mistake):
    def add(value):
        answers.append(Answer(exercise, mistake, value))
        return value

    return add
