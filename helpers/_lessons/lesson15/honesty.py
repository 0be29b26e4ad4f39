"""Find out where a model's prices come from: change what it is given, and see if it follows."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from helpers._kit.checker import Array
from helpers._kit.checker.finding import Finding, first_finding
from helpers._kit.checker.model import Fit
from helpers._lessons.lesson15.sales import TARGET, middle, rmsle

if TYPE_CHECKING:
    from pandas import DataFrame

_TOO_GOOD = 0.10  # tuned trees reach about 0.11
# The columns with more than a dozen levels. Common sense can put the levels of any other in order,
# as in a scale of quality, so a model may know those without having seen a price.
_NAMES = ["Neighborhood", "MSSubClass", "Exterior1st", "Exterior2nd"]
_INSIDE = "Learn it inside the function, or in a step of the pipeline, from `train` alone."


def leak_in(fits: Sequence[Fit]) -> Finding | None:
    """How the model learns from anything but `train`, if that shows."""
    trials = [_keeps_its_prices, _knows_hidden_names, _looks_houses_up]
    findings = (first_finding(trials, fit) for fit in fits)
    return (
        next(filter(None, findings), None)
        or first_finding([_learns_from_new, _keeps_its_margin], fits[0])
        or _too_good(fits)
    )


def _keeps_its_prices(fit: Fit) -> Finding | None:
    # A mild change, so that an honest floor or cut-off in dollars still does much the same.
    train = fit.split.train
    cheaper = fit.given(train=train.assign(**{TARGET: train[TARGET] * 4 // 5}))
    if not cheaper.has_prices:
        return None
    fall = 1 - np.median(middle(cheaper.predictions) / middle(fit.predictions))
    if fall > 0.185:
        return None
    return Finding(
        "train_ignored",
        f"When every price in `train` is lowered by 20%, yours fall by only {max(fall, 0):.0%}. So "
        f"your model has prices from somewhere else, such as `past` or `load_ames()`. {_INSIDE}",
    )


def _knows_hidden_names(fit: Fit) -> Finding | None:
    """One fit prices the same houses under every hidden name, so its randomness cancels."""
    import pandas as pd  # the web site loads this module, and has only NumPy

    train, houses = fit.split.train, fit.split.new.head(10)
    worth = {column: _worth_by(column, train) for column in _NAMES}
    merged = {column: _merged(list(worth[column].index)) for column in _NAMES}
    hidden = [(c, name) for c in _NAMES for name, kept in merged[c].items() if name != kept]
    moved = [houses.replace(merged).assign(**{column: name}) for column, name in hidden]
    probe = fit.given(train=train.replace(merged), new=pd.concat(moved, ignore_index=True))
    if not probe.has_prices:
        return None
    logs = np.log(middle(probe.predictions)).reshape(len(hidden), -1).mean(axis=1)
    guessed = pd.Series(logs, pd.MultiIndex.from_tuples(hidden))
    for column in _NAMES:
        if _rise_together(guessed[column], worth[column]):
            return Finding(
                "outside_prices",
                f"We took most levels of `{column}` out of `train`, and your model could still "
                "tell the dear ones from the cheap. So it has codes, or a list of levels, that "
                f"were made from other prices, such as those of `past`. {_INSIDE}",
            )
    return None


def _worth_by(column: str, train: "DataFrame") -> "DataFrame":
    """For each level, from cheap to dear: the mean log of the price, and of that per square foot."""
    prices = train[[TARGET]].assign(per_foot=train[TARGET] / train["GrLivArea"])
    return prices.apply(np.log).groupby(train[column]).mean().sort_values(TARGET)


def _merged(names: list[str]) -> dict[str, str]:
    """Each four neighbours in the list get the name of one of them."""
    return {name: names[min(i // 4 * 4 + 1, len(names) - 1)] for i, name in enumerate(names)}


def _rise_together(guessed: Any, worth: "DataFrame") -> bool:
    """Labels differ from name to name too, but only by chance in the order of the prices."""
    if np.ptp(guessed) < 1e-6:
        return False
    closest = worth.loc[guessed.index].corrwith(guessed).abs().max()
    import os
    if os.environ.get("DBG"): print(f"   r {closest:.2f} n {len(guessed)}")
    return bool(closest > np.tanh(4 / np.sqrt(len(guessed) - 3)))  # four standard errors


def _looks_houses_up(fit: Fit) -> Finding | None:
    """None of these changes takes anything from a model that learns from `train`."""
    changes = {
        "the rows get other index labels": _relabelled,
        "every area is one square foot larger": _enlarged,
        "the neighbourhoods and other long lists of levels swap their names": _renamed,
    }

    def is_lost_by(*applied: Any) -> bool:
        train, new = fit.split.train, fit.split.new
        for change in applied:
            train, new = change(train, fit), change(new, fit)
        changed = fit.given(train=train, new=new)
        import os
        if os.environ.get("DBG"): print("   T", changed.has_prices and round(_typical_miss(changed) / _typical_miss(fit),2), changed.has_prices and round(rmsle([changed])/rmsle([fit]),2))
        return not changed.has_prices or _typical_miss(changed) > 1.25 * _typical_miss(fit)

    if not is_lost_by(*changes.values()):  # all at once first, to spare an honest model the fits
        return None
    for words, change in changes.items():
        if is_lost_by(change):
            return Finding(
                "looks_houses_up",
                f"Your model fails, or does far worse, when {words}, in `train` and `new` alike. "
                "So it looks something up in a table from outside, which would lack a house that "
                f"comes up for sale. {_INSIDE}",
            )
    return None


def _relabelled(table: "DataFrame", fit: Fit) -> "DataFrame":
    return table.set_axis(table.index + 10_000)


def _enlarged(table: "DataFrame", fit: Fit) -> "DataFrame":
    return table.assign(**{c: table[c] + 1 for c in ["LotArea", "GrLivArea", "FirstFlrSF"]})


def _renamed(table: "DataFrame", fit: Fit) -> "DataFrame":
    rng = np.random.default_rng(0)
    levels = {column: sorted(set(fit.split.train[column])) for column in _NAMES}
    return table.replace({c: dict(zip(old, rng.permutation(old).tolist(), strict=True)) for c, old in levels.items()})


def _typical_miss(fit: Fit) -> float:
    return float(np.mean(np.abs(np.log(middle(fit.predictions) / fit.split.truth))))


def _learns_from_new(fit: Fit) -> Finding | None:
    new = fit.split.new
    is_large = (new["GrLivArea"] > new["GrLivArea"].median()).to_numpy()
    alone, together = fit.given(new=new[is_large]), fit.predictions[:, is_large]
    if not alone.has_prices or abs(np.log(np.median(alone.predictions / together))) < 0.05:
        return None
    return Finding(
        "learns_from_new",
        "A house gets another price when `new` holds only the large houses. So something is "
        "learned from `new`, such as a μ and σ. Learn it from `train`, and use it for both.",
    )


def _keeps_its_margin(fit: Fit) -> Finding | None:
    if fit.ends == 1:
        return None
    train = fit.split.train
    noise = np.exp(np.random.default_rng(0).normal(0, 0.3, len(train)))
    noisier = fit.given(train=train.assign(**{TARGET: (train[TARGET] * noise).astype(int)}))
    if not noisier.has_prices or _width(noisier.predictions) > 1.2 * _width(fit.predictions):
        return None
    return Finding(
        "outside_margin",
        "When the prices in `train` are made much noisier, your ranges are no wider. So the margin "
        f"comes from somewhere else, and may have seen the prices that it must cover. {_INSIDE}",
    )


def _width(ends: Array) -> float:
    return float(np.median(np.ptp(ends, axis=0)))


def _too_good(fits: Sequence[Fit]) -> Finding | None:
    if (score := rmsle(fits)) >= _TOO_GOOD:
        return None
    return Finding(
        "too_good",
        f"An RMSLE of {score:.3f} is too good to be true: tuned trees reach about 0.11. Some part "
        f"of the model has seen the prices that it is tested on. {_INSIDE}",
    )
