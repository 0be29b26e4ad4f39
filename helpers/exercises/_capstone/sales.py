"""The sales that a model of the capstone is tried on, and how it is called."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.model_selection import KFold

from helpers.datasets import load_ames
from helpers.exercises._exercise import Array, Function
from helpers.exercises._trial import Trial, run

TARGET, LAST_YEAR = "SalePrice", 2010


class Split(NamedTuple):
    """new: the houses to price, without their `prices`."""

    train: pd.DataFrame
    new: pd.DataFrame
    prices: Array

    def tried_by(self, model: Function) -> Trial:
        # With no watch for endless loops: it would slow every fit, and an honest one may be long.
        return run(model, (self.train, self.new))

    def unseen(self) -> pd.DataFrame:
        """For each text column of `new`, whether its value is missing from `train`."""
        words = self.new.select_dtypes(exclude="number")
        return words.apply(lambda column: ~column.isin(self.train[column.name]))


@cache
def folds() -> list[Split]:
    past = load_ames().query(f"YearSold < {LAST_YEAR}")
    positions = KFold(5, shuffle=True, random_state=0).split(past)
    return [_split(past.iloc[train], past.iloc[test]) for train, test in positions]


@cache
def last_year() -> Split:
    houses = load_ames()
    is_past = houses["YearSold"] < LAST_YEAR
    return _split(houses[is_past], houses[~is_past])


def _split(train: pd.DataFrame, new: pd.DataFrame) -> Split:
    # Shuffled, or a model that sorts its rows by their index would be right by luck.
    new = new.sample(frac=1, random_state=0)
    return Split(train, new.drop(columns=TARGET), new[TARGET].to_numpy(dtype=float))


def fold_prices() -> Array:
    return np.concatenate([split.prices for split in folds()])


def as_function(estimator: Any) -> Function:
    """A scikit-learn model, called as the lesson's functions are. Its own fit stays as it is."""

    def fit_and_predict(train: pd.DataFrame, new: pd.DataFrame) -> Any:
        return clone(estimator).fit(train.drop(columns=TARGET), train[TARGET]).predict(new)

    return fit_and_predict
