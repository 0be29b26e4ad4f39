"""Build a learner's model again from the notebook's own lines, with other data if need be."""

import ast
import warnings
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Self

from helpers._kit.checker.model import FOR_MODELS, Estimator
from helpers._kit.checker.trial import run
from helpers._kit.names import names_borrowed_by, names_set_by

_ALWAYS_IN_PLACE = ("fit", "fit_transform", "set_params", "setdefault")
# NumPy and pandas use these names too, but for a result, which no one would throw away.
_IN_PLACE_IF_UNUSED = ("append", "extend", "add", "update", "remove", "sort")


class Recipe(NamedTuple):
    """lines: the statements that the model depends on, as they were run. result: its expression."""

    lines: list[str]
    result: str

    @classmethod
    def of(cls, model: object, notebook: Mapping[str, Any]) -> Self:
        """`_ih` is IPython's list of the cells that it has run. Without it, there are no lines."""
        with warnings.catch_warnings(record=True):  # the learner saw these when the cells ran
            statements = [node for cell in notebook.get("_ih", []) for node in _statements_in(cell)]
        model = model.model if isinstance(model, Estimator) else model
        names = [name for name, value in notebook.items() if value is model and name[0] != "_"]
        checked = [answer for node in statements for answer in _checked_in(node)]
        result = ([name for name in checked if name in names] or names or checked or ["None"])[-1]
        return cls(_lines_for(set(names_borrowed_by(result)), statements), result)

    def build(self, **stand_ins: Any) -> tuple[Any, dict[str, Any]]:
        """The model or None, and its variables. All are new, so the learner's do not change."""
        variables: dict[str, Any] = {"__name__": "__main__"}
        for line in self.lines:
            run(lambda code: exec(code, variables), (line,), FOR_MODELS)  # it may fail, as it did
            variables.update(stand_ins)
        return run(lambda code: eval(code, variables), (self.result,), FOR_MODELS).result, variables


def _lines_for(names: set[str], statements: list[ast.stmt]) -> list[str]:
    wanted, read_by_functions, lines = set(names), set(), []
    for node in reversed(statements):
        line, updated = ast.unparse(node), set(_updated_by(node))
        if wanted & (names_set_by(line) | updated) and not _checked_in(node):
            wanted = (wanted - names_set_by(line)) | updated | set(names_borrowed_by(line))
            lines.append(line)
            if any(isinstance(inner, ast.FunctionDef | ast.Lambda) for inner in ast.walk(node)):
                read_by_functions |= set(names_borrowed_by(line))
    if read_by_functions - names:  # a function also sees what is set below it
        return _lines_for(names | read_by_functions, statements)
    return lines[::-1]


def _statements_in(cell: str) -> Iterator[ast.stmt]:
    with suppress(SyntaxError):
        compile(cell, "<cell>", "exec")  # which refuses more than the parser does
        for node in ast.parse(cell).body:
            match node:
                case ast.Expr(ast.Call(args=[ast.Constant("time"), _, ast.Constant(str(timed))])):
                    yield from _statements_in(timed)  # as IPython lists a cell with %%time
                case _:
                    yield node


def _checked_in(statement: ast.stmt) -> list[str]:
    calls = (node for node in ast.walk(statement) if isinstance(node, ast.Call) and node.args)
    return [ast.unparse(call.args[-1]) for call in calls if ast.unparse(call.func) == "check"]


def _updated_by(node: ast.AST) -> Iterator[str]:
    """The variables whose new value builds on their old one."""
    match node:
        case ast.FunctionDef() | ast.ClassDef() | ast.Lambda():
            return
        case ast.Assign([ast.Name(name)], value) if name in names_borrowed_by(ast.unparse(value)):
            yield name
        case ast.AugAssign(owner):
            yield from _first_name(owner)
        case ast.Subscript(owner, ctx=ast.Store()) | ast.Attribute(owner, ctx=ast.Store()):
            yield from _first_name(owner)
        case ast.Call(ast.Attribute(owner, method)) if method in _ALWAYS_IN_PLACE:
            yield from _first_name(owner)
        case ast.Expr(ast.Call(ast.Attribute(owner, method))):
            if method in _IN_PLACE_IF_UNUSED or "inplace=True" in ast.unparse(node):
                yield from _first_name(owner)
    for inner in ast.iter_child_nodes(node):
        yield from _updated_by(inner)


def _first_name(node: ast.expr) -> Iterator[str]:
    """`table` for `table.loc[rows]`, and none for `Ridge()`."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    if isinstance(node, ast.Name):
        yield node.id
