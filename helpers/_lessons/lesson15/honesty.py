"""Find out where a model's prices come from: change what it is given, and see if it follows."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from helpers._kit.checker import Array, Number
from helpers._kit.checker.finding import Finding, first_finding
from helpers._kit.checker.model import Fit
from helpers._lessons.lesson15.sales import TARGET, last_year, middle, rmsle

if TYPE_CHECKING:
    from pandas import DataFrame, Series

Change = Callable[["DataFrame"], "DataFrame"]

_TOO_GOOD = 0.10  # tuned trees reach about 0.11
# The columns with more than a dozen levels. Common sense can put the levels of the others in
# order, as in a scale of quality, so a model may know those without having seen a price.
_NAMED = ["Neighborhood", "MSSubClass", "Exterior1st", "Exterior2nd"]
_INSIDE = "Whatever the model learns, have it learn inside the function or pipeline, from `train`."


def leak_in(fits: Sequence[Fit]) -> Finding | None:
    """How the model learns from anything but `train`, if that shows."""
    for fit in fits:
        if leak := first_finding([_keeps_its_prices, _knows_hidden_names, _looks_houses_up], fit):
            return leak
    return first_finding([_learns_from_new, _keeps_its_margin], fits[0]) or _too_good(fits)


def _keeps_its_prices(fit: Fit) -> Finding | None:
    # A small change spares an honest floor or cut-off in dollars. A large one drowns randomness.
    for factor in (0.8, 0.25):
        cheaper = _with_prices_times(factor, fit)
        if not cheaper.has_prices:
            return None
        followed = np.median(middle(cheaper.predictions) / middle(fit.predictions))
        if np.log(followed) / np.log(factor) > 0.93:
            return None
    return Finding(
        "train_ignored",
        f"When every price in `train` is multiplied by {factor}, yours are multiplied by "
        f"{followed:.2f}. So your model has prices from somewhere else, such as `past`, "
        f"`load_ames()` or a number that you typed in. {_INSIDE}",
    )


def _with_prices_times(factor: float | Array, fit: Fit) -> Fit:
    train = fit.split.train
    return fit.given(train=train.assign(**{TARGET: (train[TARGET] * factor).astype(int)}))


def _knows_hidden_names(fit: Fit) -> Finding | None:
    """One fit prices the same houses under each name that `train` lacks, so randomness cancels."""
    import pandas as pd  # the web site loads this module, and has only NumPy

    train = fit.split.train
    worth = {column: _worth_by(column, train) for column in _NAMED}
    merged = {column: _merged(list(worth[column].index)) for column in _NAMED}
    hidden = [(c, name) for c in _NAMED for name, kept in merged[c].items() if name != kept]
    houses = _renamed(train.drop(columns=TARGET).sample(10, random_state=0), merged)
    moved = pd.concat(houses.assign(**{column: name}) for column, name in hidden)
    probe = fit.given(train=_renamed(train, merged), new=_relabelled(moved))
    if not probe.has_prices:
        return None
    logs = np.log(middle(probe.predictions)).reshape(len(hidden), -1).mean(axis=1)
    guessed = pd.Series(logs, pd.MultiIndex.from_tuples(hidden))
    for column in _NAMED:
        if _go_together(guessed[column], worth[column]):
            return Finding(
                "outside_prices",
                f"With most levels of `{column}` taken out of `train`, your model can still tell "
                "the dear ones from the cheap. So it knows them from somewhere else, such as codes "
                f"or means that were made from `past`. {_INSIDE}",
            )
    return None


def _worth_by(column: str, train: "DataFrame") -> "DataFrame":
    """For each level, from cheap to dear: the mean log price, in all and per square foot."""
    prices = train[[TARGET]].assign(per_foot=train[TARGET] / train["GrLivArea"])
    return prices.apply(np.log).groupby(train[column]).mean().sort_values(TARGET)


def _merged(names: list[str]) -> dict[str, str]:
    """Each four in a row get the name of their second."""
    return {name: names[min(i // 4 * 4 + 1, len(names) - 1)] for i, name in enumerate(names)}


def _renamed(table: "DataFrame", names: dict[str, dict[str, str]]) -> "DataFrame":
    return table.assign(**{column: table[column].map(new) for column, new in names.items()})


def _go_together(guessed: "Series[float]", worth: "DataFrame") -> bool:
    """Labels differ from name to name as well, but follow the prices only by chance."""
    if guessed.max() - guessed.min() < 1e-6:
        return False
    by_chance = np.tanh(4 / np.sqrt(len(guessed) - 3))  # four standard errors of a correlation
    return bool(worth.loc[guessed.index].corrwith(guessed).abs().max() > by_chance)


def _looks_houses_up(fit: Fit) -> Finding | None:
    """None of these changes takes anything from a model that learns from `train`."""
    changes: dict[str, Change] = {
        "the rows get other index labels": _relabelled,
        "all areas are a fifth smaller": _shrunk,
        "neighbourhoods, kinds of house and kinds of wall swap their names": _with_names_swapped,
    }

    def is_lost_by(*applied: Change) -> bool:
        train, new = fit.split.train, fit.split.new
        for change in applied:
            train, new = change(train), change(new)
        return _mean_miss(fit.given(train=train, new=new)) > 1.2 * _mean_miss(fit)

    if not is_lost_by(*changes.values()):  # all at once first, to spare an honest model the fits
        return None
    for words, change in changes.items():
        if is_lost_by(change):
            return Finding(
                "looks_houses_up",
                f"Your model fails, or does far worse, when {words}, in `train` and `new` alike. "
                f"So it looks houses up in something that was made beforehand. {_INSIDE}",
            )
    return None


def _relabelled(table: "DataFrame") -> "DataFrame":
    """With labels that no sale has, and that no table of another length has."""
    return table.set_axis(np.arange(len(table)) + 10_000 * len(table))


def _shrunk(table: "DataFrame") -> "DataFrame":
    return table.assign(**(table.filter(regex="(Area|SF)$") * 0.8).round().astype(int))


def _with_names_swapped(table: "DataFrame") -> "DataFrame":
    rng, (past, last, _) = np.random.default_rng(0), last_year()
    swaps = {}
    for column in _NAMED:
        names = sorted({*past[column], *last[column]})
        swaps[column] = dict(zip(names, rng.permutation(names).tolist(), strict=True))
    return _renamed(table, swaps)


def _mean_miss(fit: Fit) -> float:
    """In logs. No house counts for more than 1, not even one that is left without a price."""
    if not fit.predictions.size:
        return np.inf
    return float(np.fmin(np.abs(np.log(middle(fit.predictions) / fit.split.truth)), 1).mean())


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
    noise = np.random.default_rng(0).lognormal(0, 0.3, len(fit.split.train))
    noisier = _with_prices_times(noise, fit)
    if not noisier.has_prices or not 0.8 <= _width(noisier) / _width(fit) <= 1.2:
        return None
    return Finding(
        "outside_margin",
        "When the prices in `train` are made much noisier, your ranges hardly change. So their "
        "margin is fixed, or was worked out elsewhere, perhaps from the very prices that it must "
        "cover. Take it from held-out misses inside `train`.",
    )


def _width(fit: Fit) -> Number:
    return np.median(np.ptp(fit.predictions, axis=0))


def _too_good(fits: Sequence[Fit]) -> Finding | None:
    if (score := rmsle(fits)) >= _TOO_GOOD:
        return None
    return Finding(
        "too_good",
        f"An RMSLE of {score:.3f} is too good to be true: tuned trees reach about 0.11. Some part "
        f"of the model has seen the prices that it is tested on. {_INSIDE}",
    )
