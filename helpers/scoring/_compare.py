"""Score three models on the learner's table, on the same folds (lesson 11)."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import numpy as np
import pandas as pd
from sklearn import config_context

from helpers._inputs import Floats
from helpers.regression import rmse
from helpers.scoring import _pipeline
from helpers.scoring._columns import Columns
from helpers.scoring._folds import Rows, make_folds, splitter
from helpers.scoring._rows import FOLDS, usable_rows

_CELLS_WORTH_A_PROGRESS_LINE = 100_000


def compare_models(
    table: pd.DataFrame,
    target: str,
    groups: str | None = None,
    *,
    time: str | None = None,
    log_target: bool = False,
) -> pd.DataFrame:
    """Cross-validate the plain mean, a linear model and XGBoost on five seeded folds.

    Returns a row per model: `rmse` is the mean over the folds, in the target's units, and `spread`
    their standard deviation. Rows that lack the target are left out, and `plan_columns` tells how
    each column is used.

    groups: a column. Rows that share its value always stay in one fold.
    time: a column of dates or numbers. The latest fifth of the rows test, and the others train.
    log_target: fit the logarithm of the target.
    """
    trial = Trial(table, target, groups, time, log_target)
    return trial.scores(trial.held_out(_pipeline.MODELS))


class Trial:
    """A table with its folds. Whatever is scored or handed over is fitted by `fit`."""

    def __init__(
        self, table: pd.DataFrame, target: str, groups: str | None, time: str | None, log: bool
    ) -> None:
        rows = pd.DataFrame(usable_rows(table, target, groups))  # without attrs, which are slow
        self.index, self.y, self.log_target = rows.index, rows[target].to_numpy(float), log
        if log and self.y.min() <= 0:
            raise ValueError(
                f"log_target needs a target above zero, but {target!r} is zero or less in "
                f"{(self.y <= 0).sum():,} row(s). Do without it, or drop those rows: "
                f"table = table[table[{target!r}] > 0]"
            )
        if time == target:
            raise ValueError("time must name another column than the target.")
        self.labels = None if groups is None else rows[groups].factorize()[0]
        self.folds = make_folds(rows, self.labels, time)
        self.columns = Columns(rows, target, groups)
        self._inner_folds = splitter(by_group=False)
        if self.labels is not None:
            fewest = min(len(np.unique(self.labels[train])) for train, _ in self.folds)
            self._inner_folds = splitter(by_group=True, count=min(FOLDS, fewest))

    def fit(self, models: Sequence[str], rows: Rows | slice) -> Any:
        pipeline = _pipeline.make(models, self.columns, self._inner_folds, self.log_target)
        X, y = self.columns.X.iloc[rows], self.y[rows]
        if self.labels is None or "mean" in models:
            return pipeline.fit(X, y)
        with config_context(enable_metadata_routing=True):  # takes the groups to the encoder
            return pipeline.fit(X, y, groups=self.labels[rows])

    def held_out(self, models: Sequence[str]) -> dict[str, Floats]:
        """Each row's prediction from a fit that did not see it, or NaN if no fold tests it."""
        predictions = {model: np.full(len(self.y), np.nan) for model in models}
        for fold, (train, test) in enumerate(self.folds, start=1):
            if self.columns.X.size > _CELLS_WORTH_A_PROGRESS_LINE:
                print(f"Fold {fold} of {FOLDS}…", flush=True)
            for _, group in groupby(models, key=lambda model: model == "mean"):
                fitted = self.fit(together := [*group], train)
                guesses = _pipeline.predict_each(fitted, self.columns.X.iloc[test])
                for model, guess in zip(together, guesses, strict=True):
                    predictions[model][test] = guess
        return predictions

    def scores(self, predictions: dict[str, Floats]) -> pd.DataFrame:
        by_fold = pd.DataFrame(
            {model: rmse(self.y[test], guess[test]) for model, guess in predictions.items()}
            for _, test in self.folds
        )
        return pd.DataFrame({"rmse": by_fold.mean(), "spread": by_fold.std()}).rename_axis("model")
