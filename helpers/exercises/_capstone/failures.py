"""Get a model's prices, or name the reason why they cannot be scored."""

from typing import Any

import numpy as np
import pandas as pd

from helpers.exercises import _evidence
from helpers.exercises._capstone import sales
from helpers.exercises._capstone.sales import TARGET, Split
from helpers.exercises._crash import locate
from helpers.exercises._exercise import Array, Function
from helpers.exercises._trial import Trial

_UNSEEN = (
    "Some of the new houses are in a category that `train` lacks, and the model has no answer for "
    'them. Give `OneHotEncoder` the argument `handle_unknown="ignore"`, or give such a house the '
    "overall mean as its code."
)
_OUT_OF_ORDER = (
    "Return the prices in the order of the rows of `new`. Sorting, `groupby` and `merge` can all "
    "change that order."
)


class Failure(Exception):
    def __init__(self, mistake: str, advice: str, evidence: str = "") -> None:
        self.mistake, self.advice, self.evidence = mistake, advice, evidence


def prices_in(trial: Trial, model: Function, split: Split, ends: int) -> Array:
    """A row of prices for each of the `ends`: one for a model, and two for a range."""
    if trial.error is not None:
        raise _crash(trial.error, trial.warning, model, split)
    numbers = _shaped(trial, len(split.new), ends)
    _require_order(trial.result, split)
    _require_finite(numbers, split)
    _require_dollars(middle(numbers), split)
    return numbers


def middle(ends: Array) -> Array:
    """The price that a range is built around, whether by a factor or by an amount."""
    return np.exp(np.log(ends).mean(axis=0)) if ends.min() > 0 else ends.mean(axis=0)


def _crash(error: BaseException, warning: object, model: Function, split: Split) -> Failure:
    crash = None if model.__module__ == sales.__name__ else locate(error)
    evidence = f"line {crash.line_number}  {crash.line}\n" if crash else ""
    evidence += f"{type(error).__name__}: {_evidence.text_of(error)}"

    def works_on(new: pd.DataFrame) -> bool:
        return split._replace(new=new).tried_by(model).error is None

    if "encountered in log" in str(warning):
        advice = (
            "You take the log of a column that holds zeros, as the areas of basements and garages "
            "do. Leave it as it is, or use `np.log1p`."
        )
        return Failure("log_of_zero", advice, evidence)
    if works_on(split.new[~split.unseen().any(axis=1)]):
        return Failure("unseen_category", _UNSEEN, evidence)
    if works_on(split.new.assign(**{TARGET: split.train[TARGET].median()})):
        advice = f"Your model looks for `{TARGET}` in `new`. Only `train` has that column."
        return Failure("price_in_new", advice, evidence)
    if works_on(split.train.drop(columns=TARGET)):
        advice = (
            "Your model can price its own training rows, but no others. If you call `get_dummies` "
            "or fit an encoder on each table, the two get different columns. Fit one encoder on "
            "`train`, for the categorical columns alone, and let it transform both."
        )
        return Failure("columns_differ", advice, evidence)
    return Failure("exception", "Your model stopped at an error.", evidence)


def _shaped(trial: Trial, rows: int, ends: int) -> Array:
    if trial.result is None:
        raise Failure("no_return", "Your function returns nothing. End it with `return`.")
    if trial.numbers is not None:
        for numbers in (np.atleast_2d(trial.numbers), trial.numbers.T):
            if numbers.shape == (ends, rows):
                return numbers
    wanted = "one price" if ends == 1 else "`low, high`: two arrays, each with one price"
    raise Failure(
        "wrong_type" if trial.numbers is None else "wrong_shape",
        f"Return {wanted} for each of the {rows} rows of `new`.",
        f"yours  {_evidence.describe(trial.result)}",
    )


def _require_order(result: Any, split: Split) -> None:
    for part in result if isinstance(result, tuple | list) else [result]:
        if not isinstance(part, pd.Series | pd.DataFrame) or part.index.equals(split.new.index):
            continue
        if set(part.index) == set(split.new.index):
            raise Failure("rows_out_of_order", f"The rows have been reordered. {_OUT_OF_ORDER}")


def _require_finite(numbers: Array, split: Split) -> None:
    gaps = ~np.isfinite(numbers).all(axis=0)
    if not gaps.any():
        return
    evidence = f"{gaps.sum()} of the {len(split.new)} houses got NaN or infinity."
    unseen = split.unseen()[gaps]
    if unseen.any(axis=1).all() and not np.isinf(numbers).any():
        column = unseen.sum().idxmax()
        level = split.new[column][gaps][unseen[column]].iloc[0]
        raise Failure("unseen_category", _UNSEEN, f"{evidence} One has {column} = {level!r}.")
    advice = (
        "Some prices are not numbers. Is `new` logged and scaled just as `train` is? Other "
        "causes are `np.exp` of a price that is in dollars already, the log of 0, and two Series "
        "whose index labels do not match."
    )
    raise Failure("not_finite", advice, evidence)


def _require_dollars(guesses: Array, split: Split) -> None:
    typical, wanted = np.median(guesses), np.median(split.prices)
    evidence = f"Your middle price is {typical:,.4g}, and the real one is {wanted:,.0f}."
    if any(abs(typical - log(wanted)) < 0.5 for log in (np.log, np.log10, np.log2)):
        advice = "Those are log prices. Turn them back into dollars: `np.exp` undoes `np.log`."
        raise Failure("log_not_turned_back", advice, evidence)
    if not wanted / 2 < typical < 2 * wanted:
        advice = (
            "Those are not prices in dollars. Prepare `new` exactly as you prepare `train`, and "
            "undo whatever you did to the target."
        )
        raise Failure("wrong_units", advice, evidence)
    if guesses.min() <= 0:
        advice = (
            "A straight line in dollars can go below 0, where a price has no log and so no score. "
            "Fit the log of the price, or put a floor under the predictions with `np.maximum`."
        )
        raise Failure("not_positive", advice, f"Your lowest price is {guesses.min():,.0f}.")
    # As varied as real prices, and yet unrelated to them.
    logs, real = np.log(guesses), np.log(split.prices)
    if logs.std() > real.std() / 2 and abs(np.corrcoef(logs, real)[0, 1]) < 0.2:
        advice = f"These look like prices, but of other houses. {_OUT_OF_ORDER}"
        raise Failure("rows_out_of_order", advice)
