"""Get a model's prices, or name the reason why they cannot be scored."""

from typing import Any

import numpy as np
import pandas as pd

from helpers.exercises import _evidence
from helpers.exercises._capstone import sales
from helpers.exercises._capstone.sales import TARGET, Split
from helpers.exercises._crash import locate
from helpers.exercises._exercise import Array, Function
from helpers.exercises._numbers import close
from helpers.exercises._trial import Trial

# Tuned trees reach about 0.12, and most of that is noise.
TOO_GOOD = 0.10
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
        raise _crash(trial.error, model, split)
    numbers = _shaped(trial, len(split.new), ends)
    _require_order(trial.result, split)
    _require_finite(numbers, split)
    _require_dollars(numbers.mean(axis=0), split)
    return numbers


def _crash(error: BaseException, model: Function, split: Split) -> Failure:
    crash = None if model.__module__ == sales.__name__ else locate(error)
    evidence = f"line {crash.line_number}  {crash.line}\n" if crash else ""
    evidence += f"{type(error).__name__}: {_evidence.text_of(error)}"

    def works_on(new: pd.DataFrame) -> bool:
        return split._replace(new=new).tried_by(model).error is None

    if works_on(split.new[~split.unseen().any(axis=1)]):
        return Failure("unseen_category", _UNSEEN, evidence)
    if works_on(split.new.assign(**{TARGET: split.train[TARGET].median()})):
        advice = f"Your model looks for `{TARGET}` in `new`. Only `train` has that column."
        return Failure("price_in_new", advice, evidence)
    if works_on(split.train.drop(columns=TARGET)):
        advice = (
            "Your model can price its own training rows, but no others. If you call `get_dummies` "
            "or fit an encoder on each table, the two get different columns. Fit one encoder on "
            "`train`, and let it transform both."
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
        f"Return {wanted} for each of the {rows} rows of `new`. Leave no row out.",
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
    if unseen.any(axis=1).all():
        column = unseen.sum().idxmax()
        level = split.new[column][gaps][unseen[column]].iloc[0]
        raise Failure("unseen_category", _UNSEEN, f"{evidence} One has {column} = {level!r}.")
    advice = (
        "Some prices are not numbers. The usual causes are `np.exp` of a price that is in dollars "
        "already, the log of 0, and two Series whose index labels do not match."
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


def require_honest(model: Function, split: Split, trial: Trial, score: float) -> None:
    """Refuse a model that learns from anything but `train`. trial: what it did on `split`."""
    if score < TOO_GOOD:
        raise Failure(
            "too_good",
            f"An RMSLE of {score:.3f} is too good to be true: tuned trees reach about 0.12. The "
            "model has seen the prices that it is tested on. Fit everything inside the function, "
            "and on `train` alone.",
        )
    assert trial.numbers is not None
    dearer = split.train.assign(**{TARGET: 2 * split.train[TARGET]})
    doubled = split._replace(train=dearer).tried_by(model).numbers
    if doubled is not None and np.median(doubled) < 1.2 * np.median(trial.numbers):
        raise Failure(
            "train_ignored",
            "When every price in `train` is doubled, your prices do not follow. So they were "
            "learned elsewhere, from rows that include those being priced. Fit on `train`.",
        )
    if name := _outside_prices(model, split, trial):
        raise Failure(
            "outside_prices",
            f"Your model uses the prices in the notebook's `{name}`, which include those that it "
            "is tested on. Learn codes and weights from `train` alone.",
        )


def _outside_prices(model: Function, split: Split, trial: Trial) -> str | None:
    """The name of a table whose prices the model cannot do without."""
    notebook = getattr(model, "__globals__", {})
    blanked = {
        name: value * np.nan if isinstance(value, pd.Series) else value.assign(**{TARGET: np.nan})
        for name, value in notebook.items()
        if (isinstance(value, pd.DataFrame) and TARGET in value)
        or (isinstance(value, pd.Series) and value.name == TARGET and value.dtype.kind in "if")
    }

    def differs_with(values: dict[str, Any]) -> bool:
        # In the notebook's own names, so that the functions which the model calls see them too.
        originals = {name: notebook[name] for name in values}
        notebook.update(values)
        try:
            return not close(split.tried_by(model).numbers, trial.numbers)
        finally:
            notebook.update(originals)

    # A model with unseeded randomness differs every time, which shows nothing.
    if not blanked or not differs_with(blanked) or differs_with({}):
        return None
    return next((name for name in blanked if differs_with({name: blanked[name]})), None)
