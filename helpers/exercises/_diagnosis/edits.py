"""Find one small edit that makes the answer right. If there is one, it shows where the slip is."""

import ast
import inspect
import time
from types import FunctionType

from helpers.exercises import _code
from helpers.exercises._attempt import Attempt
from helpers.exercises._diagnosis.finding import Finding
from helpers.exercises._diagnosis.slips import applied, edits_of
from helpers.exercises._exercise import Function

SEARCH_SECONDS = 0.35


def one_edit_away(attempt: Attempt) -> Finding | None:
    function = attempt.function
    if not isinstance(function, FunctionType) or not (tree := _code.definition(function)):
        return None
    deadline = time.monotonic() + SEARCH_SECONDS
    for edit in edits_of(tree):
        if time.monotonic() > deadline:
            break
        with applied(edit):
            source = ast.unparse(tree)
        if attempt.is_mended_by(_deferred(source, function)):
            proof = f"{edit.change}, and your function passes every input."
            return Finding(
                edit.slip.name.lower(), f"{edit.slip.value} In line {edit.line}, {proof}"
            )
    return None


def _deferred(source: str, original: FunctionType) -> Function:
    """Compiled when first called, so that an edit that is not valid Python just fails its trial."""
    names = original.__globals__ | dict(inspect.getclosurevars(original).nonlocals)
    compiled: list[Function] = []

    def variant(*case: object) -> object:
        if not compiled:
            exec(source if source.startswith("def") else f"_ = {source}", names)
            compiled.append(names[original.__name__ if source.startswith("def") else "_"])
        return compiled[0](*case)

    return variant
