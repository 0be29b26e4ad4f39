"""What the site needs to know of a lesson's cells, beside their tags."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import Any

from helpers.publishing import heading_above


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


def title_above(cells: Sequence[Any], position: int) -> str:
    """The nearest heading, as a sentence would name it."""
    return str(heading_above(cells, position)).removeprefix("Exercise: ")


def plain_python(source: str) -> str:
    """A line such as `%timeit f()` is not Python. It defines nothing, so it may go."""
    return re.sub(r"(?m)^[%!].*", "", source)
