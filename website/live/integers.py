"""Give a cell the 64-bit integers that it has in a notebook.

In the browser NumPy makes them of 32 bits, where the square of a house's price wraps around with
no warning. It has no setting for that, so `import numpy` in a cell gets a copy that widens them.
"""

import ast
import builtins
import functools
from collections.abc import Callable
from types import ModuleType
from typing import Any

import numpy as np

Function = Callable[..., Any]


def _widened(value: Any) -> Any:
    is_narrow = isinstance(value, np.ndarray | np.generic) and value.dtype == np.int32
    return value.astype(np.int64) if is_narrow else value


def _with_a_wide_result(function: Function) -> Function:
    @functools.wraps(function)
    def wide(*arguments: Any, **options: Any) -> Any:
        result = function(*arguments, **options)
        return result if options.get("dtype") not in (None, int) else _widened(result)

    return wide


def _with_a_wide_input(function: Function) -> Function:
    @functools.wraps(function)
    def wide(values: Any, *arguments: Any, **options: Any) -> Any:
        return function(_widened(np.asarray(values)), *arguments, **options)

    return wide


_numpy = ModuleType("numpy")
for _name, _member in vars(np).items():
    if _name in ("square", "power", "dot", "prod"):  # these can overflow on a plain list
        _member = _with_a_wide_input(_member)
    elif callable(_member) and not isinstance(_member, type | np.ufunc) and _name[0] != "_":
        _member = _with_a_wide_result(_member)
    setattr(_numpy, _name, _member)


def _import(*arguments: Any, **options: Any) -> ModuleType:
    module = builtins.__import__(*arguments, **options)
    return _numpy if module is np else module


BUILTINS = vars(builtins) | {"__import__": _import}


def widen_casts(tree: ast.AST) -> None:
    """`astype(int)` is a method of the array, which the copy of NumPy cannot reach."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(attr="astype"), [ast.Name("int") as kind, *_] as arguments):
                arguments[0] = ast.copy_location(ast.Constant("int64"), kind)
