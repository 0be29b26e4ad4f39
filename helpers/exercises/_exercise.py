"""What an exercise is made of."""

import ast
import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from helpers.exercises._draw import Draw, draws

Array = NDArray[Any]
Number = float | np.number[Any]
Function = Callable[..., Any]
Case = tuple[Any, ...]


class Mistake:
    """A known way to be wrong. It is named only if an answer acts like one of its `replicas`."""

    def __init__(self, name: str, advice: str, *replicas: Function) -> None:
        self.name, self.advice, self.replicas = name, advice, replicas


@dataclass(frozen=True)
class Situation:
    """A kind of input that needs care. It is named only if an answer fails nowhere else.

    when: completes "It goes wrong only when".
    holds: takes the task's arguments, and says whether they are of this kind.
    """

    name: str
    when: str
    holds: Function
    advice: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Exercise:
    name: str
    hints: Sequence[str]
    explanation: str

    @property
    def needs_notebook(self) -> bool:
        """Whether the web site, which has only NumPy, cannot offer it."""
        return False

    def shown_solution(self) -> str:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True, eq=False)
class Task(Exercise):
    """The learner writes or repairs a function.

    solution: is run to get the expected values, and its source is shown as the solution.
    cases: tuples of arguments to work by hand, the smallest first. If they need a library other
        than NumPy, a function that imports it and returns them.
    generate: makes one more tuple of arguments, of any kind that the statement allows.
    also_correct: other conventions. An answer must keep to one of them throughout.
    starter: acts like the broken code that a repair begins with.
    redundant: arguments that follow from the others, so that an answer need not use them.
    is_choice: the result is one of a few, so two wrong answers can agree by chance.
    """

    solution: Function
    cases: Sequence[Case] | Callable[[], Sequence[Case]]
    generate: Callable[[Draw], Case]
    mistakes: Sequence[Mistake]
    situations: Sequence[Situation] = ()
    also_correct: Sequence[Function] = ()
    starter: Function | None = None
    redundant: Sequence[str] = ()
    is_choice: bool = False

    @property
    def needs_notebook(self) -> bool:
        return callable(self.cases)

    @cached_property
    def small_inputs(self) -> Sequence[Case]:
        return self.cases() if callable(self.cases) else self.cases

    @cached_property
    def inputs(self) -> list[Case]:
        """The cases, and then the generated inputs from the smallest to the largest."""
        generated = [self.generate(draw) for draw in draws()]
        return [*self.small_inputs, *sorted(generated, key=lambda case: sum(map(np.size, case)))]

    @cached_property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.solution).parameters)

    @property
    def header(self) -> str:
        """The first line of the stub. It has no annotations, whose names a notebook lacks."""
        return f"def {self.solution.__name__}({', '.join(self.parameters)}):"

    def shown_solution(self) -> str:
        source = inspect.getsource(self.solution)
        [definition] = ast.parse(source).body
        assert isinstance(definition, ast.FunctionDef)
        assert definition.returns
        return "\n".join([self.header, *source.splitlines()[definition.returns.end_lineno :]])


@dataclass(frozen=True, kw_only=True, eq=False)
class Question(Exercise):
    """The learner gives a letter or a number. `wrong` maps an answer to (mistake, advice)."""

    answer: str | float
    wrong: Mapping[Any, tuple[str, str]] = field(default_factory=dict)
    tolerance: float = 0.005  # as a share of the number

    def shown_solution(self) -> str:
        return f"answer = {self.answer!r}"


@dataclass(frozen=True, kw_only=True, eq=False)
class Result(Question):
    """The learner works out one number from a real table.

    The numbers are kept here because the web site has no tables to compute them from. The tests
    derive each of them, right and wrong, from the data.

    working: the code that is shown as the solution. It sets `answer`, from the lesson's names.
    libraries_needed: whether it takes more than NumPy and the lesson's smaller arrays.
    """

    working: str
    libraries_needed: bool = False
    tolerance: float = 0.0005

    @property
    def needs_notebook(self) -> bool:
        return self.libraries_needed

    def shown_solution(self) -> str:
        return inspect.cleandoc(self.working)


@dataclass(frozen=True, kw_only=True, eq=False)
class Step(Exercise):
    """The learner builds a model of the houses, in any way that reaches a mark.

    working: the code that is shown as the solution. It sets the step's name.
    judged_on: its RMSLE over five "folds" or on "2010", or its "ranges" over the folds.
    mark: the RMSLE to reach, or on 2010 to beat. For ranges, the typical ratio of their ends.
    """

    working: str
    mark: float
    judged_on: Literal["folds", "ranges", "2010"] = "folds"

    @property
    def needs_notebook(self) -> bool:
        return True

    def shown_solution(self) -> str:
        return self.working


def floats(*values: Any) -> Array:
    return np.array(values, dtype=float)


def labels(letters: str) -> Array:
    """One key for each letter. Objects, as `Series.to_numpy()` gives them."""
    return np.array(list(letters), dtype=object)
