"""The learner's table with its folds, and the held-out predictions of models on them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from sklearn import config_context
from sklearn.model_selection import KFold

from helpers._inputs import Floats
from helpers.regression import rmse
from helpers.scoring import _folds, _pipeline
from helpers.scoring._calendar import find_calendar
from helpers.scoring._copies import find_copies
from helpers.scoring._features import Features
from helpers.scoring._folds import Folds, Positions
from helpers.scoring._outliers import settle_outliers
from helpers.scoring._plan import decide_uses
from helpers.scoring._rows import FOLDS, require_column, usable_rows
from helpers.scoring._settings import Settings, named_time
from helpers.scoring._target import find_target

_CELLS_WORTH_A_PROGRESS_LINE = 100_000


@dataclass(frozen=True)
class HeldOut:
    """For each model, each row's prediction from a fit that did not see it, or NaN if untested."""

    y: Floats
    folds: Folds
    predictions: dict[str, Floats]

    @property
    def tested(self) -> Positions:
        return np.sort(np.concatenate([test for _, test in self.folds]))

    def errors(self, model: str) -> Floats:
        return (self.predictions[model] - self.y)[self.tested]

    def scores(self) -> pd.DataFrame:
        by_fold = pd.DataFrame(
            {model: rmse(self.y[test], values[test]) for model, values in self.predictions.items()}
            for _, test in self.folds
        )
        return pd.DataFrame({"rmse": by_fold.mean(), "spread": by_fold.std()}).rename_axis("model")


class Experiment:
    """Whatever is scored or handed over is fitted by `fit`.

    time: the column that the learner named, whose latest rows are the `folds`.
    calendar: without that, one that gives a time-based split beside the shuffled `folds`.
    copies: a group number for each row, which its duplicates share, if there are any.
    """

    def __init__(self, table: pd.DataFrame, settings: Settings) -> None:
        target, groups = settings.target, settings.groups
        rows = usable_rows(table, target, groups, leave_out=settings.leave_out)
        self.rows = settle_outliers(rows, target, settings.outliers)
        self.settings, self.time = settings, named_time(settings.time)
        self.target = find_target(self.rows, target, settings.limits, settings.positive)
        self._check_settings()
        self.uses = decide_uses(self.rows, target, groups, settings.time, settings.keep)
        self.features = Features(self.rows, self.uses)
        self.calendar = find_calendar(self.features) if settings.time is None else None
        self._groups = None if groups is None else self.rows[groups].factorize()[0]
        self.copies = self._find_copies()
        self._fold_groups = self._groups if self.copies is None else self.copies
        if self.time is None:
            self.folds = self._in_order(_folds.shuffled_folds(len(self.rows), self._fold_groups))
        else:
            self.folds = self.time_based_folds(self.time)
        if not self.features.uses:
            raise ValueError(f"No column is left to predict {target!r} from: see plan_columns.")

    def time_based_folds(self, time: str, without: Positions | None = None) -> Folds:
        """`without` sets some rows aside, as if they had not happened yet."""
        moments = self.features.X[time] if time in self.features.X else self.rows[time]
        if without is not None:
            moments = moments.mask(np.isin(np.arange(len(moments)), without))
        return self._in_order(_folds.time_based_folds(moments, self._fold_groups))

    def fit(self, model: str, train: Positions | None = None) -> Any:
        """On all the rows, unless `train` picks some."""
        if train is None:
            train = self._copies_side_by_side(np.arange(len(self.rows)))
        X, y = self.features.X.iloc[train], self.target.values[train]
        log_target = bool(self.settings.log_target)
        pipeline = _pipeline.make(model, self.features, self.target, log_target, self._inner(train))
        if np.ptp(y) == 0 and model != "mean":
            raise _folds.TooFewRows(
                f"{self.target.name!r} is the same in all the training rows of a fold, so there "
                "is nothing to learn from them."
            )
        if self._groups is None or model == "mean":
            return pipeline.fit(X, y)
        with config_context(enable_metadata_routing=True):  # takes the groups to the encoder
            return pipeline.fit(X, y, groups=self._groups[train])

    def periods_before(self, latest: HeldOut, model: str) -> Iterator[HeldOut]:
        """Walk-forward validation: the time-based split on ever earlier rows, while they last."""
        time, later = self.time or self.calendar, latest.tested
        while time is not None:
            try:
                period = self.held_out([model], self.time_based_folds(time, without=later))
            except _folds.TooFewRows:
                return
            yield period
            later = np.append(later, period.tested)

    def held_out(self, models: list[str], folds: Folds) -> HeldOut:
        predictions = {model: np.full(len(self.rows), np.nan) for model in models}
        fitted, fitted_on = {}, np.empty(0, int)
        for number, (train, test) in enumerate(folds, start=1):
            if not np.array_equal(train, fitted_on):  # time-based folds share their training rows
                if folds is self.folds and self.features.X.size > _CELLS_WORTH_A_PROGRESS_LINE:
                    print(f"Fold {number} of {FOLDS}…", flush=True)
                fitted, fitted_on = {model: self.fit(model, train) for model in models}, train
            for model, pipeline in fitted.items():
                predictions[model][test] = _pipeline.predict(pipeline, self.features.X.iloc[test])
        return HeldOut(self.target.values, folds, predictions)

    def _check_settings(self) -> None:
        name, time = self.settings.target, self.time
        if time is not None:
            require_column(self.rows, time, "use as the time, which must not be left out")
        if self.settings.log_target and self.target.positive is not None:
            raise ValueError(f"log_target is for amounts, and {name!r} has two classes.")
        negatives = (self.target.values < 0).sum()
        if self.settings.log_target and negatives:
            raise ValueError(
                f"log_target is for amounts that are never negative, but {name!r} is below zero "
                f"in {negatives:,} row(s). Leave log_target unset."
            )

    def _find_copies(self) -> Positions | None:
        if self._groups is not None:
            return None  # a group holds its own duplicates
        time = self.time or self.calendar
        return find_copies(self.features.X, self.target.values, time, self.settings.copies_together)

    def _inner(self, train: Positions) -> Any:
        """The folds of the cross-fitting, which keep together whatever the outer ones do."""
        if self._groups is not None:
            # The last fit's pipeline must also fit on each fold, for whoever checks its score.
            trains = [train, *(rows for rows, _ in self.folds)]
            fewest = min(len(pd.unique(self._groups[rows])) for rows in trains)
            return _folds.splitter(by_group=True, count=min(FOLDS, fewest))
        return _folds.splitter(by_group=False) if self.copies is None else KFold(FOLDS)

    def _in_order(self, folds: Folds) -> Folds:
        return [(self._copies_side_by_side(train), test) for train, test in folds]

    def _copies_side_by_side(self, rows: Positions) -> Positions:
        """Shuffled so, plain blocks keep duplicates together, and the pipeline needs no groups."""
        if self.copies is None:
            return rows
        places = np.random.default_rng(0).permutation(len(self.copies))[self.copies[rows]]
        return rows[np.argsort(places, kind="stable")]
