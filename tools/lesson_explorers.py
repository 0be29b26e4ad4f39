"""Each explorer as its lesson's own cells make it, for the tests and the benchmarks."""

from functools import cache
from operator import attrgetter
from typing import Any

from helpers import explorers
from helpers.explorers import Explorer
from tools.lesson_names import code_cells, lesson_of, names_for

_FUNCTIONS = [getattr(explorers, name) for name in explorers.__all__ if name != "Explorer"]
EXPLORERS = {
    one.__name__: lesson_of(one) for one in sorted(_FUNCTIONS, key=attrgetter("__module__"))
}


def make(name: str) -> Explorer:
    """A new one, as it opens."""
    call, names = _call_and_names(name)
    return eval(call, names)


def position(control: Any, share: float) -> Any:
    """The value of a control that is `share` of the way from one end to the other."""
    if hasattr(control, "options"):
        return control.options[round(share * (len(control.options) - 1))][1]
    place = control.min + share * (control.max - control.min)
    return control.base**place if hasattr(control, "base") else type(control.value)(place)


@cache
def _call_and_names(name: str) -> tuple[str, dict[str, Any]]:
    code = [cell.source for cell in code_cells(EXPLORERS[name])]
    place = next(i for i, source in enumerate(code) if f"explorers.{name}(" in source)
    opening, function, arguments = code[place].partition(f"explorers.{name}(")
    call = function + arguments
    return call, names_for(call, [*code[:place], opening])
