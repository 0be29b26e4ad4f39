"""What each kind of step in the capstone asks of a model."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from helpers._kit.checker import Array, Step
from helpers._kit.checker.finding import Finding
from helpers._kit.checker.model import Fit, Split
from helpers._kit.checker.notes import Verdict
from helpers._kit.checker.scores import Coverage, standing
from helpers._lessons.lesson15 import sales
from helpers._lessons.lesson15.diagnoses import DIAGNOSES
from helpers._lessons.lesson15.first_look import FIRST_LOOK, is_the_same_model
from helpers._lessons.lesson15.honesty import leak_in

# The RMSLE over the folds, and on 2010. Fitting them for each verdict would take a minute,
# so they are kept here, and the tests derive them from the lesson's worked answer.
REFERENCES = {
    "living area alone": (0.280, 0.321),
    "six features": (0.204, 0.223),
    "six features, with logs": (0.184, 0.206),
    "lesson 09's XGBoost": (0.134, 0.176),
    "all columns, target encoding": (0.135, 0.158),
    "all columns, one-hot": (0.125, 0.151),
    "default XGBoost": (0.129, 0.148),
    "tuned XGBoost": (0.112, 0.148),
}
_QUARTERS = ["cheapest", "second cheapest", "second most expensive", "most expensive"]
_NO_BETTER_THAN_THE_MEAN = 0.39


@dataclass(frozen=True, kw_only=True, eq=False)
class _OnTheFolds(Step):
    target = sales.TARGET
    diagnoses = DIAGNOSES

    goal: float

    def splits(self) -> list[Split]:
        return sales.folds()

    def grade(self, fits: Sequence[Fit]) -> Verdict:
        leak = leak_in(fits)
        return leak.verdict() if leak else self._against_the_goal(fits)

    @abstractmethod
    def _against_the_goal(self, fits: Sequence[Fit]) -> Verdict: ...


class Score(_OnTheFolds):
    """goal: the RMSLE to reach."""

    def _against_the_goal(self, fits: Sequence[Fit]) -> Verdict:
        score = sales.rmsle(fits)
        prose = f"Its cross-validated RMSLE is {score:.3f}, and the goal is {self.goal:.3f}."
        board = _standing({"yours": score}, on_2010=False)
        if round(score, 3) <= self.goal:
            return Verdict("correct", f"{prose} {self.explanation}", board)
        advice = "The model runs, but its error is still too high. There are hints below."
        if score > _NO_BETTER_THAN_THE_MEAN:
            advice = (
                "That is no better than one price for every house. Is each row of features fitted "
                "to its own price, and is `new` prepared just as `train` is?"
            )
        return Verdict("incorrect", f"{prose} {advice}", board, "short_of_the_mark")


class Intervals(_OnTheFolds):
    """goal: the most that high ÷ low may be, in the median."""

    ends = 2

    def _against_the_goal(self, fits: Sequence[Fit]) -> Verdict:
        prices, (low, high) = sales.pooled(fits)
        if (low > high).any():
            advice = (
                "For some houses, `low` is above `high`. Return `low` first. If you divide and "
                "multiply by a factor, it must be above 1, so use `np.exp` of the margin in logs."
            )
            return Verdict("incorrect", advice, mistake="ends_swapped")
        coverage, width = Coverage.of(prices, low, high), np.median(high / low.clip(min=1))
        evidence = (
            f"  coverage  {coverage.overall:.0%} of all houses\n"
            f"by quarter  {coverage.by_quarter}, cheapest first\n"
            f"high ÷ low  {width:.2f} (median)"
        )
        finding = _without_width(width) or coverage.off_target() or _uneven(coverage, high - low)
        if finding := finding or self._too_broad(width):
            return finding._replace(evidence=evidence).verdict()
        return Verdict("correct", self.explanation, evidence)

    def _too_broad(self, width: float) -> Finding | None:
        if round(width, 2) > self.goal:
            return Finding(
                "short_of_the_mark",
                "The intervals cover enough sales, but they are too wide to be useful. The goal "
                f"for high ÷ low is {self.goal} or less.",
                fix="A better model has smaller errors, so use your model of step 4 or 5.",
            )
        return None


def _without_width(width: float) -> Finding | None:
    if width < 1.001:
        return Finding(
            "margin_in_logs",
            "The intervals have almost no width.",
            fix="A margin in logs cannot be added to dollars. Divide and multiply by its `np.exp`.",
        )
    return None


def _uneven(coverage: Coverage, widths: Array) -> Finding | None:
    finding = coverage.uneven(_QUARTERS)
    is_one_amount = np.quantile(widths, 0.9) < 1.3 * np.quantile(widths, 0.1)
    if finding and is_one_amount and _QUARTERS[coverage.weakest] == "most expensive":
        fix = (
            "Expensive houses have larger errors in dollars, so make the margin a factor, as in "
            "lesson 14."
        )
        return finding._replace(fix=fix)
    return finding


@dataclass(frozen=True, kw_only=True, eq=False)
class LastYear(_OnTheFolds):
    """goal: the RMSLE to beat on 2010, which is opened last, so that no bug uses up the one look.

    ready: the RMSLE to reach over the folds first. A weaker model would waste that look.
    """

    ready: float

    def _against_the_goal(self, fits: Sequence[Fit]) -> Verdict:
        on_folds = sales.rmsle(fits)
        if round(on_folds, 3) > self.ready:
            advice = (
                f"The test set has not been used. This model's cross-validated RMSLE is "
                f"{on_folds:.3f}, which falls short of step 4's goal. Bring it down to "
                f"{self.ready:.3f} first."
            )
            board = _standing({"yours": on_folds}, on_2010=False)
            return Verdict("incorrect", advice, board, "not_ready")
        final = replace(fits[0], split=sales.last_year())
        if finding := self.diagnose([final]) or leak_in([final]):
            return finding.verdict()
        first = FIRST_LOOK.or_keep(final.predictions[0])
        score = first_score = sales.error(final.split.truth, first)
        yours, warning = {"yours": score}, ""
        if not is_the_same_model(first, final):
            score = sales.rmsle([final])
            yours = {"your first": first_score, "your latest": score}
            warning = (
                "\nBut you have used the test set before, with another model. A model chosen after "
                "that tends to look better than it is, so the score to report is the first: "
                f"{first_score:.3f}."
            )
        prose = f"On 2010 its RMSLE is {score:.3f}, against {on_folds:.3f} in cross-validation."
        board = _standing(yours, on_2010=True)
        if round(score, 3) < self.goal:
            return Verdict("correct", f"{prose} {self.explanation}{warning}", board)
        advice = (
            f"That does not beat lesson 09's XGBoost, at {self.goal:.3f}. The worked answer "
            "below shows a model that does, but the score to report is still your first."
        )
        return Verdict("incorrect", f"{prose} {advice}{warning}", board, "short_of_the_mark")


def _standing(yours: dict[str, float], *, on_2010: bool) -> str:
    references = {name: scores[on_2010] for name, scores in REFERENCES.items()}
    heading = "RMSLE on 2010" if on_2010 else "RMSLE over five folds of 2006 to 2009"
    return standing(heading, references, yours, digits=3)
