"""What an exercise is made of."""

import ast
import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Function = Callable[..., Any]


class Mistake:
    """A known way to be wrong. It is named only if an answer acts like one of its `replicas` on
    every input."""

    def __init__(self, name: str, advice: str, *replicas: Function) -> None:
        self.name, self.advice, self.replicas = name, advice, replicas


@dataclass(frozen=True, kw_only=True)
class Exercise:
    name: str
    hints: Sequence[str]
    explanation: str


@dataclass(frozen=True, kw_only=True)
class Task(Exercise):
    """The learner writes or repairs a function.

    solution: is run to get the expected values, and its source is shown as the solution.
    cases: tuples of arguments, the smallest first.
    also_correct: other conventions. An answer must keep to one of them throughout.
    starter: acts like the broken code that a repair begins with.
    """

    solution: Function
    cases: Sequence[tuple[Any, ...]]
    mistakes: Sequence[Mistake]
    also_correct: Sequence[Function] = ()
    starter: Function | None = None

    def shown_solution(self) -> str:
        """The solution's own source, less the annotations, whose names a notebook lacks."""
        return ast.unparse(_WithoutAnnotations().visit(ast.parse(inspect.getsource(self.solution))))


@dataclass(frozen=True, kw_only=True)
class Question(Exercise):
    """The learner gives a letter or a number. `wrong` maps an answer to (mistake, advice)."""

    answer: str | float
    wrong: Mapping[Any, tuple[str, str]] = field(default_factory=dict)


class _WithoutAnnotations(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)


def floats(*values: Any) -> Array:
    return np.array(values, dtype=float)


def labels(letters: str) -> Array:
    """One key for each letter. Objects, as `Series.to_numpy()` gives them."""
    return np.array(list(letters), dtype=object)
