"""All that belongs to one lesson is in its folder.

exercises.py    a list called EXERCISES, which is found without being registered
explorers.py    its sliders, which `helpers.explorers` names
moves.py        the half of each explorer that moves
figures.py      its own figures, which `helpers.plots` names
"""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from helpers._kit.checker import Exercise


@cache
def all_exercises() -> dict[str, "Exercise"]:
    files = sorted(Path(__file__).parent.glob("lesson*/exercises.py"))
    modules = (import_module(f"{__name__}.{file.parent.name}.exercises") for file in files)
    return {one.name: one for module in modules for one in module.EXERCISES}


def checked_variables() -> dict[str, str]:
    return {name: exercise.variable for name, exercise in all_exercises().items()}
