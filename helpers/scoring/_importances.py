"""Permutation importance: the rise in the validation RMSE when one column is shuffled."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.inspection import permutation_importance

from helpers._inputs import Floats
from helpers.regression import rmse
from helpers.scoring import _pipeline
from helpers.scoring._validation import Experiment

_ENOUGH_ROWS = 2000


def shuffle_each_column(experiment: Experiment, model: str) -> pd.Series:
    X, y = experiment.features.X, experiment.target.values
    rises, tested = [], 0
    for train, test in experiment.folds:
        sample = np.random.default_rng(0).permutation(test)[:_ENOUGH_ROWS]
        pipeline = experiment.fit(model, train)
        result = permutation_importance(
            pipeline, X.iloc[sample], y[sample], scoring=_negated_rmse, n_repeats=1, random_state=0
        )
        rises.append(result.importances_mean)
        tested += len(sample)
        if tested >= _ENOUGH_ROWS:
            break
    return pd.Series(np.mean(rises, axis=0), X.columns, name="rise in RMSE").sort_values(
        ascending=False, kind="stable"
    )


def _negated_rmse(pipeline: Any, X: pd.DataFrame, y: Floats) -> float:
    return -rmse(y, _pipeline.predict(pipeline, X))
