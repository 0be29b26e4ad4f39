"""Score models on the learner's table, and say what could make those scores mislead."""

import math
from collections.abc import Iterator

import numpy as np
import pandas as pd

from helpers._kit.console import printable
from helpers.scoring._folds import TooFewRows
from helpers.scoring._plan import all_remarks
from helpers.scoring._ranges import FEWEST_MISSES, FEWEST_NEIGHBOURS
from helpers.scoring._remarks import listed
from helpers.scoring._rows import FEWEST_ROWS
from helpers.scoring._validation import Experiment, HeldOut

_NEAR_ZERO = 0.03  # as a share of the error of the plain mean
_FEW_ROWS = 0.01
_MANY_COPIES = 0.1
_NEARLY_AS_GOOD = 1.1
_TOO_MUCH = 0.03  # of a total
_MOST_COLUMN_NOTES = 5


class Comparison:
    """held_out: on the experiment's folds. forward: on later rows, if there is a calendar."""

    def __init__(self, experiment: Experiment, models: list[str]) -> None:
        self.experiment = experiment
        self.held_out = experiment.held_out(models, experiment.folds)
        self.forward: HeldOut | None = None
        self._why_not_forward = ""
        if experiment.calendar is not None:
            try:
                folds = experiment.forward_folds(experiment.calendar)
                self.forward = experiment.held_out(models, folds)
            except TooFewRows as error:
                self._why_not_forward = str(error)
        self.scores = self.held_out.scores()
        self.scores["typical miss"] = [np.median(abs(self.held_out.misses(m))) for m in models]
        if self.forward:
            self.scores["forward rmse"] = self.forward.scores()["rmse"]
        self.best = self._choose()
        self.notes = [
            *self._on_the_target(),
            *self._on_columns(),
            *self._on_copies(),
            *self._on_the_score(),
            *self._on_the_ranges(),
            *self._on_later_rows(),
        ]

    def print_notes(self) -> None:
        for note in self.notes:
            print(printable(f"Note: {note}"))

    def _choose(self) -> str:
        # With dates, new rows may lie among the training rows or after them, so both scores count.
        errors = self.scores.filter(like="rmse").mean(axis=1)
        if {"linear", "logistic"} <= set(errors.index):
            errors = errors.drop("linear")  # cut off at 0 and 1, it calls some things impossible
        bar = min(_NEARLY_AS_GOOD * errors.min(), errors.get("mean", math.inf))
        nearly_as_good = errors[errors < bar].sort_values(kind="stable").index
        sound = [model for model in nearly_as_good if not self._error_in_total(model)]
        return str(sound[0] if sound else errors.idxmin())

    def _error_in_total(self, model: str) -> float:
        """As a share, or 0 if it hardly shows or if no Poisson regression is there to do better.

        That one's total is right by construction. A line's is too high once it is cut off at zero,
        and that of trees on a long tail is too low.
        """
        poisson = "linear" if self.experiment.settings.log_target else "poisson"
        tested, predictions = self.held_out.tested, self.held_out.predictions
        if poisson not in predictions:
            return 0
        total = predictions[model][tested].sum()
        fair = [self.held_out.y[tested].sum(), predictions[poisson][tested].sum()]
        nearest = np.clip(total, min(fair), max(fair))
        return float(total / nearest - 1) if abs(total - nearest) > _TOO_MUCH * nearest else 0

    def _on_the_target(self) -> Iterator[str]:
        target = self.experiment.target
        low, high = target.limits
        are_usual = low in (-math.inf, 0, 1) and high in (0, math.inf)
        if target.yes is not None:
            yield f"A prediction is the chance, from 0 to 1, that {target.name!r} is {target.yes}."
        elif self.experiment.settings.limits is None and not are_usual:
            yield (
                f"{target.name!r} seems to stay between {low:g} and {high:g}, so the predictions "
                "do too. If it can go further, say how far, as in limits=(0, None)."
            )

    def _on_columns(self) -> list[str]:
        rows, target = self.experiment.rows, self.experiment.target
        columns_by_remark: dict[str, list[str]] = {}
        for name, remark in all_remarks(rows, target, self.experiment.uses).items():
            if remark.advice:
                text = f"{remark.words}{'' if remark.words.endswith('?') else '.'} {remark.advice}"
                columns_by_remark.setdefault(text, []).append(repr(name))
        notes = [f"{listed(names)}: {text}" for text, names in columns_by_remark.items()]
        if len(notes) > _MOST_COLUMN_NOTES:
            return [*notes[-_MOST_COLUMN_NOTES:], "plan_columns has remarks on more columns."]
        return notes

    def _on_copies(self) -> Iterator[str]:
        copies = self.experiment.copies
        repeats = 0 if copies is None else len(copies) - copies.max() - 1
        if repeats >= _MANY_COPIES * len(self.held_out.y):
            yield (
                f"{repeats:,} rows repeat an earlier one. Copies share a "
                "fold, so that no model scores from memory."
            )

    def _on_the_score(self) -> Iterator[str]:
        y, tested = self.experiment.target.values, self.held_out.tested
        if self.scores.at[self.best, "rmse"] < _NEAR_ZERO * y.std():
            yield "The error is near zero. Does a column give the target away?"
        squares = pd.Series(
            self.held_out.misses(self.best) ** 2, self.experiment.rows.index[tested]
        )
        shares = squares.nlargest(math.ceil(_FEW_ROWS * len(tested))).cumsum() / squares.sum()
        is_amount = self.experiment.target.yes is None
        if is_amount and shares.max() > 0.5 and len(tested) >= FEWEST_ROWS:
            count = max((shares <= 0.5).sum() + 1, (squares > squares.sum() / 10).sum())
            count = min(count, len(shares))
            yield (
                f"{shares.iloc[count - 1]:.0%} of the squared error comes from {count:,} row(s): "
                f"{listed(shares.index[:count], 5)}. They sway the scores, so check them for slips."
            )
        lowest = self.scores["rmse"].idxmin()
        error = self._error_in_total(lowest)
        if error:
            size = f"{abs(error):.0%} too {'much' if error > 0 else 'little'}"
            verdict = "" if self.best == lowest else f", so {self.best} counts as the best"
            yield f"The {lowest} model's predictions add up to {size}{verdict}."

    def _on_the_ranges(self) -> Iterator[str]:
        count = len(self.held_out.tested)
        if count < FEWEST_MISSES:
            yield f"{count} tested rows are too few for a 90% range, which takes {FEWEST_MISSES}."
        elif count < FEWEST_NEIGHBOURS:
            yield f"The ranges are rough, since they rest on only {count} tested rows."

    def _on_later_rows(self) -> Iterator[str]:
        calendar = self.experiment.calendar
        if self._why_not_forward:
            yield f"Later rows get no score and no range. {self._why_not_forward}"
        if self.forward:
            errors = self.scores["forward rmse"]
            each = ", ".join(f"{model} {_rounded(error)}" for model, error in errors.items())
            yield (
                f"Trained on earlier rows and tested on the latest fifth of {calendar!r}, the "
                f"forward RMSE is: {each}. Expect that for later rows, "
                "or name a better column as the time."
            )


def _rounded(number: float) -> str:
    return f"{float(f'{number:.3g}'):,.12g}"
