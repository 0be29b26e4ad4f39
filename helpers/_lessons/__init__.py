"""All that belongs to one lesson is in its folder, where it is found without being registered.

exercises.py    a list called EXERCISES
explorers.py    its public functions are those of `helpers.explorers`
moves.py        the half of each explorer that moves
figures.py      its public functions are those of `helpers.plots`
"""

from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from inspect import isfunction
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from helpers._kit.checker import Exercise


@cache
def all_exercises() -> dict[str, "Exercise"]:
    return {one.name: one for module in _modules("exercises") for one in module.EXERCISES}


def checked_variables() -> dict[str, str]:
    return {name: exercise.variable for name, exercise in all_exercises().items()}


def public_functions(module_name: str) -> dict[str, Callable[..., Any]]:
    """Those that the lessons' modules of this name define, and not those that they import."""
    return {
        name: value
        for module in _modules(module_name)
        for name, value in vars(module).items()
        if isfunction(value) and value.__module__ == module.__name__ and not name.startswith("_")
    }


def _modules(name: str) -> Iterator[ModuleType]:
    for file in sorted(Path(__file__).parent.glob(f"lesson*/{name}.py")):
        yield import_module(f"{__name__}.{file.parent.name}.{name}")
