"""Run the lines that made a model's variables again, to see what other data would make of them."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from helpers._kit.checker.trial import run
from helpers._kit.checker.watch import Watch
from helpers._kit.names import names_borrowed_by, names_set_by

_CHECK = re.compile(r"\bcheck\(")
_CHANGES_ITS_OBJECT = re.compile(r"\.(fit|append|extend|add|update|remove|sort)\(|inplace=True")
_MOST_SETTINGS = 8  # values, such as those that a grid search has chosen


class _Statement(NamedTuple):
    """A variable that is changed in place is among both `sets` and `reads`."""

    code: str
    sets: set[str]
    reads: set[str]


def remade(notebook: Mapping[str, Any], others: Mapping[str, Any], watch: Watch) -> dict[str, Any]:
    """The data behind the running `check` that comes out differently with `others`, by name.

    others: stand-ins for some of the notebook's names, such as the function that loads a table.
    """
    cells = notebook.get("_ih", [""])  # IPython's list of those that it has run
    statements = [s for cell in cells for s in _statements_in(cell) if not _CHECK.search(s.code)]
    checked = {n for s in _statements_in(cells[-1]) if _CHECK.search(s.code) for n in s.reads}
    names = _data_behind(checked, statements, notebook)
    needed = _needed_for(names, statements)
    changed = _variables_from(needed, others, watch)
    # The real data goes last, in case one of those lines writes a file.
    again = _variables_from(needed, {}, watch)
    return {
        name: changed[name]
        for name in sorted(names & changed.keys() & again.keys())
        if _are_equal(again[name], notebook[name]) and not _are_equal(again[name], changed[name])
    }


def _are_equal(one: Any, other: Any) -> bool:
    import joblib  # the web site loads this module, and has only NumPy

    if isinstance(one, dict) and isinstance(other, dict):  # a defaultdict may have no hash
        return _are_equal([*one], [*other]) and all(map(_are_equal, one.values(), other.values()))
    return bool(joblib.hash(one) == joblib.hash(other))


def _statements_in(cell: str) -> Iterator[_Statement]:
    with suppress(SyntaxError):
        for node in ast.parse(cell).body:
            code = ast.unparse(node)
            updated = set(_updated_by(node))
            yield _Statement(
                code, names_set_by(code) | updated, {*names_borrowed_by(code), *updated}
            )


def _updated_by(node: ast.AST) -> Iterator[str]:
    """The variables whose new value builds on their old one."""
    match node:
        case ast.AugAssign(target) | ast.Assign([ast.Subscript() | ast.Attribute() as target]):
            yield from _first_name(target)
        case ast.Assign([ast.Name(name)], value) if name in names_borrowed_by(ast.unparse(value)):
            yield name
        case ast.Expr(call) if _CHANGES_ITS_OBJECT.search(ast.unparse(call)):
            yield from _first_name(call)
        case ast.For() | ast.While() | ast.If() | ast.With() | ast.Try():
            for inner in ast.iter_child_nodes(node):
                yield from _updated_by(inner)


def _first_name(node: ast.expr) -> list[str]:
    return re.findall(r"^\w+", ast.unparse(node))


def _data_behind(
    names: set[str], statements: Sequence[_Statement], notebook: Mapping[str, Any]
) -> set[str]:
    """The trail leads through functions and models, and ends at data or at a few settings."""
    found: set[str] = set()
    seen: set[str] = set()
    pending = set(names)
    while pending := (pending & notebook.keys()) - seen:
        seen.add(name := pending.pop())
        count = _count_values(notebook[name])
        if count is None:
            pending.update(*(one.reads for one in statements if name in one.sets))
        elif count > _MOST_SETTINGS:
            found.add(name)
    return found


def _count_values(value: Any) -> int | None:
    """None unless it is plain data, with no function or model in it."""
    if value is None or np.isscalar(value):
        return 1
    if isinstance(value, list | tuple | set | frozenset | dict):
        counts = list(map(_count_values, value.values() if isinstance(value, dict) else value))
        return None if None in counts else sum(filter(None, counts))
    size = getattr(getattr(value, "categories", value), "size", None)
    return size if isinstance(size, int) else None


def _needed_for(names: set[str], statements: Sequence[_Statement]) -> list[str]:
    wanted, needed = set(names), []
    for statement in reversed(statements):
        if wanted & statement.sets:
            wanted = (wanted - statement.sets) | statement.reads
            needed.append(statement.code)
    return needed[::-1]


def _variables_from(lines: list[str], others: Mapping[str, Any], watch: Watch) -> dict[str, Any]:
    """They start from nothing, so they cannot change a variable of the learner's."""
    variables: dict[str, Any] = {"__name__": "__main__"}
    for line in lines:
        run(lambda code: exec(code, variables), (line,), watch)  # it may have failed before, too
        variables.update(others)
    return variables
