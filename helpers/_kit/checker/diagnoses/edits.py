"""Find one small edit that makes the answer right. If there is one, it shows where the slip is."""

import ast
import inspect
import time
from collections.abc import Callable
from types import FunctionType

import numpy as np

from helpers._kit.checker import source
from helpers._kit.checker.attempt import Attempt
from helpers._kit.checker.diagnoses.slips import Slip, applied, edits_of
from helpers._kit.checker.finding import Finding
from helpers._kit.checker.values import Function

SEARCH_SECONDS = 0.35
_OF_RARE_INPUTS = [
    Slip.FLOOR_DIVISION, Slip.INTEGER_TRUNCATION, Slip.EXTRA_STEP, Slip.WRONG_COMPARISON,
    Slip.OFF_BY_ONE, Slip.INDENTATION,
]  # fmt: skip
_OF_PRODUCTS = [Slip.STAR_FOR_AT, Slip.EXTRA_TRANSPOSE, Slip.MISSING_TRANSPOSE, Slip.PRODUCT_ORDER]


def one_edit_away(attempt: Attempt) -> Finding | None:
    # A slip in the formula spoils most inputs. If most pass, such an edit would help by chance.
    slips = list(Slip) if len(attempt.failures) > len(attempt.passes) else _OF_RARE_INPUTS
    return _search(attempt, slips, attempt.is_mended_by, "your function passes every input.")


def stars_throughout(attempt: Attempt) -> Finding | None:
    """`*` stands for every matrix product, as it does in MATLAB and on paper."""
    function = attempt.function
    if not isinstance(function, FunctionType) or not (tree := source.definition(function)):
        return None
    edited = ast.unparse(_StarsAsProducts().visit(tree))
    # `np.dot` is `@` for two arrays, and `*` if either is a single number.
    if not attempt.is_mended_by(_deferred(edited, function, _product=np.dot)):
        return None
    advice = "With `@` for each `*` between two arrays, your function passes every input."
    return Finding("star_for_at", f"{Slip.STAR_FOR_AT.value} {advice}")


class _StarsAsProducts(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        call = ast.Call(ast.Name("_product", ast.Load()), [node.left, node.right], [])
        return call if isinstance(node.op, ast.Mult) else node


def one_edit_from_running(attempt: Attempt) -> Finding | None:
    """A product's shapes do not fit, and something else is wrong as well."""

    def has_the_right_shape(variant: Function) -> bool:
        results = (attempt.retry(variant, case).numbers for case in attempt.task.inputs)
        return all(
            yours is not None and yours.shape == attempt.wanted(i).shape
            for i, yours in enumerate(results)
        )

    if not isinstance(attempt.trial.error, ValueError):
        return None
    return _search(attempt, _OF_PRODUCTS, has_the_right_shape, "the shapes fit. Then check again.")


def _search(
    attempt: Attempt, slips: list[Slip], is_good: Callable[[Function], bool], outcome: str
) -> Finding | None:
    function = attempt.function
    if not isinstance(function, FunctionType) or not (tree := source.definition(function)):
        return None
    deadline = time.monotonic() + SEARCH_SECONDS
    for edit in edits_of(tree, slips):
        if time.monotonic() > deadline:
            break
        with applied(edit):
            edited = ast.unparse(tree)
        if is_good(_deferred(edited, function)):
            advice = f"{edit.slip.value} {edit}, and {outcome}"
            return Finding(edit.slip.name.lower(), advice)
    return None


def _deferred(edited: str, original: FunctionType, **extra: Function) -> Function:
    """Compiled when first called, so that an edit that is not valid Python just fails its trial."""
    names = original.__globals__ | dict(inspect.getclosurevars(original).nonlocals) | extra
    compiled: list[Function] = []

    def variant(*case: object) -> object:
        if not compiled:
            exec(edited if edited.startswith("def") else f"_ = {edited}", names)
            compiled.append(names[original.__name__ if edited.startswith("def") else "_"])
        return compiled[0](*case)

    return variant
