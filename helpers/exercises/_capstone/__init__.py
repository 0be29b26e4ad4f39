"""Judge a step of the capstone by its score on real sales, however the model works."""

import numpy as np

from helpers.exercises import _code, _evidence
from helpers.exercises._capstone import sales
from helpers.exercises._capstone.failures import Failure, middle, prices_in
from helpers.exercises._capstone.honesty import require_honest
from helpers.exercises._exercise import Array, Function, Step
from helpers.exercises._lessons.lesson09 import rmsle
from helpers.exercises._notes import Verdict
from helpers.exercises._trial import Trial

# The RMSLE over the folds, and on 2010. Fitting them for each verdict would take a minute,
# so they are kept here, and the tests derive them from the lesson's worked answer.
REFERENCES = {
    "living area alone": (0.280, 0.321),
    "six features": (0.204, 0.223),
    "six features, with logs": (0.184, 0.206),
    "lesson 09's XGBoost": (0.134, 0.176),
    "all columns, target codes": (0.135, 0.158),
    "all columns, one-hot": (0.125, 0.151),
    "default XGBoost": (0.129, 0.148),
    "tuned XGBoost": (0.112, 0.148),
}
_COVERAGE, _LEAST_IN_A_QUARTER = (0.88, 0.93), 0.82
_NO_BETTER_THAN_THE_MEAN = 0.39
_READY_FOR_2010 = 0.14  # over the folds. A weaker model would waste the one look.
_looks_at_2010: list[str] = []  # the different scores that this kernel has shown


def judge_step(step: Step, answer: object) -> Verdict | None:
    """None if the answer is still the stub."""
    model = sales.as_function(answer) if hasattr(answer, "fit") else answer
    if not callable(model):
        advice = (
            "Pass a function of `train` and `new`, without calling it, or a scikit-learn model."
        )
        return Verdict("incorrect", advice, mistake="not_a_function")
    first = sales.folds()[0].tried_by(model)
    if first.is_stub or (first.result is None and _code.is_empty(model)):
        return None
    try:
        ends = _held_out(model, first, ends=2 if step.judged_on == "ranges" else 1)
        score = float(rmsle(sales.fold_prices(), middle(ends)))
        require_honest(model, sales.folds()[0], first, score)
        if step.judged_on == "ranges":
            prose, evidence = _judge_ranges(step, *ends)
        elif step.judged_on == "2010":  # only now, so that no slip uses up the one look
            prose, evidence = _judge_2010(step, model, score)
        else:
            prose, evidence = _judge_score(step, score)
    except Failure as failure:
        evidence = _evidence.with_remarks(failure.evidence, first)
        return Verdict("incorrect", failure.advice, evidence, failure.mistake)
    return Verdict("correct", prose, _evidence.with_remarks(evidence, first))


def _held_out(model: Function, first: Trial, ends: int) -> Array:
    return np.hstack(
        [
            prices_in(split.tried_by(model) if fold else first, model, split, ends)
            for fold, split in enumerate(sales.folds())
        ]
    )


def _judge_score(step: Step, score: float) -> tuple[str, str]:
    prose = f"Its cross-validated RMSLE is {score:.3f}, and the mark is {step.mark:.3f}."
    standing = _standing(score, on_2010=False)
    if round(score, 3) > step.mark:
        advice = "It runs, but is not there yet. There are hints below."
        if score > _NO_BETTER_THAN_THE_MEAN:
            advice = (
                "That is no better than one price for every house. Is each row of features fitted "
                "to its own price, and is `new` prepared just as `train` is?"
            )
        raise Failure("short_of_the_mark", f"{prose} {advice}", standing)
    return f"{prose} {step.explanation}", standing


def _judge_2010(step: Step, model: Function, promised: float) -> tuple[str, str]:
    if round(promised, 3) > _READY_FOR_2010:
        advice = (
            f"2010 stays shut for now. Over the folds this model scores {promised:.3f}, so it is "
            f"unlikely to win. Bring that down to {_READY_FOR_2010:.3f} first."
        )
        raise Failure("not_ready", advice, _standing(promised, on_2010=False))
    split = sales.last_year()
    [guesses] = prices_in(split.tried_by(model), model, split, ends=1)
    score = float(rmsle(split.prices, guesses))
    if (shown := f"{score:.3f}") not in _looks_at_2010:
        _looks_at_2010.append(shown)
    prose = f"On 2010 its RMSLE is {shown}, after {promised:.3f} in cross-validation."
    if shown != _looks_at_2010[0]:
        prose += (
            f" But 2010 was opened before, and gave {_looks_at_2010[0]}. A model that is chosen "
            "after that look is flattered, so report both scores."
        )
    standing = _standing(score, on_2010=True)
    if round(score, 3) >= step.mark:
        advice = (
            f"That does not beat lesson 09's XGBoost, at {step.mark:.3f}. It is still the score "
            "to report. The worked answer below shows a model that does."
        )
        raise Failure("short_of_the_mark", f"{prose} {advice}", standing)
    return f"{prose} {step.explanation}", standing


def _standing(score: float, *, on_2010: bool) -> str:
    rows = [(scores[on_2010], f"  {name}") for name, scores in REFERENCES.items()]
    rows = sorted([*rows, (round(score, 3), "► yours")], key=lambda row: -row[0])
    heading = "RMSLE on 2010" if on_2010 else "RMSLE over five folds of 2006 to 2009"
    return "\n".join([heading, *(f"{value:.3f} {name}" for value, name in rows)])


def _judge_ranges(step: Step, low: Array, high: Array) -> tuple[str, str]:
    if (low > high).any():
        advice = (
            "Some ranges end below their start. Return `low` first, and if you divide by a "
            "factor, it must be above 1: `np.exp` of the margin in logs."
        )
        raise Failure("ends_swapped", advice)
    prices = sales.fold_prices()
    inside = (low <= prices) & (prices <= high)
    quarters = [inside[rows].mean() for rows in np.array_split(np.argsort(low + high), 4)]
    covered, width = round(inside.mean(), 2), np.median(high / low.clip(min=1))
    evidence = (
        f"      all houses  {covered:.0%} in range\n"
        f"cheapest to dear  {', '.join(f'{share:.0%}' for share in quarters)}\n"
        f"      high ÷ low  {width:.2f} for the middle house"
    )
    if width < 1.001:
        advice = (
            "The ranges have almost no width. A margin in logs cannot be added to dollars: divide "
            "and multiply by its `np.exp`."
        )
        raise Failure("margin_in_logs", advice, evidence)
    if covered < _COVERAGE[0]:
        advice = (
            "The ranges are too narrow for 90%. Misses on the rows of the fit are smaller than on "
            "new ones, so take the margin from held-out misses, and from their sizes."
        )
        raise Failure("too_narrow", advice, evidence)
    if covered > _COVERAGE[1]:
        advice = "The ranges are wider than 90% needs. Take the 0.9 quantile of the misses' sizes."
        raise Failure("too_wide", advice, evidence)
    if round(min(quarters), 2) < _LEAST_IN_A_QUARTER:
        advice = (
            "The ranges hold on average, but not in every quarter. Dear houses miss by more "
            "dollars, so make the margin a factor, as in lesson 14."
        )
        raise Failure("uneven", advice, evidence)
    if round(width, 2) > step.mark:
        advice = (
            f"The ranges are honest, but the mark for high ÷ low is {step.mark}. A better model "
            "has smaller misses: use that of step 5."
        )
        raise Failure("short_of_the_mark", advice, evidence)
    return step.explanation, evidence
