"""Slips that show in the function's code, and that its behaviour confirms."""

import ast
import inspect
from collections.abc import Iterable
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from helpers._kit.checker import source
from helpers._kit.checker.attempt import Attempt
from helpers._kit.checker.crash import locate
from helpers._kit.checker.evidence import text_of
from helpers._kit.checker.finding import Finding


def changed_signature(attempt: Attempt) -> Finding | None:
    if not isinstance(function := attempt.function, FunctionType):  # others have no code to read
        return None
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


def method_not_called(attempt: Attempt) -> Finding | None:
    """It does no harm where it stands, so the error comes in some later line."""
    function = attempt.function
    if attempt.trial.numbers is not None or not isinstance(function, FunctionType):
        return None
    nodes = list(ast.walk(source.definition(function) or ast.Pass()))
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    for node in nodes:
        if isinstance(node, ast.Attribute) and node not in called and _is_a_method(node, function):
            code = ast.unparse(node)
            return Finding(
                "method_not_called",
                f"In line {node.lineno}, `{code}` is a function, and not its result. Call it with "
                f"round brackets: `{code}()`.",
                f"line {node.lineno}  {source.line_of(function.__code__, node.lineno)}",
            )
    return None


def _is_a_method(node: ast.Attribute, function: FunctionType) -> bool:
    """Of an array. A module's function, such as `np.mean`, is often passed on uncalled."""
    owner = function.__globals__.get(ast.unparse(node.value))
    return callable(getattr(np.ndarray, node.attr, None)) and not isinstance(owner, ModuleType)


def notebook_variable(attempt: Attempt) -> Finding | None:
    """A constant of the learner's own is harmless, so reading a variable is not proof enough."""
    if not isinstance(function := attempt.function, FunctionType):
        return None
    variables = [
        name
        for name, value in source.notebook_names(function).items()
        if not callable(value) and not isinstance(value, ModuleType)
    ]
    unread = _unread(attempt, function)
    culprits = [
        name
        for name in variables
        if (unread or not _is_own_constant(function, name)) and _depends_on(attempt, function, name)
    ]
    if not culprits:
        return None
    advice = f"Your function takes {_listed(culprits)} from the notebook, whatever it is given. "
    if unread:
        advice += f"It never uses {_listed(unread)}. "
    return Finding("notebook_variable", advice + "Work from the arguments alone.")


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
