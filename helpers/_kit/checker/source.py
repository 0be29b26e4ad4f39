"""Read an answer's code. Its bytecode is always there, and its source usually."""

import ast
import dis
import linecache
from collections.abc import Iterator
from types import CodeType, FunctionType
from typing import Any

# Asked of the running Python, since each version has its own names for these.
_DOING_NOTHING = {"NOP"} | {
    step.opname for empty in (lambda: None, lambda: ...) for step in dis.get_instructions(empty)
}


def instructions(code: CodeType) -> Iterator[dis.Instruction]:
    """Those of inner functions and comprehensions too."""
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from instructions(constant)


def is_empty(function: Any) -> bool:
    """Whether the body is only `...`, `pass` or a docstring."""
    return isinstance(function, FunctionType) and all(
        step.opname in _DOING_NOTHING for step in instructions(function.__code__)
    )


def parameters(function: FunctionType) -> list[str]:
    return list(function.__code__.co_varnames[: function.__code__.co_argcount])


def unread_parameters(function: FunctionType) -> list[str]:
    read: set[str] = set()
    for step in instructions(function.__code__):
        if "LOAD_FAST" in step.opname or step.opname == "LOAD_DEREF":
            read.update(step.argval if isinstance(step.argval, tuple) else [step.argval])
    return [name for name in parameters(function) if name not in read]


def notebook_names(function: FunctionType) -> dict[str, Any]:
    """What the function reads from the cells around it."""
    names = [s.argval for s in instructions(function.__code__) if s.opname == "LOAD_GLOBAL"]
    return {name: function.__globals__[name] for name in names if name in function.__globals__}


def with_names(function: FunctionType, values: dict[str, Any]) -> FunctionType:
    """The function as it would be if the notebook's variables had these values."""
    names = function.__globals__ | values
    return FunctionType(function.__code__, names, None, function.__defaults__, function.__closure__)


def source_tree(code: CodeType) -> ast.Module:
    """The cell or file that the code is in. It is empty if Python has not kept the text."""
    try:
        return ast.parse("".join(linecache.getlines(code.co_filename)))
    except SyntaxError:  # the file has been edited since
        return ast.Module([], [])


def is_from_another_cell(function: FunctionType, name: str) -> bool:
    """False if that cannot be known."""
    cell = source_tree(function.__code__)
    names = (node for node in ast.walk(cell) if isinstance(node, ast.Name) and node.id == name)
    return bool(cell.body) and not any(isinstance(node.ctx, ast.Store) for node in names)


def definition(function: FunctionType) -> ast.FunctionDef | ast.Lambda | None:
    """The function's own source, without its decorators."""
    code = function.__code__
    found = [
        node
        for node in ast.walk(source_tree(code))
        if isinstance(node, ast.FunctionDef | ast.Lambda)
        and [*getattr(node, "decorator_list", []), node][0].lineno == code.co_firstlineno
        and getattr(node, "name", "<lambda>") == code.co_name
    ]
    if len(found) != 1:
        return None
    vars(found[0])["decorator_list"] = []
    return found[0]


def line_of(code: CodeType, number: int) -> str:
    return linecache.getline(code.co_filename, number).strip()
