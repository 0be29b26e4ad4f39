"""The course's exercises, and the cases of a test that every lesson gets."""

from importlib import import_module

import pytest

from helpers._kit.checker import Task
from helpers._lessons import all_exercises
from helpers._lessons.contents import LESSONS

EXERCISES = all_exercises()
TASKS = {name: exercise for name, exercise in EXERCISES.items() if isinstance(exercise, Task)}


def exercises_of(number):
    return import_module(f"helpers._lessons.lesson{number}.exercises").EXERCISES


LESSON_WITH = {one.name: lesson.number for lesson in LESSONS for one in exercises_of(lesson.number)}


def case_of(number, *values, id=None):
    """A case that belongs to one lesson, so that `make test LESSONS=…` can pick it."""
    return pytest.param(*values, id=id, marks=pytest.mark.lesson(number))


def each_exercise(names):
    return pytest.mark.parametrize("name", [case_of(LESSON_WITH[name], name) for name in names])
