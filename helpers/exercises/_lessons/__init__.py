"""The exercises themselves, one module for each lesson."""

from helpers.exercises._exercise import Exercise
from helpers.exercises._lessons import (
    lesson00,
    lesson01,
    lesson02,
    lesson03,
    lesson04,
    lesson05,
    lesson06,
    lesson07,
    lesson08,
    lesson09,
    lesson10,
    lesson11,
    lesson12,
    lesson13,
    lesson14,
    lesson15,
)

_LESSONS = [
    lesson00, lesson01, lesson02, lesson03, lesson04, lesson05, lesson06, lesson07,
    lesson08, lesson09, lesson10, lesson11, lesson12, lesson13, lesson14, lesson15,
]  # fmt: skip
EXERCISES: dict[str, Exercise] = {e.name: e for lesson in _LESSONS for e in lesson.EXERCISES}
