"""Slips that show in the function's code, and that its behaviour confirms."""

import inspect
import itertools
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from helpers._kit.checker import source
from helpers._kit.checker.attempt import Attempt
from helpers._kit.checker.crash import locate
from helpers._kit.checker.evidence import text_of
from helpers._kit.checker.finding import Finding
from helpers._kit.checker.values import Case, Function


def _of_a_python_function(
    diagnosis: Callable[[Attempt, FunctionType], Finding | None],
) -> Callable[[Attempt], Finding | None]:
    """Other callables have no code to read."""

    @wraps(diagnosis)
    def guarded(attempt: Attempt) -> Finding | None:
        function = attempt.function
        return diagnosis(attempt, function) if isinstance(function, FunctionType) else None

    return guarded


@_of_a_python_function
def changed_signature(attempt: Attempt, function: FunctionType) -> Finding | None:
    ours, theirs = attempt.task.parameters, source.parameters(function)

    def by_name(*case: Any) -> Any:
        return function(**dict(zip(ours, case, strict=True)))

    error = attempt.trial.error
    refused = isinstance(error, TypeError) and locate(error) is None
    reordered = ours != theirs and sorted(ours) == sorted(theirs)
    if not (refused or (reordered and not attempt.retry(by_name).agrees_with(attempt.trial))):
        return None
    return Finding(
        "changed_signature",
        f"Your function takes `({', '.join(inspect.signature(function).parameters)})`, but it is "
        f"given `({', '.join(ours)})`, in that order. Keep the first line as it was: "
        f"`{attempt.task.header}`",
    )


@_of_a_python_function
def notebook_variable(attempt: Attempt, function: FunctionType) -> Finding | None:
    """A constant of the learner's own is harmless, so reading a variable is not proof enough."""
    variables = [
        name
        for name, value in source.notebook_names(function).items()
        if not callable(value) and not isinstance(value, ModuleType)
    ]
    opening = "Your function takes {} from the notebook, whatever arguments it is given. "
    for name, (code, value_of) in itertools.product(variables, _stand_ins(attempt, function)):
        if attempt.is_mended_by(_with_stand_in(function, name, value_of)):
            advice = f"With `{code}` in its place, it passes every input."
            return Finding("notebook_variable", opening.format(f"`{name}`") + advice)

    unread = _unread(attempt, function)
    culprits = [
        name
        for name in variables
        if (unread or not _is_own_constant(function, name)) and _depends_on(attempt, function, name)
    ]
    if not culprits:
        return None
    advice = f"It never uses {_listed(unread)}. " if unread else ""
    advice += "Work from the arguments alone."
    return Finding("notebook_variable", opening.format(_listed(culprits)) + advice)


def _stand_ins(attempt: Attempt, function: FunctionType) -> Iterator[tuple[str, Function]]:
    """What a variable may have been meant to be: an argument, or its length."""
    for i, (name, value) in enumerate(zip(source.parameters(function), attempt.case, strict=False)):
        yield name, lambda case, i=i: case[i]
        if np.ndim(value):
            yield f"len({name})", lambda case, i=i: len(case[i])


def _with_stand_in(function: FunctionType, name: str, value_of: Callable[[Case], Any]) -> Function:
    return lambda *case: source.with_names(function, {name: value_of(case)})(*case)


def _is_own_constant(function: FunctionType, name: str) -> bool:
    """Arrays and NumPy's numbers were computed from the lesson's data, not typed in."""
    is_typed_in = not hasattr(function.__globals__[name], "__array__")
    return is_typed_in and (name.isupper() or not source.is_from_another_cell(function, name))


def _depends_on(attempt: Attempt, function: FunctionType, name: str) -> bool:
    """Whether the result, or the error, is another without it."""
    without = attempt.retry(source.with_names(function, {name: None}))
    return not without.agrees_with(attempt.trial) or (
        text_of(without.error) != text_of(attempt.trial.error)
    )


def _unread(attempt: Attempt, function: FunctionType) -> list[str]:
    """The arguments that are needed and never used."""
    unread = source.unread_parameters(function)
    return [
        theirs
        for ours, theirs in zip(attempt.task.parameters, source.parameters(function), strict=False)
        if theirs in unread and ours not in attempt.task.redundant
    ]


def _listed(names: Iterable[str]) -> str:
    *others, last = (f"`{name}`" for name in names)
    return f"{', '.join(others)} and {last}" if others else last
