"""Why a model's prices cannot be scored."""

import difflib
import re
from typing import TYPE_CHECKING

import numpy as np

from helpers._kit.checker.crash import locate
from helpers._kit.checker.evidence import describe, text_of
from helpers._kit.checker.finding import Finding
from helpers._kit.checker.model import Estimator, Fit
from helpers._kit.checker.watch import RanAway
from helpers._lessons.lesson15.sales import TARGET, middle

if TYPE_CHECKING:
    from pandas import DataFrame

_UNSEEN = (
    "Some of the new houses are in a category that `train` lacks, and the model has no answer for "
    'them. Give `OneHotEncoder` the argument `handle_unknown="ignore"`, or give such a house the '
    "overall mean as its encoded value."
)
_WHERE_TO_MAKE_IT = (
    "Make the column inside your function or pipeline, for both tables. For a target encoding, "
    "take the means from `train`, and `map` them onto `train` and onto `new`."
)
_OUT_OF_ORDER = (
    "Return the prices in the order of the rows of `new`. Sorting, `groupby` and `merge` can all "
    "change that order."
)


def crashed(fit: Fit) -> Finding | None:
    error, split = fit.trial.error, fit.split
    if error is None:
        return None
    crash = None if isinstance(fit.model, Estimator) else locate(error)
    evidence = f"line {crash.line_number}  {crash.line}\n" if crash else ""
    if isinstance(error, RanAway):
        return error.finding._replace(evidence=evidence.rstrip())
    evidence += f"{type(error).__name__}: {text_of(error)}"

    def works_on(new: "DataFrame") -> bool:
        return fit.given(new=new).trial.error is None

    if "encountered in log" in str(fit.trial.warning):
        advice = (
            "You take the log of a column that holds zeros, as the areas of basements and garages "
            "do. Leave it as it is, or use `np.log1p`."
        )
        return Finding("log_of_zero", advice, evidence)
    if works_on(split.new[~split.unseen().any(axis=1)]):
        return Finding("unseen_category", _UNSEEN, evidence)
    if works_on(split.new.assign(**{TARGET: split.train[TARGET].median()})):
        advice = f"Your model looks for `{TARGET}` in `new`. Only `train` has that column."
        return Finding("price_in_new", advice, evidence)
    if works_on(split.train.drop(columns=TARGET)):
        advice = (
            "Your model can price its own training rows, but no others. If you call `get_dummies` "
            "or fit an encoder on each table, the two get different columns. Fit one encoder on "
            "`train`, for the categorical columns alone, and let it transform both."
        )
        return Finding("columns_differ", advice, evidence)
    if finding := _column_missing(fit):
        return finding._replace(evidence=evidence)
    return Finding("exception", "Your model stopped at an error.", evidence)


def _column_missing(fit: Fit) -> Finding | None:
    """The error names a column, and goes away when the tables are given one of that name."""
    error, (train, new, _) = fit.trial.error, fit.split
    words = f"{text_of(error)} {text_of(error and error.__cause__)}"
    missing = [name for name in re.findall(r"'([\w -]+)'", words) if name not in train]
    added = dict.fromkeys(missing, 1.0)

    def goes_away(**tables: "DataFrame") -> bool:
        return text_of(fit.given(**tables).trial.error) != text_of(error)

    if not missing or not goes_away(train=train.assign(**added), new=new.assign(**added)):
        return None
    name = missing[0]
    if goes_away(new=new.assign(**added)):
        advice = f"Your model makes the column `{name}` for `train`, but not for `new`."
        return Finding("column_missing", f"{advice} {_WHERE_TO_MAKE_IT}")
    if near := difflib.get_close_matches(name, list(train), cutoff=0.8):
        guess = f"Did you mean `{near[0]}`? If not, note that the"
    else:
        guess = "The"
    return Finding(
        "column_missing",
        f"There is no column `{name}`. {guess} checker gives your model fresh tables, with only "
        "the columns that `past` came with, so one that you have added to `past` is not there. "
        "A column made from all of `past`'s prices would also leak, since each house's own price "
        f"would go into it. {_WHERE_TO_MAKE_IT}",
    )


def misshapen(fit: Fit) -> Finding | None:
    if fit.trial.result is None:
        return Finding("no_return", "Your function returns nothing. End it with `return`.")
    if fit.predictions.size:
        return None
    wanted = "one price" if fit.ends == 1 else "`low, high`: two arrays, each with one price"
    return Finding(
        "wrong_type" if fit.trial.numbers is None else "wrong_shape",
        f"Return {wanted} for each of the {len(fit.split.new)} rows of `new`.",
        f"yours  {describe(fit.trial.result)}",
    )


def reordered(fit: Fit) -> Finding | None:
    result, rows = fit.trial.result, fit.split.new.index
    for part in result if isinstance(result, tuple | list) else [result]:
        has_labels = hasattr(part, "iloc")
        if has_labels and not part.index.equals(rows) and set(part.index) == set(rows):
            return Finding("rows_out_of_order", f"The rows have been reordered. {_OUT_OF_ORDER}")
    return None


def not_finite(fit: Fit) -> Finding | None:
    numbers, split = fit.predictions, fit.split
    is_bad = ~np.isfinite(numbers).all(axis=0)
    if not is_bad.any():
        return None
    evidence = f"{is_bad.sum()} of the {len(split.new)} houses got NaN or infinity."
    unseen = split.unseen()[is_bad]
    if unseen.any(axis=1).all() and not np.isinf(numbers).any():
        column = unseen.sum().idxmax()
        level = split.new[column][is_bad][unseen[column]].iloc[0]
        return Finding("unseen_category", _UNSEEN, f"{evidence} One has {column} = {level!r}.")
    advice = (
        "Some of your prices are NaN or infinite. Do you take the same logs and use the same "
        "scaling for `new` as for `train`? Other causes are `np.exp` of a price that is already in "
        "dollars, the log of 0, and two Series whose index labels do not match."
    )
    return Finding("not_finite", advice, evidence)


def implausible(fit: Fit) -> Finding | None:
    predicted, prices = middle(fit.predictions), fit.split.truth
    median, wanted = np.median(predicted), np.median(prices)
    evidence = f"Your median price is {median:,.4g}, and the real one is {wanted:,.0f}."
    if any(abs(median - log(wanted)) < 0.5 for log in (np.log, np.log10, np.log2)):
        advice = "Those are log prices. Turn them back into dollars: `np.exp` undoes `np.log`."
        return Finding("log_not_turned_back", advice, evidence)
    if not wanted / 2 < median < 2 * wanted:
        advice = (
            "Those are not prices in dollars. Prepare `new` exactly as you prepare `train`, and "
            "undo whatever you did to the target."
        )
        return Finding("wrong_units", advice, evidence)
    if predicted.min() <= 0:
        advice = (
            "Some of your prices are 0 or below. They have no log, so the RMSLE cannot be worked "
            "out. Fit the log of the price, or put a floor under the predictions with `np.maximum`."
        )
        return Finding("not_positive", advice, f"Your lowest price is {predicted.min():,.0f}.")
    # As varied as real prices, and yet unrelated to them.
    logs, real = np.log(predicted), np.log(prices)
    if logs.std() > real.std() / 2 and abs(np.corrcoef(logs, real)[0, 1]) < 0.2:
        advice = f"These look like prices, but of other houses. {_OUT_OF_ORDER}"
        return Finding("rows_out_of_order", advice)
    return None


DIAGNOSES = [crashed, misshapen, reordered, not_finite, implausible]
