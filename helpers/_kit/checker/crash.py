"""Where in the learner's code an error arose, and which values met there."""

import ast
import itertools
from dataclasses import dataclass
from types import ModuleType, TracebackType
from typing import Any

from helpers._kit.checker import source, trial, watch
from helpers._kit.checker.finding import report_fault


@dataclass(frozen=True)
class Crash:
    """operands: by their code, the values in the operation that failed, or failing that the
    function's variables. callee: the function that the operation called, if any."""

    line_number: int
    line: str
    operands: dict[str, Any]
    variables: dict[str, Any]
    callee: Any


def locate(error: BaseException) -> Crash | None:
    """None if the answer never began to run."""
    entries, entry = [], error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename not in (trial.__file__, watch.__file__):
            entries.append(entry)
        entry = entry.tb_next
    if not entries:
        return None
    cell = entries[0].tb_frame.f_code.co_filename
    # A call that is one too deep fails before its first line, so the line that made it is shown.
    begun = [e for e in entries if e.tb_frame.f_code.co_filename == cell and e.tb_lasti > 0]
    entry = (begun or entries)[-1]
    frame, node = entry.tb_frame, _failed_node(entry)
    variables = {name: value for name, value in frame.f_locals.items() if name.isidentifier()}
    names = frame.f_globals | variables

    def evaluate(part: ast.AST) -> trial.Trial:
        again = trial.run(lambda: eval(ast.unparse(part), names), (), watch.for_experiments())
        if isinstance(again.error, watch.RanAway) and not isinstance(error, watch.RanAway):
            report_fault(f"Evaluating {ast.unparse(part)} again")
        return again

    trials = {ast.unparse(part): evaluate(part) for part in _operands(node)}
    values = (
        {code: t.result for code, t in trials.items() if t.error is None} if node else variables
    )
    return Crash(
        entry.tb_lineno,
        source.line_of(frame.f_code, entry.tb_lineno),
        {code: v for code, v in values.items() if not callable(v) and type(v) is not ModuleType},
        variables,
        evaluate(node.func).result if isinstance(node, ast.Call) else None,
    )


def _failed_node(entry: TracebackType) -> ast.AST | None:
    code = entry.tb_frame.f_code
    place = next(itertools.islice(code.co_positions(), entry.tb_lasti // 2, None))
    for node in ast.walk(source.source_tree(code)):
        targets = node.targets if isinstance(node, ast.Assign) else []
        if any(_place(target) == place for target in targets):
            return node
        if _place(node) == place and not isinstance(node, ast.Expr):
            return node
    return None


def _place(node: ast.AST) -> tuple[Any, ...]:
    fields = ("lineno", "end_lineno", "col_offset", "end_col_offset")
    return tuple(getattr(node, field, None) for field in fields)


def _operands(node: ast.AST | None) -> list[ast.AST]:
    parts: list[ast.AST]
    match node:
        case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right):
            parts = [left, right]
        case ast.Subscript(left, right) | ast.Assign([ast.Subscript() as left], right):
            parts = [left, right]
        case ast.Call(ast.Attribute(owner) as method, arguments):
            parts = [owner, method, *arguments]
        case ast.Call(function, arguments):
            parts = [function, *arguments]
        case ast.If(test) | ast.While(test) | ast.IfExp(test) | ast.For(_, test):
            parts = [test]
        case ast.Attribute(value) | ast.UnaryOp(_, value) | ast.Assign(_, value):
            parts = [value]
        case ast.BoolOp(_, values):
            parts = [*values]
        case ast.Compare(left, _, others):
            parts = [left, *others]
        case _:
            parts = []
    return [part for part in parts if not isinstance(part, ast.Constant)]
