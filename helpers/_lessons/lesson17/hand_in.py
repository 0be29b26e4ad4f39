"""Score a submission on March's rates, which nothing else in the course reads."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from helpers._kit.checker import Array, Exercise
from helpers._kit.checker.exercise import unattempted
from helpers._kit.checker.finding import Finding, first_finding
from helpers._kit.checker.notes import Verdict
from helpers._kit.checker.scores import Coverage, FirstLook, standing
from helpers._lessons.lesson17 import form
from helpers._lessons.lesson17.form import BEST_HONEST, Entry
from helpers.regression import rmse

# The RMSE on March. The tests derive each from the lesson's worked answer.
REFERENCES = {
    "the mean": 5.02,
    "ridge": 4.17,
    "ridge, indicators": 4.14,
    "ridge, indicators, titles": 4.14,
    "ridge, indicators, ranks": 3.96,
    "ridge, indicators, splines": 3.96,
    "XGBoost": 3.89,
}
GOAL = 4.3
SLACK = 0.3  # between claim and score. A claim from a fifth of the loans varies by about 0.1.
FIRST_LOOK = FirstLook(Path("17_first_look.txt"), "your first submission for March")
_QUARTERS = ["lowest", "second lowest", "second highest", "highest"]
_NOT_COUNTED = "This does not count as your first submission."


@cache
def march_rates() -> Array:
    return np.loadtxt(Path(__file__).with_name("march_rates.txt"))


@dataclass(frozen=True, kw_only=True, eq=False)
class HandIn(Exercise):
    """The learner gives rates and intervals for March, and the RMSE that they expect.

    working: the code that is shown as the solution.
    """

    working: str
    needs_notebook: bool = True

    def judge(self, answer: object) -> Verdict:
        if isinstance(answer, dict) and any(part is ... for part in answer.values()):
            return unattempted()
        entry = form.read(answer)
        if isinstance(entry, Finding):
            return _before_opening(entry)
        if finding := _of_other_rows(entry):
            return _before_opening(finding)

        first = _first_look(entry)
        diagnoses = [_too_good, _too_optimistic, _short_of_the_goal, _too_modest, _poor_intervals]
        finding = first_finding(diagnoses, entry)
        verdict = finding.verdict() if finding else Verdict("correct", self.explanation)
        prose = f"You claimed an RMSE of {entry.claimed:.2f}, and March gives {_score(entry):.2f}. "
        prose += verdict.prose
        if verdict and (impossible := np.sum(entry.low < 0)):
            prose += f" But {impossible:,} of your intervals begin below 0%, so clip those."
        yours = {"yours": _score(entry)}
        if first:
            yours = {"your first": _score(first), "your latest": _score(entry)}
            prose += (
                "\nYou have used the test set before, and a model chosen after that tends to look "
                "better than it is. So report your first submission. It claimed "
                f"{first.claimed:.2f} and got {_score(first):.2f}, and its intervals covered "
                f"{_coverage(first).overall:.0%}."
            )
        board = standing("RMSE on March, in percentage points", REFERENCES, yours, digits=2)
        return replace(verdict, prose=prose, evidence=f"{board}\n\n{_details(entry)}")

    def shown_solution(self) -> str:
        return self.working


def _before_opening(finding: Finding) -> Verdict:
    return finding._replace(advice=f"{finding.advice} {_NOT_COUNTED}").verdict()


def _first_look(latest: Entry) -> Entry | None:
    """The first submission that was scored, unless this is the same one."""
    numbers = np.array(np.broadcast_arrays(*latest))
    rates, low, high, claims = first = FIRST_LOOK.or_keep(numbers)
    return None if np.allclose(first, numbers, atol=0.005) else Entry(rates, low, high, claims[0])


def _score(entry: Entry) -> float:
    """As it is shown."""
    return round(rmse(march_rates(), entry.rates), 2)


def _coverage(entry: Entry) -> Coverage:
    return Coverage.of(march_rates(), entry.low, entry.high)


def _details(entry: Entry) -> str:
    coverage = _coverage(entry)
    median_error = np.median(np.abs(entry.rates - march_rates()))
    return (
        f"Your median absolute error is {median_error:.1f} points.\n\n"
        f"  coverage  {coverage.overall:.0%}\n"
        f"by quarter  {coverage.by_quarter}, lowest intervals first\n"
        f"mean width  {np.mean(entry.high - entry.low):.1f} points"
    )


def _of_other_rows(entry: Entry) -> Finding | None:
    """With such a claim, rates that vary should have some bearing on the real ones."""
    could_be_honest = BEST_HONEST <= entry.claimed <= GOAL + SLACK and entry.rates.std() > 1
    if could_be_honest and abs(np.corrcoef(entry.rates, march_rates())[0, 1]) < 0.06:
        advice = (
            "These look like rates, but of other applicants. Keep the order of the rows of "
            "`applications`: sorting, `groupby` and `merge` can all change it."
        )
        return Finding("rows_out_of_order", advice)
    return None


def _too_good(entry: Entry) -> Finding | None:
    if _score(entry) >= BEST_HONEST:
        return None
    advice = (
        "That is far better than any model that we could build from an application. Have March's "
        "rates or grades leaked into your model, perhaps from another copy of the data?"
    )
    return Finding("too_good", advice)


def _too_optimistic(entry: Entry) -> Finding | None:
    if round(_score(entry) - entry.claimed, 2) <= SLACK:
        return None
    if entry.claimed < BEST_HONEST and _score(entry) > GOAL:
        return Finding(
            "leak",
            "Your claim rests on something that March does not have. Most often that is a column "
            "that comes with or after the offer. Otherwise, the model or its target encoder "
            "may have seen the rates of the rows that you scored it on.",
            fix="Use only columns that `applications` came with. Keep every encoder inside the "
            "pipeline, and score on held-out rows.",
        )
    return Finding(
        "flattered",
        "Your claim was too optimistic, by more than random variation explains.",
        fix="Claim the cross-validated RMSE, in percentage points. The usual mistakes are to claim "
        "the training error, to do target encoding outside the folds, to use a column that March "
        "lacks, or to give the MAE in place of the RMSE.",
    )


def _short_of_the_goal(entry: Entry) -> Finding | None:
    if _score(entry) <= GOAL:
        return None
    advice = f"The goal is {GOAL:.2f} or less."
    if abs(bias := np.mean(entry.rates - march_rates())) > 1:
        return Finding(
            "biased",
            f"{advice} Your rates are {abs(bias):.1f} points too {'high' if bias > 0 else 'low'} "
            "on average. Were the loans that you learned from like the others?",
            fix="`dropna` keeps a small and unusual group. Impute, and keep every row.",
        )
    return Finding(
        "short_of_the_mark",
        advice,
        fix="Use more of the columns, with a penalty, and try the quantile transform or splines. "
        "Boosted trees do better here with a smaller learning rate and less depth.",
    )


def _too_modest(entry: Entry) -> Finding | None:
    if round(entry.claimed - _score(entry), 2) <= SLACK:
        return None
    return Finding(
        "too_modest",
        "The model is better than you claim, by more than random variation explains.",
        fix="Claim the cross-validated RMSE of the very model that you submit.",
    )


def _poor_intervals(entry: Entry) -> Finding | None:
    coverage = _coverage(entry)
    return coverage.off_target() or coverage.uneven(_QUARTERS)
