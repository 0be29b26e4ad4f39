"""Read a submission, and name the mistakes that show without March's rates."""

from typing import Any, NamedTuple

import numpy as np

from helpers._kit.checker import Array
from helpers._kit.checker.evidence import describe
from helpers._kit.checker.finding import Finding, first_finding
from helpers._kit.checker.values import as_numbers

APPLICATIONS, LOANS = 3617, 6383
LOWEST, HIGHEST = 5.31, 30.79  # the rates of January and February
BEST_HONEST = 3.5  # an RMSE. Carefully tuned trees reach about 3.8.
_COLUMNS = ["rates", "low", "high"]
_KEYS = [*_COLUMNS, "claimed"]
_LARGEST_RMSE = 8  # the mean scores 5, and a good model's squared error is 15


class Entry(NamedTuple):
    rates: Array
    low: Array
    high: Array
    claimed: float


def read(answer: Any) -> Entry | Finding:
    if not hasattr(answer, "keys") or any(key not in answer for key in _KEYS):
        keys = ", ".join(f'`"{key}"`' for key in _KEYS)
        yours = [*answer] if isinstance(answer, dict) else describe(answer)
        return Finding("wrong_type", f"Submit a dict with the keys {keys}.", f"yours  {yours}")
    for key in _COLUMNS:
        if finding := _not_a_column(key, answer[key]):
            return finding
    claims = as_numbers(answer["claimed"])
    if claims is None or len(np.unique(claims)) != 1:  # a data frame repeats it in every row
        advice = '`"claimed"` must be one number: the RMSE that you expect on March.'
        return Finding("wrong_claim", advice, f"yours  {describe(answer['claimed'])}")
    rates, low, high = (np.asarray(answer[key], dtype=float).ravel() for key in _COLUMNS)
    entry = Entry(rates, low, high, claims.flat[0])
    diagnoses = [_not_rates, _wild, _below_zero, _not_intervals, _not_an_rmse]
    return first_finding(diagnoses, entry) or entry


def _not_a_column(key: str, column: Any) -> Finding | None:
    numbers = as_numbers(column)
    if numbers is None or numbers.shape not in [(APPLICATIONS,), (APPLICATIONS, 1)]:
        advice = f'`"{key}"` must hold one number for each of the {APPLICATIONS:,} applications.'
        rows = len(numbers) if numbers is not None and numbers.ndim else 0
        if rows == LOANS:
            advice += " These are for the rows of `loans`."
        elif 1 < rows < APPLICATIONS:
            advice += " Did you drop those with missing values? They need a prediction too."
        return Finding("wrong_shape", advice, f"yours  {describe(column)}")
    if hasattr(column, "iloc") and not column.index.is_monotonic_increasing:
        advice = f'The rows of `"{key}"` are not in the same order as those of `applications`.'
        return Finding("rows_out_of_order", advice, fix="`.sort_index()` puts them back.")
    if not_finite := np.sum(~np.isfinite(numbers)):
        return Finding(
            "not_finite",
            f'`"{key}"` is NaN or infinite for {not_finite:,} of the applications.',
            fix="Impute their missing values with what you learned from `loans`. Note that `map` "
            "gives NaN for a category that it has not seen, such as March. Also, a prediction "
            "below 0 has no log, and one NaN makes a whole quantile NaN, so `np.clip` the "
            "predictions first.",
        )
    return None


def _not_rates(entry: Entry) -> Finding | None:
    median = np.median(entry.rates)
    if LOWEST < median < HIGHEST:
        return None
    evidence = f"Your median rate is {median:.3g}, and that of `loans` is about 12."
    if np.log(LOWEST) < median < np.log(HIGHEST):
        advice = "Those look like logs. Turn them back into rates: `np.exp` undoes `np.log`."
        return Finding("log_not_turned_back", advice, evidence)
    advice = (
        "Those are not rates in percent. Undo whatever you did to the target, and prepare "
        "`applications` exactly as you prepared `loans`."
    )
    return Finding("wrong_units", advice, evidence)


def _wild(entry: Entry) -> Finding | None:
    """A leak gives wild rates too, but is left to meet its score."""
    beyond = entry.rates - entry.rates.clip(LOWEST, HIGHEST)
    if np.mean(beyond**2) < 0.5 or entry.claimed < BEST_HONEST:
        return None
    return Finding(
        "wild_rates",
        f"Your rates run from {entry.rates.min():,.1f} to {entry.rates.max():,.1f}, and those of "
        f"`loans` from {LOWEST} to {HIGHEST}. Such large errors would weigh heavily in your RMSE.",
        fix="An extreme value of a skewed feature gives a linear model an extreme prediction. Use "
        "the quantile transform, or `np.clip` the predictions.",
    )


def _below_zero(entry: Entry) -> Finding | None:
    """A leak is again left to meet its score."""
    if entry.rates.min() > 0 or entry.claimed < BEST_HONEST:
        return None
    return Finding(
        "not_positive",
        f"Your rate is 0 or below for {np.sum(entry.rates <= 0):,} of the applications, and the "
        f"lowest is {entry.rates.min():.2f}%. No lender offers that.",
        fix="Use `np.clip` to keep the predictions within the range of the rates in `loans`, and "
        "then make the intervals.",
    )


def _not_intervals(entry: Entry) -> Finding | None:
    rates, low, high, _ = entry
    # In whichever order they are: a margin below can well be larger than the margin above.
    if np.mean((np.minimum(low, high) < rates) & (rates < np.maximum(low, high))) < 0.5:
        advice = (
            'Most of your rates are not inside their own interval. `"low"` and `"high"` must be '
            "the two ends of the interval, in percent, and not the margins or the factors."
        )
        return Finding("not_around_the_rates", advice)
    if (swapped := low > high).any():
        advice = f'`"low"` is above `"high"` for {swapped.sum():,} of the applications.'
        if (rates[swapped] < 0).all():
            advice += " Their rates are below 0, so the factors swap the ends. Clip them first."
        return Finding("ends_swapped", advice)
    if np.ptp(rates) > 0 and np.ptp(low) == np.ptp(high) == 0:
        advice = "Every applicant gets the same interval. Build each around its predicted rate."
        return Finding("one_range_for_all", advice)
    return None


def _not_an_rmse(entry: Entry) -> Finding | None:
    claim, width = f"You claim an RMSE of {entry.claimed:.3g}", np.median(entry.high - entry.low)
    if not 0 <= entry.claimed < _LARGEST_RMSE:
        advice = (
            f"{claim}, but even predicting the mean gives about 5. If yours is an MSE, take its "
            "square root. If it is one of scikit-learn's scores, drop the minus sign."
        )
        return Finding("wrong_claim", advice)
    if width > 15 * entry.claimed:  # a 90% interval is about three RMSEs wide
        advice = (
            f"{claim}, but your intervals are {width:.1f} points wide. A 90% interval is usually "
            "about three RMSEs wide, so the claim does not fit these predictions. It may come from "
            "a model with a leak, which had a column that `applications` lacks. Or it may be the "
            "RMSE of the logs, and not in percentage points."
        )
        return Finding("claim_too_small", advice)
    return None
