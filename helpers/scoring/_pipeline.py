"""The pipelines of lesson 11. They hold nothing of ours, so they load without `helpers`."""

from operator import methodcaller
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import is_classifier
from sklearn.compose import ColumnTransformer, TransformedTargetRegressor
from sklearn.dummy import DummyRegressor
from sklearn.impute import MissingIndicator, SimpleImputer
from sklearn.linear_model import LogisticRegression, PoissonRegressor, Ridge
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler, TargetEncoder
from xgboost import XGBRegressor

from helpers._inputs import Floats
from helpers.scoring import _dates
from helpers.scoring._features import Features
from helpers.scoring._plan import TARGET_ENCODED, TARGET_ENCODED_FOR_TREES
from helpers.scoring._target import Target
from helpers.tables._dates import Steps

_CELLS_WORTH_THREADS = 1_000_000
_MOST_DENSE_CELLS = 30_000_000
_COLUMNS_PER_DATE = 44  # its days, hours, weekdays and months
_LARGEST_SIGMAS = 10
_SMALLEST_ENCODED_VALUE = 0.001


def candidates(target: Target, log_target: bool) -> list[str]:
    """The fourth is a generalized linear model, whose link keeps it within the target's limits."""
    usual = ["mean", "linear", "xgboost"]
    if target.positive is not None:
        return [*usual, "logistic"]
    return [*usual, "poisson"] if target.has_zeros and not log_target else usual


def make(model: str, features: Features, target: Target, log_target: bool, inner_folds: Any) -> Any:
    """Scale the target, prepare the columns, fit the model, and keep within the limits."""
    if model == "mean":
        steps = [("prepare", ColumnTransformer([])), ("model", DummyRegressor())]
        return TransformedTargetRegressor(Pipeline(steps))
    log_link = log_target or (target.has_zeros and model != "linear")
    steps = [
        ("prepare", _preparation(model, features, inner_folds, log_link)),
        ("model", _last_step(model, features.X, target, log_link)),
    ]
    if model == "logistic":
        return Pipeline(steps)
    is_amount = target.positive is None
    low, high = target.limits
    # XGBoost works in single precision, so its target is standardized and its output widened.
    target_steps = [
        ("limit", _on_predictions(methodcaller("clip", low, high))),
        ("scale", StandardScaler(with_mean=is_amount and not log_link, with_std=is_amount)),
        ("widen", _on_predictions(methodcaller("astype", float))),
    ]
    return TransformedTargetRegressor(
        Pipeline(steps), transformer=Pipeline(target_steps), check_inverse=False
    )


def predict(pipeline: Any, X: pd.DataFrame) -> Floats:
    return pipeline.predict_proba(X)[:, 1] if is_classifier(pipeline) else pipeline.predict(X)


def _last_step(model: str, X: pd.DataFrame, target: Target, log_link: bool) -> Any:
    """The linear ones all have the penalty λ = 1, which each class counts in its own way."""
    if model == "logistic":
        return LogisticRegression(solver="newton-cholesky")
    if model != "xgboost" and log_link:
        return PoissonRegressor(alpha=1 / len(X), solver="newton-cholesky")
    if model != "xgboost":
        return Ridge(alpha=1, tol=1e-6)
    loss: dict[str, Any] = {}
    if target.positive is not None:
        loss = {"objective": "reg:logistic"}
    elif log_link:  # Poisson's loss, without the short steps of "count:poisson"
        loss = {"objective": "reg:tweedie", "tweedie_variance_power": 1}
    return XGBRegressor(
        **loss,
        learning_rate=0.1,
        max_depth=5,
        random_state=0,
        n_jobs=-1 if X.size > _CELLS_WORTH_THREADS else 1,
    )


def _preparation(
    model: str, features: Features, inner_folds: Any, log_link: bool
) -> ColumnTransformer:
    # Only numbers are standardized. Dividing a nearly empty category by its tiny σ would blow up
    # its few rows, and encoded values already have the scale of the standardized target.
    X, numbers = features.X, features.named("number")
    one_hot, target_encoded = features.named("one-hot"), features.named(TARGET_ENCODED)
    if model == "xgboost":
        target_encoded += features.named(TARGET_ENCODED_FOR_TREES)
    else:
        one_hot += features.named(TARGET_ENCODED_FOR_TREES)
    with_missing = [name for name in numbers if X[name].hasnans]
    encoder = TargetEncoder(target_type="continuous", smooth=5, cv=inner_folds)
    if log_link:  # twice the encoded value then stands for twice the target
        above_zero = FunctionTransformer(methodcaller("clip", _SMALLEST_ENCODED_VALUE))
        encoder = make_pipeline(encoder, above_zero, FunctionTransformer(np.log))
    # Saved pipelines hold the parts' names, which are also the keys of a learner's grid search.
    parts: list[tuple[str, Any, Any]] = [
        ("numbers", make_pipeline(*_impute_and_scale(log_link)), numbers),
        ("gaps", MissingIndicator(features="all"), with_missing),
        ("one-hot", _one_hot(), one_hot),
        ("codes", encoder, target_encoded),
    ]
    for number, (name, writing) in enumerate(features.writings.items(), start=1):
        to_days = [*writing.steps(), *_dates.TO_DAYS]
        parts.append((f"days {number}", _on_dates(to_days, *_impute_and_scale(log_link)), name))
        if X[name].hasnans:
            indicator = _on_dates(to_days, MissingIndicator(features="all"))
            parts.append((f"gaps {number}", indicator, name))
        for cycle, steps in _dates.cycles(X[name], writing.is_clock).items():
            levels = _on_dates([*writing.steps(), *steps], _one_hot())
            parts.append((f"{cycle} {number}", levels, name))
    width = X.shape[1] + X[one_hot].nunique().sum() + _COLUMNS_PER_DATE * len(features.writings)
    is_large = len(X) * width > _MOST_DENSE_CELLS
    return ColumnTransformer(parts, sparse_threshold=0.5 if is_large else 0)


def _impute_and_scale(log_link: bool) -> list[Any]:
    steps = [SimpleImputer(strategy="median", keep_empty_features=True), StandardScaler()]
    if log_link:  # e to the power of one outlier would overflow
        steps.append(FunctionTransformer(methodcaller("clip", -_LARGEST_SIGMAS, _LARGEST_SIGMAS)))
    return steps


def _one_hot() -> OneHotEncoder:
    return OneHotEncoder(handle_unknown="ignore")


def _on_dates(functions: Steps, *then: Any) -> Pipeline:
    return make_pipeline(*map(FunctionTransformer, [*functions, methodcaller("to_frame")]), *then)


def _on_predictions(function: Any) -> FunctionTransformer:
    return FunctionTransformer(inverse_func=function, check_inverse=False)
