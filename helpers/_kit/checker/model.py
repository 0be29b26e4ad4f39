"""The exercise whose answer is a model of a table, judged by what it predicts for other rows."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

import numpy as np

from helpers._kit.checker import evidence, source
from helpers._kit.checker.exercise import Exercise, unattempted
from helpers._kit.checker.finding import Finding, first_finding
from helpers._kit.checker.notes import Verdict
from helpers._kit.checker.screen import counting_fits
from helpers._kit.checker.trial import Trial, run
from helpers._kit.checker.values import Array, Function
from helpers._kit.checker.watch import Watch

if TYPE_CHECKING:
    from pandas import DataFrame

FOR_MODELS = Watch(seconds=300, seconds_in_a_while=20, most_items=50_000_000)
NO_DISTANCE = 1e-6  # between two fits: as much as rounding explains


class Split(NamedTuple):
    """new: the rows to predict, without their `truth`."""

    train: "DataFrame"
    new: "DataFrame"
    truth: Array

    def unseen(self) -> "DataFrame":
        """For each text column of `new`, whether its value is missing from `train`."""
        words = self.new.select_dtypes(exclude="number")
        return words.apply(lambda column: ~column.isin(self.train[column.name]))


@dataclass(frozen=True)
class Fit:
    """One model on one split. ends: the numbers that it owes for each row, two for an interval.

    announce: is called before the model is fitted, which may take long.
    """

    model: Function
    split: Split
    ends: int
    announce: Callable[[], None]

    @cached_property
    def trial(self) -> Trial:
        self.announce()
        return run(self.model, (self.split.train, self.split.new), FOR_MODELS)

    def given(self, **tables: "DataFrame") -> "Fit":
        """The same model afresh, with another `train` or `new` if one is given."""
        return replace(self, split=self.split._replace(**tables))

    def distance_from(self, other: "Fit") -> float:
        """The mean, as a share of the other's predictions. It is infinite if this one failed."""
        if not self.predictions.size:
            return np.inf
        return float(np.abs(self.predictions / other.predictions - 1).mean())

    @cached_property
    def noise(self) -> float:
        """The distance from a second fit. It is 0 unless the model has a generator of its own."""
        return self.given().distance_from(self)

    @property
    def has_prices(self) -> bool:
        numbers = self.predictions
        return bool(numbers.size and np.isfinite(numbers).all() and numbers.mean(axis=0).min() > 0)

    @property
    def predictions(self) -> Array:
        """A row for each end. It is empty if the result has no such shape."""
        numbers, shape = self.trial.numbers, (self.ends, len(self.split.new))
        layouts = [] if numbers is None else [np.atleast_2d(numbers), numbers.T]
        return next((layout for layout in layouts if layout.shape == shape), np.empty(0))


@dataclass(frozen=True, kw_only=True, eq=False)
class Step(Exercise):
    """The learner builds a model in any way. A lesson's subclass says on what, and what passes.

    working: the code that is shown as the solution. It sets the step's name.
    diagnoses: why one fit cannot be scored. Each may count on those before it finding nothing.
    """

    target: ClassVar[str]
    diagnoses: ClassVar[Sequence[Callable[[Fit], Finding | None]]]
    ends: ClassVar[int] = 1

    working: str
    needs_notebook: bool = True

    @abstractmethod
    def splits(self) -> Sequence[Split]: ...

    @abstractmethod
    def grade(self, fits: Sequence[Fit]) -> Verdict:
        """The verdict on a model in which the diagnoses found nothing, on any split."""

    def judge(self, answer: object) -> Verdict:
        model = as_function(answer, self.target)
        if not callable(model):
            advice = (
                "Pass a function of `train` and `new`, without calling it, or a scikit-learn model."
            )
            return Verdict("incorrect", advice, mistake="not_a_function")
        is_empty = source.is_empty(model)
        with counting_fits(quietly=is_empty) as announce:
            fits = [Fit(model, split, self.ends, announce) for split in self.splits()]
            first = fits[0].trial
            if first.is_stub or (first.result is None and is_empty):
                return unattempted()
            finding = self.diagnose(fits)
            verdict = finding.verdict() if finding else self.grade(fits)
        return replace(verdict, evidence=evidence.with_remarks(verdict.evidence, first))

    def diagnose(self, fits: Sequence[Fit]) -> Finding | None:
        """A fit is made only when it is looked at, so a fault spares the fits after it."""
        return next(filter(None, (first_finding(self.diagnoses, fit) for fit in fits)), None)

    def shown_solution(self) -> str:
        return self.working


def as_function(answer: Any, target: str) -> Any:
    return Estimator(answer, target) if hasattr(answer, "fit") else answer


@dataclass(frozen=True)
class Estimator:
    """A scikit-learn model, called as a learner's function is. Its own fit stays as it is."""

    model: Any
    target: str

    def __call__(self, train: "DataFrame", new: "DataFrame") -> Any:
        from sklearn.base import clone  # the web site loads this module, and has only NumPy

        facts = train.drop(columns=self.target)
        return clone(self.model).fit(facts, train[self.target]).predict(new)
