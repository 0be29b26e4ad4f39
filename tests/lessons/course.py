"""The course's exercises, by lesson and by kind."""

from importlib import import_module

from helpers._kit.checker import Task
from helpers._lessons import all_exercises

EXERCISES = all_exercises()
TASKS = {name: exercise for name, exercise in EXERCISES.items() if isinstance(exercise, Task)}


def exercises_of(number):
    return import_module(f"helpers._lessons.lesson{number}.exercises").EXERCISES
