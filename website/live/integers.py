"""Give a cell the 64-bit integers that it has in a notebook.

In the browser NumPy makes them of 32 bits, where the square of a house's price wraps around with
no warning. It has no setting for that, so a cell is rewritten to widen them wherever they arise.
"""

import ast
import builtins
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

_NUMPY_VALUES = (np.ndarray, np.generic)
_NUMPY_FUNCTIONS = (np.ufunc, type(np.sum))


def _widened(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(map(_widened, value))
    is_narrow = isinstance(value, _NUMPY_VALUES) and value.dtype == np.int32
    return value.astype(np.int64) if is_narrow else value


def _as_wide_array(value: Any) -> Any:
    """Only if it is Python's whole numbers. Of anything else, NumPy makes what it would anyway."""
    if isinstance(value, int | list | tuple | range):
        with suppress(ValueError):  # rows of unequal length
            if (array := np.asarray(value)).dtype == np.int32:
                return _widened(array)
    return value


def _with_wide_input(function: Any) -> Any:
    """`np.vander([2104], 5)` would overflow before there is a result to widen."""
    if not isinstance(function, _NUMPY_FUNCTIONS):
        return function

    def wide(*arguments: Any, **options: Any) -> Any:
        # NumPy promotes the other operands to the type of the first.
        return function(*map(_as_wide_array, arguments[:1]), *arguments[1:], **options)

    return wide


BUILTINS = vars(builtins) | {step.__name__: step for step in (_widened, _with_wide_input)}


class Widening(ast.NodeTransformer):
    """The rewritten code runs with `BUILTINS`, and keeps its places in the reader's text."""

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Attribute(attr="astype"), [kind, *_]):
                node.args[0] = _as_wide_dtype(kind)
            case ast.keyword("dtype", kind):
                node.value = _as_wide_dtype(kind)
            case ast.Compare(ast.Attribute(attr="dtype"), _, [kind]):
                node.comparators[0] = _as_wide_dtype(kind)
        match node:
            case ast.Call() if "int32" not in ast.unparse(node):  # unless they are asked for
                node.func = _through(_with_wide_input, node.func)
                return _through(_widened, node)
            case ast.Subscript(ast.Attribute(attr="r_" | "c_" | "mgrid")):
                return _through(_widened, node)
            case ast.BinOp(op=ast.Mult()):  # such as `is_large * 200000`
                return _through(_widened, node)
        return node


def _as_wide_dtype(kind: ast.expr) -> ast.expr:
    is_default = ast.unparse(kind) in ("int", "'int'", "np.int_")
    return ast.copy_location(ast.Constant("int64"), kind) if is_default else kind


def _through(step: Callable[[Any], Any], node: ast.expr) -> ast.expr:
    name = ast.copy_location(ast.Name(step.__name__, ast.Load()), node)
    return ast.copy_location(ast.Call(name, [node], []), node)
