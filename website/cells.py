"""What a lesson's cells are, read from their tags and their source."""

import ast
import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from typing import Any

from website.live.namespace import ExerciseCell


class Tag(StrEnum):
    """docs/website.md says what each is for."""

    IMPORTS = "imports"
    FIGURE = "figure"
    SCRATCH = "scratch"
    NEEDS_NOTEBOOK = "needs-notebook"
    JUPYTERLAB_ONLY = "jupyterlab-only"
    XGBOOST = "xgboost-digits"


def tags_of(cell: Any) -> list[str]:
    return cell.metadata.get("tags", [])


def last_call(source: str, function: str) -> ast.Call | None:
    """The call of `function` that the cell ends in, if it does."""
    match ast.parse(plain_python(source)).body[-1:]:
        case [ast.Expr(ast.Call(ast.Name(name)) as call)] if name == function:
            return call
    return None


def exercise_in(source: str) -> ExerciseCell | None:
    if (call := last_call(source, "check")) is None:
        return None
    stub = "\n".join(source.splitlines()[: call.lineno - 1]).rstrip()
    return ExerciseCell(ast.literal_eval(call.args[0]), stub, ast.unparse(call))


def definitions_in(source: str) -> Iterator[tuple[str, str]]:
    """The name and source of the imports, one at a time, and of the functions and classes."""
    for node in ast.parse(plain_python(source)).body:
        match node:
            case ast.Import() | ast.ImportFrom():
                for alias in list(node.names):
                    node.names = [alias]
                    yield alias.asname or alias.name.split(".")[0], ast.unparse(node)
            case ast.FunctionDef() | ast.ClassDef():
                first = min(part.lineno for part in [node, *node.decorator_list])
                yield node.name, "\n".join(source.splitlines()[first - 1 : node.end_lineno])


def heading_above(cells: Sequence[Any], position: int) -> str:
    text = "\n".join(cell.source for cell in cells[:position] if cell.cell_type == "markdown")
    return re.findall(r"(?m)^#+ (?:Exercise: )?(.*)", text)[-1]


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


def plain_python(source: str) -> str:
    """A line such as `%timeit f()` is not Python. It defines nothing, so it may go."""
    return re.sub(r"(?m)^[%!].*", "", source)
