"""Find one small edit that makes the answer right. If there is one, it shows where the slip is."""

import ast
import inspect
from types import FunctionType

from helpers._kit.checker import source
from helpers._kit.checker.attempt import Attempt
from helpers._kit.checker.diagnoses.slips import Edit, Slip, applied, repairs_of
from helpers._kit.checker.finding import Finding, report_fault
from helpers._kit.checker.values import Function
from helpers._kit.checker.watch import work_done

SEARCH_SECONDS = 0.35  # of work
_OF_RARE_INPUTS = [
    Slip.FLOOR_DIVISION, Slip.INTEGER_TRUNCATION, Slip.EXTRA_STEP, Slip.WRONG_COMPARISON,
    Slip.OFF_BY_ONE, Slip.INDENTATION,
]  # fmt: skip


def one_edit_away(attempt: Attempt) -> Finding | None:
    function = attempt.function
    if not isinstance(function, FunctionType) or not (tree := source.definition(function)):
        return None
    unedited = attempt.retry(_deferred(ast.unparse(tree), function))
    if type(unedited.error) not in (type(attempt.trial.error), FloatingPointError):
        report_fault(f"Rerunning the unedited answer, with {unedited.error!r},")
    # A slip in the formula spoils most inputs. If most pass, such an edit would help by chance.
    slips = list(Slip) if len(attempt.failures) > len(attempt.passes) else _OF_RARE_INPUTS
    deadline = work_done() + SEARCH_SECONDS
    for edits in repairs_of(tree, slips):
        if work_done() > deadline:
            break
        with applied(edits):
            edited = ast.unparse(tree)
        if attempt.is_mended_by(_deferred(edited, function)):
            return _described(edits)
    return None


def _described(edits: list[Edit]) -> Finding:
    edit, lines = edits[0], sorted({edit.line for edit in edits})
    place = " and ".join(f"line {line}" for line in lines)
    each = " each time" if len(edits) > 1 else ""
    fix = f"In {place}, {edit}{each}, and your function passes every input."
    return Finding(edit.slip.name.lower(), f"{edit.slip.value} Look at {place}.", fix=fix)


def _deferred(edited: str, original: FunctionType) -> Function:
    """Compiled when first called, so that an edit that is not valid Python just fails its trial."""
    names = original.__globals__ | dict(inspect.getclosurevars(original).nonlocals)
    compiled: list[Function] = []

    def variant(*case: object) -> object:
        if not compiled:
            exec(edited if edited.startswith("def") else f"_ = {edited}", names)
            compiled.append(names[original.__name__ if edited.startswith("def") else "_"])
        return compiled[0](*case)

    return variant
