"""The one pipeline of lesson 11. It holds nothing of ours, so it loads without `helpers`."""

from collections.abc import Sequence
from operator import methodcaller
from typing import Any

import numpy as np
import pandas as pd
from sklearn.compose import ColumnTransformer, TransformedTargetRegressor
from sklearn.dummy import DummyRegressor
from sklearn.ensemble import VotingRegressor
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler, TargetEncoder
from xgboost import XGBRegressor

from helpers._inputs import Floats
from helpers.scoring import _dates
from helpers.scoring._columns import Columns

MODELS = ("mean", "linear", "xgboost")
_CELLS_WORTH_THREADS = 1_000_000
_MOST_DENSE_CELLS = 30_000_000
_LARGEST_LOG = 300  # one wild row must give a huge error, and not an overflow


def make(models: Sequence[str], columns: Columns, inner_folds: Any, log_target: bool) -> Any:
    """Scale the target, prepare the columns, and fit the model.

    Several models can share the earlier steps, which take most of the time: see `predict_each`.
    """
    if [*models] == ["mean"]:  # the plain mean, also where the others fit logarithms
        steps = [("prepare", ColumnTransformer([])), ("model", DummyRegressor())]
        return TransformedTargetRegressor(Pipeline(steps))
    threads = -1 if columns.X.size > _CELLS_WORTH_THREADS else 1
    known = {
        "linear": Ridge(alpha=1, tol=1e-6),
        "xgboost": XGBRegressor(learning_rate=0.1, max_depth=5, random_state=0, n_jobs=threads),
    }
    last = VotingRegressor([(m, known[m]) for m in models]) if models[1:] else known[models[0]]
    return TransformedTargetRegressor(
        Pipeline([("prepare", _preparation(columns, inner_folds)), ("model", last)]),
        transformer=_target_steps(log_target),
        check_inverse=False,
    )


def predict_each(fitted: Any, X: pd.DataFrame) -> list[Floats]:
    """What each of the models predicts by itself, in the order in which `make` got them."""
    if not isinstance(fitted.regressor_["model"], VotingRegressor):
        return [fitted.predict(X)]
    scaled = fitted.regressor_.transform(X)
    return [fitted.transformer_.inverse_transform(one[:, None]).ravel() for one in scaled.T]


def _target_steps(log_target: bool) -> Pipeline:
    """XGBoost counts in seven digits, so it needs a standardized target, and floats of 16 after."""
    unchecked = {"check_inverse": False}
    bounds = {"a_min": -_LARGEST_LOG, "a_max": _LARGEST_LOG}
    logarithm = [
        ("log", FunctionTransformer(np.log, np.exp, **unchecked)),
        ("bound", FunctionTransformer(inverse_func=np.clip, inv_kw_args=bounds, **unchecked)),
    ]
    widen = FunctionTransformer(inverse_func=methodcaller("astype", float), **unchecked)
    return Pipeline(
        [*(logarithm if log_target else []), ("scale", StandardScaler()), ("widen", widen)]
    )


def _preparation(columns: Columns, inner_folds: Any) -> ColumnTransformer:
    # Only numbers are standardized. Dividing a nearly empty category by its tiny σ would blow up
    # its few rows, and codes already have the scale of the standardized target.
    few = columns.named("one-hot")
    encoder = TargetEncoder(target_type="continuous", smooth=5, cv=inner_folds)
    parts: list[tuple[str, Any, Any]] = [
        ("numbers", make_pipeline(*_fill_and_scale()), columns.named("number")),
        ("one-hot", _one_hot(), few),
        ("codes", encoder, columns.named("code")),
    ]
    for number, name in enumerate(columns.named("date"), start=1):
        parse = _dates.parsing(columns.day_first[name])
        days = _on_one_column([*parse, *_dates.TO_DAYS], *_fill_and_scale())
        parts.append((f"days {number}", days, name))
        for cycle, steps in _dates.cycles(columns.X[name]).items():
            parts.append((f"{cycle} {number}", _on_one_column([*parse, *steps], _one_hot()), name))
    width = columns.X.shape[1] + columns.X[few].nunique().sum() + 40 * len(columns.named("date"))
    is_large = len(columns.X) * width > _MOST_DENSE_CELLS
    return ColumnTransformer(parts, sparse_threshold=0.5 if is_large else 0)


def _fill_and_scale() -> list[Any]:
    return [SimpleImputer(strategy="median", keep_empty_features=True), StandardScaler()]


def _one_hot() -> OneHotEncoder:
    return OneHotEncoder(handle_unknown="ignore")


def _on_one_column(functions: _dates.Steps, *then: Any) -> Pipeline:
    return make_pipeline(*map(FunctionTransformer, [*functions, methodcaller("to_frame")]), *then)
