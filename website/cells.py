"""What a lesson's cells are, read from their source."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from website.live.exercise import Definition


class ExerciseCell(NamedTuple):
    """stub: all but the last line. call: that line, `check(name, …)`."""

    name: str
    stub: str
    call: str


def last_call(source: str, function: str) -> ast.Call | None:
    """The call of `function` that the cell ends in, if it does."""
    match _statements(source)[-1:]:
        case [ast.Expr(ast.Call(ast.Name(name)) as call)] if name == function:
            return call
    return None


def exercise_in(source: str) -> ExerciseCell | None:
    if (call := last_call(source, "check")) is None:
        return None
    stub = "\n".join(source.splitlines()[: call.lineno - 1]).rstrip()
    return ExerciseCell(ast.literal_eval(call.args[0]), stub, ast.unparse(call))


def definitions_in(source: str) -> Iterator[Definition]:
    """The imports, one name at a time, and the functions and classes."""
    exercise = exercise_in(source)
    for node in _statements(source):
        match node:
            case ast.Import() | ast.ImportFrom():
                for alias in list(node.names):
                    node.names = [alias]
                    yield Definition(alias.asname or alias.name.split(".")[0], ast.unparse(node))
            case ast.FunctionDef() | ast.ClassDef():
                first = min(part.lineno for part in [node, *node.decorator_list])
                text = "\n".join(source.splitlines()[first - 1 : node.end_lineno])
                yield Definition(node.name, text, exercise.name if exercise else None)


def folded_sections(cells: Sequence[Any]) -> list[range]:
    """The positions of the cells that JupyterLab hides under each collapsed heading."""
    headings = [
        position
        for position, cell in enumerate(cells)
        if cell.cell_type == "markdown" and cell.source.startswith("#")
    ]
    return [
        range(heading + 1, end)
        for heading, end in pairwise([*headings, len(cells)])
        if cells[heading].metadata.get("jp-MarkdownHeadingCollapsed") and end > heading + 1
    ]


def _statements(source: str) -> list[ast.stmt]:
    # A line such as `%timeit f()` is not Python. It defines nothing, so it may go.
    return ast.parse(re.sub(r"(?m)^[%!].*", "", source)).body
