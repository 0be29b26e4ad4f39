"""The exercise whose answer is a function, judged by its behaviour."""

import ast
import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from helpers._kit.checker import evidence
from helpers._kit.checker.attempt import Attempt
from helpers._kit.checker.diagnoses import diagnose
from helpers._kit.checker.draw import Draw, draws
from helpers._kit.checker.exercise import Exercise, unattempted
from helpers._kit.checker.finding import Finding, unless_faulty
from helpers._kit.checker.notes import Verdict
from helpers._kit.checker.values import Case, Function


class Mistake:
    """A known way to be wrong. It is named only if an answer acts like one of its `replicas`.

    advice: what is wrong, without giving the exercise away. fix: what to change, shown folded.
    """

    def __init__(self, name: str, advice: str, fix: str, *replicas: Function) -> None:
        self.finding, self.replicas = Finding(name, advice, fix=fix), replicas


@dataclass(frozen=True)
class Situation:
    """A kind of input that needs care. It is named only if an answer fails nowhere else.

    when: completes "It goes wrong only when".
    holds: takes the task's arguments, and says whether they are of this kind.
    """

    name: str
    when: str
    holds: Function
    fix: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Task(Exercise):
    """The learner writes or repairs a function.

    solution: is run to get the expected values, and its source is shown as the solution.
    cases: tuples of arguments to work by hand, the smallest first. If they need a library other
        than NumPy, a function that imports it and returns them. Then set `needs_notebook`.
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

    def judge(self, answer: object) -> Verdict:
        if not callable(answer):
            advice = (
                f'Pass the function itself, without calling it: `check("{self.name}", '
                f"{self.solution.__name__})`."
            )
            return Verdict("incorrect", advice, mistake="not_a_function")
        attempt = Attempt(self, answer)
        if attempt.is_stub:
            return unattempted()
        if self.starter and attempt.acts_like(self.starter):
            return unattempted("This still acts exactly like the code you were given. Repair it")
        if finding := diagnose(attempt):
            return finding.verdict()
        praise = f"It passed all {len(attempt.trials)} test inputs. {self.explanation}"
        return Verdict("correct", praise, unless_faulty(evidence.of_success, attempt) or "")

    @property
    def is_repair(self) -> bool:
        return self.starter is not None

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
        lines, start = source.splitlines(), definition.body[0].lineno - 1
        while lines[start - 1].lstrip().startswith("#"):  # the parser skips opening comments
            start -= 1
        return "\n".join([self.header, *lines[start:]])
