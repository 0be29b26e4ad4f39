"""One answer to one task: how it did on every input, and how it compares with other functions."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from helpers._kit.checker import source, watch
from helpers._kit.checker.trial import Trial, run
from helpers._kit.checker.values import Array, Case, Function
from helpers._kit.checker.watch import RanAway

if TYPE_CHECKING:
    from helpers._kit.checker.task import Task


@cache
def reference(task: "Task", function: Function, index: int) -> Trial:
    """What one of the task's own functions does on one of its inputs."""
    return run(function, task.inputs[index])


class Attempt:
    """trials, expected: the answer's and the solution's, for each input.

    failures: where the answer keeps to no convention or, if it mixes them, not to the solution's.
    """

    def __init__(self, task: "Task", function: Function) -> None:
        self.task, self.function = task, function
        self.trials: list[Trial] = []
        for case in task.inputs:
            spent = sum(one.seconds for one in self.trials[1:])  # the first may import a library
            self.trials.append(run(function, case, replace(watch.FOR_FUNCTIONS, spent=spent)))
            if self.runaway:
                break
        self._watch_on_variants = watch.for_experiments(max(t.seconds for t in self.trials))
        # An edit that brings in NaN is no repair, and LAPACK would complain of it on the screen.
        self._is_clean = not any(trial.warning and trial.error is None for trial in self.trials)
        self.indices = range(len(self.trials))
        self._conventions = [task.solution, *task.also_correct]
        self.expected = [reference(task, task.solution, i) for i in self.indices]
        self.failures = self._failures()
        self.passes = [i for i in self.indices if i not in self.failures]

    def _failures(self) -> list[int]:
        misses = [{i for i in self.indices if not self.agrees(f, i)} for f in self._conventions]
        return sorted(set.intersection(*misses) or misses[0]) if all(misses) else []

    @property
    def runaway(self) -> RanAway | None:
        """Why the answer had to be stopped, if it was. No input is tried after that one."""
        error = self.trials[-1].error
        return error if isinstance(error, RanAway) else None

    @property
    def is_stub(self) -> bool:
        returns_nothing = all(t.result is None and t.error is None for t in self.trials)
        is_blank = returns_nothing and source.is_empty(self.function)
        return is_blank or all(trial.is_stub for trial in self.trials)

    @property
    def first(self) -> int:
        """The smallest input that fails."""
        return self.failures[0]

    @property
    def case(self) -> Case:
        return self.task.inputs[self.first]

    @property
    def trial(self) -> Trial:
        return self.trials[self.first]

    def wanted(self, index: int) -> Array:
        numbers = self.expected[index].numbers
        assert numbers is not None
        return numbers

    def agrees(self, function: Function, index: int) -> bool:
        """Whether the answer does what one of the task's own functions does."""
        return self.trials[index].agrees_with(reference(self.task, function, index))

    def is_right(self, trial: Trial, index: int) -> bool:
        return any(trial.agrees_with(reference(self.task, f, index)) for f in self._conventions)

    def acts_like(self, function: Function) -> bool:
        """On every input, and in what it does to its arguments too."""
        return all(
            self.agrees(function, i) and trial.changed == reference(self.task, function, i).changed
            for i, trial in enumerate(self.trials)
        )

    def retry(self, variant: Function, case: Case | None = None) -> Trial:
        """Run a variant of the answer, by default on the smallest input that fails."""
        case = self.case if case is None else case
        return run(variant, case, self._watch_on_variants, stop_at_nan=self._is_clean)

    def is_mended_by(self, variant: Function) -> bool:
        """Whether a variant of the answer is right on every input."""
        conventions = self._conventions
        # Small inputs come first, so that a wild variant is dropped before it can do much.
        small = len(self.task.small_inputs)
        for i in sorted(self.indices, key=lambda i: (i >= small, i not in self.failures)):
            trial = self.retry(variant, self.task.inputs[i])
            conventions = [f for f in conventions if trial.agrees_with(reference(self.task, f, i))]
            if not conventions:
                return False
        return True

    def is_explained_by(self, fits: Callable[[int], bool], where: Iterable[int]) -> bool:
        """Whether it fits all of `where` with a result, and too often to do so by chance."""
        finite = [i for i in where if self.trials[i].is_finite]
        if self.task.is_choice or self.first not in finite or not all(map(fits, finite)):
            return False
        results = (self.trials[i].numbers for i in self.failures if i in finite)
        return len({r.tobytes() for r in results if r is not None and r.any()}) >= 3
