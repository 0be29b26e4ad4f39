"""A model fitted on all of the learner's rows, which predicts new ones with a range (lesson 11)."""

import math

import numpy as np
import pandas as pd

from helpers._inputs import Floats
from helpers.scoring._compare import Trial
from helpers.scoring._pipeline import MODELS
from helpers.scoring._weights import read_weights

_COVERAGE = 0.9


def fit_model(
    table: pd.DataFrame,
    target: str,
    groups: str | None = None,
    *,
    model: str = "best",
    time: str | None = None,
    log_target: bool = False,
) -> "Model":
    """Cross-validate as `compare_models` does, and then fit one model on all the rows.

    model: "mean", "linear", "xgboost", or "best" for the one with the lowest RMSE.
    """
    if model not in (*MODELS, "best"):
        raise ValueError(f"model must be one of {[*MODELS, 'best']}, not {model!r}.")
    trial = Trial(table, target, groups, time, log_target)
    held_out = trial.held_out(MODELS if model == "best" else [model])
    name = trial.scores(held_out)["rmse"].idxmin()
    return Model(trial, name, held_out[name])


class Model:
    """What `fit_model` returns.

    name: "mean", "linear" or "xgboost".
    pipeline: the fitted scikit-learn estimator, which takes a table.
    rmse: its score in `compare_models`.
    folds: the positions, among the rows with a target, that trained and tested in each fold.
    held_out: the `truth`, `prediction`, `low` and `high` of each row that a fold tested.
    """

    def __init__(self, trial: Trial, name: str, predictions: Floats) -> None:
        self.name, self.folds = name, trial.folds
        self.pipeline = trial.fit([name], slice(None))
        self.rmse = float(trial.scores({name: predictions}).at[name, "rmse"])
        self._columns, self._log_target = trial.columns, trial.log_target
        tested = ~np.isnan(predictions)
        truth, guess = trial.y[tested], predictions[tested]
        misses = np.abs(np.log(guess) - np.log(truth) if self._log_target else guess - truth)
        # A new miss is one of n + 1, and as likely as any of the others to be among the largest.
        rank = min(math.ceil(_COVERAGE * (len(misses) + 1)), len(misses))
        self._margin = np.sort(misses)[rank - 1]
        ranges = {"truth": truth, **self._with_range(guess)}
        self.held_out = pd.DataFrame(ranges, trial.index[tested])

    def __repr__(self) -> str:
        return f"<{self.name} model, fitted on {len(self._columns.X):,} rows: RMSE {self.rmse:.4g}>"

    def predict(self, new_table: pd.DataFrame) -> pd.DataFrame:
        """For each row a `prediction`, a 90% range from `low` to `high`, and a `remark`.

        The columns may come in any order, and those that the model does not use are ignored.
        """
        X = self._columns.conform(new_table)
        guess = self.pipeline.predict(X) if len(X) else np.empty(0)
        remarks = pd.array(self._columns.remarks(X), "str")
        return pd.DataFrame({**self._with_range(guess), "remark": remarks}, new_table.index)

    def weights(self) -> pd.DataFrame:
        """The linear model in words: a `change` in a `column` moves the prediction by `weight`.

        That is in the target's units, or in its logarithm with `log_target`. `per σ` is the weight
        for one standard deviation of the feature, and the largest of those comes first.
        """
        if self.name != "linear":
            raise ValueError(f'The {self.name} model has no weights. Fit with model="linear".')
        return read_weights(self.pipeline, self._columns.X)

    def _with_range(self, guess: Floats) -> dict[str, Floats]:
        if self._log_target:
            factor = np.exp(self._margin)
            return {"prediction": guess, "low": guess / factor, "high": guess * factor}
        return {"prediction": guess, "low": guess - self._margin, "high": guess + self._margin}
