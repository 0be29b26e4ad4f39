"""The score of lessons 09 and 10: XGBoost's root mean squared log error (RMSLE) on five folds."""

import numpy as np
import pandas as pd
from joblib import parallel_config
from numpy.typing import ArrayLike
from sklearn.model_selection import cross_val_score
from xgboost import XGBRegressor

from helpers._inputs import Floats, as_vector, require_paired
from helpers.regression import rmse

_FOLDS = 5


def boosted_trees(trees: int = 100) -> XGBRegressor:
    """The untrained model of lessons 09 and 10, with the settings that their scores rest on."""
    if trees < 1:
        raise ValueError(f"trees must be at least 1, but it is {trees}.")
    # On tables this small, threads inside one model cost more than they save.
    return XGBRegressor(n_estimators=trees, tree_method="exact", base_score=0.5, n_jobs=1)


def label_encode(X: pd.DataFrame) -> pd.DataFrame:
    """Label encoding: number each text column's categories in order of appearance (lesson 08)."""
    encoded = pd.DataFrame(X).copy()
    for column in encoded.select_dtypes(exclude=["number", "bool"]):
        encoded[column] = encoded[column].factorize(use_na_sentinel=False)[0]
    return encoded


def fold_scores(X: pd.DataFrame, y: ArrayLike, trees: int = 100) -> Floats:
    """The RMSLE of `boosted_trees` on each of five unshuffled folds (lesson 09).

    Text columns are label-encoded. X may have missing values, since XGBoost handles them.
    """
    target = as_vector(y, "y")
    require_paired(X, y, "X")
    if len(target) < _FOLDS:
        raise ValueError(f"{_FOLDS} folds need at least {_FOLDS} rows, but X has {len(target)}.")
    if target.min() < 0:
        raise ValueError(f"RMSLE takes logarithms, so y cannot be negative: it has {target.min()}.")
    # A bare array, because XGBoost refuses column names that hold [, ] or <.
    features = label_encode(X).to_numpy(dtype=float)
    if np.isinf(features).any():
        raise ValueError("X holds infinity. Replace it with NaN, or drop those rows.")
    with parallel_config(backend="threading"):
        scores = cross_val_score(
            boosted_trees(trees),
            features,
            target,
            cv=_FOLDS,
            scoring=_rmsle_of,
            n_jobs=_FOLDS,  # with a thread for each core, the last fold would run alone
            error_score="raise",
        )
    return np.asarray(scores)


def score_dataset(X: pd.DataFrame, y: ArrayLike, trees: int = 100) -> float:
    """One RMSLE for a table of features: the root of the folds' mean squared log error."""
    return float(np.sqrt(np.mean(fold_scores(X, y, trees) ** 2)))


def _rmsle_of(model: XGBRegressor, X: Floats, y: Floats) -> float:
    # Boosting can overshoot below zero, where there is no logarithm.
    predictions = model.predict(X).clip(min=0).astype(float)
    return rmse(np.log1p(y), np.log1p(predictions))
