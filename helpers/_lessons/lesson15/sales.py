"""The sales that a model of the capstone is tried on, and its score there."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from helpers._kit.checker import Array
from helpers._kit.checker.model import Fit, Split
from helpers.regression import rmse

if TYPE_CHECKING:
    from pandas import DataFrame

TARGET, LAST_YEAR = "SalePrice", 2010


@cache
def folds() -> list[Split]:
    from sklearn.model_selection import KFold  # the web site loads this module, and has only NumPy

    past = last_year().train
    positions = KFold(5, shuffle=True, random_state=0).split(past)
    return [_split(past.iloc[train], past.iloc[test]) for train, test in positions]


@cache
def last_year() -> Split:
    from helpers.datasets import load_ames

    houses = load_ames()
    is_past = houses["YearSold"] < LAST_YEAR
    return _split(houses[is_past], houses[~is_past])


def _split(train: "DataFrame", new: "DataFrame") -> Split:
    # Shuffled, or a model that sorts its rows by their index would be right by accident.
    new = new.sample(frac=1, random_state=0)
    return Split(train, new.drop(columns=TARGET), new[TARGET].to_numpy(dtype=float))


def pooled(fits: Sequence[Fit]) -> tuple[Array, Array]:
    """The real prices of all the new houses, and the predictions for them."""
    prices = np.concatenate([fit.split.truth for fit in fits])
    return prices, np.hstack([fit.predictions for fit in fits])


def rmsle(fits: Sequence[Fit]) -> float:
    prices, ends = pooled(fits)
    return error(prices, middle(ends))


def error(prices: Array, predicted: Array) -> float:
    return rmse(np.log1p(prices), np.log1p(predicted))


def middle(ends: Array) -> Array:
    """The price that an interval is built around, whether by a factor or by an amount."""
    return np.exp(np.log(ends).mean(axis=0)) if ends.min() > 0 else ends.mean(axis=0)
