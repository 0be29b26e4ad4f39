"""Read and run the text of a cell."""

import ast
import itertools
import linecache
import symtable
import traceback
from collections.abc import Iterator
from typing import Any

from website.live.integers import BUILTINS, Widening

_cell_numbers = itertools.count(1)


def execute(source: str, names: dict[str, Any]) -> Any:
    """Run it as a notebook does, and return the value of its last line, if that has one."""
    # The text goes on record, where tracebacks and the checker's diagnoses read it.
    filename = f"<cell {next(_cell_numbers)}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    tree = ast.parse(source, filename)
    Widening().visit(tree)
    names.setdefault("__builtins__", BUILTINS)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, filename, "exec"), names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), filename, "eval"), names)
    return None


def described(error: BaseException) -> str:
    """The reader's own line that failed, the one that led there, and Python's message."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [f"Line {f.lineno}: {f.line}" for f in frames if f.filename.startswith("<cell ")]
    lines = own[:1] + own[1:][-1:]
    message = "".join(traceback.format_exception_only(error)).rstrip()
    if isinstance(error, SyntaxError) and error.lineno:
        lines, message = [f"Line {error.lineno}:"], message.partition("\n")[2]
    return "\n".join([*lines, message])


def imports_in(source: str) -> Iterator[str]:
    """Each in full: `from helpers import plots` gives "helpers.plots"."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def names_set_by(source: str) -> set[str]:
    symbols = symtable.symtable(source, "<cell>", "exec").get_symbols()
    return {one.get_name() for one in symbols if one.is_assigned() or one.is_imported()}


def names_borrowed_by(source: str) -> list[str]:
    """Those that it reads and does not set, and so expects from the cells above."""
    own = names_set_by(source)
    read = _globals_read(symtable.symtable(source, "<cell>", "exec"))
    return [name for name in read if name not in own]


def _globals_read(scope: symtable.SymbolTable) -> Iterator[str]:
    for symbol in scope.get_symbols():
        if symbol.is_global() and symbol.is_referenced():
            yield symbol.get_name()
    for inner in scope.get_children():
        yield from _globals_read(inner)
