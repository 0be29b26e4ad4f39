"""A model fitted on all of the learner's rows, which predicts new ones (lesson 11)."""

from functools import cached_property
from itertools import chain, islice

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from helpers._inputs import Floats
from helpers.scoring import _oddities, _pipeline
from helpers.scoring._comparison import Comparison
from helpers.scoring._importances import shuffle_each_column
from helpers.scoring._intervals import Margins
from helpers.scoring._validation import HeldOut
from helpers.scoring._weights import read_weights

_EARLIER_PERIODS = 2


class Model:
    """What `fit_model` returns.

    name: "mean", "linear", "xgboost", "poisson" or "logistic".
    outcome: what it predicts, such as "price" or "the probability that won is Won".
    positive: the positive class, whose probability that is, or None for an amount.
    pipeline: the fitted scikit-learn estimator, which takes a table.
    rmse: its validation RMSE, as in `compare_models`.
    scores: for each model tried, `rmse`, `spread` (its standard deviation over the folds) and
        `typical miss` (the median absolute error). If the rows are in order of time, there is also
        `forward rmse` (the RMSE on the latest fifth, after training on the earlier rows).
    notes: what could make those scores misleading.
    folds: for each fold, the positions of its training and held-out rows among the rows used.
    held_out: the `truth`, `prediction`, `low` and `high` of each row that a fold held out.
    """

    def __init__(self, comparison: Comparison, name: str, notes: list[str]) -> None:
        self._comparison, self._experiment = comparison, comparison.experiment
        self.name = name
        self.outcome = self._experiment.target.outcome
        self.positive = self._experiment.target.positive
        self.pipeline = self._experiment.fit(name)
        self.scores, self.notes = comparison.scores, notes
        self.rmse = float(self.scores.at[name, "rmse"])
        self.folds = self._experiment.folds
        self.held_out = self._tested_rows()

    def __repr__(self) -> str:
        count = len(self._experiment.rows)
        return f"<{self.name} model, fitted on {count:,} rows: RMSE {self.rmse:.4g}>"

    def rival(self, name: str) -> "Model":
        """Another of the models in `scores`, fitted on all the rows without scoring it again."""
        if name not in self.scores.index:
            raise ValueError(
                f"The models that were tried are {[*self.scores.index]}, not {name!r}."
            )
        return self if name == self.name else Model(self._comparison, name, self.notes)

    def predict(self, new_table: pd.DataFrame) -> pd.DataFrame:
        """For each row a `prediction`, its 90% prediction interval (`low`, `high`) and a `remark`.

        For a binary target the prediction is a probability, and `chance of` names the positive
        class. A probability has no interval, so there `low` and `high` are NaN.
        The columns may come in any order, and those that the model does not use are ignored.
        """
        X = self._experiment.features.conform(new_table)
        prediction = _pipeline.predict(self.pipeline, X) if len(X) else np.empty(0)
        is_later = self._is_later(X)
        is_amount = self.positive is None
        margin = self._margin_of(prediction, is_later) if is_amount else prediction * np.nan
        oddities = chain(
            _oddities.where(np.full(len(X), self.name == "mean"), "just the mean of all rows"),
            _oddities.where(np.isnan(margin) & is_amount, "too few held-out rows for an interval"),
            _oddities.where(is_later, "later than the training rows"),
            _oddities.in_rows(new_table, X, self._experiment),
        )
        remarks = pd.array(_oddities.as_remarks(oddities, len(X)), "str")
        result = pd.DataFrame(
            {**self._with_interval(prediction, margin), "remark": remarks}, new_table.index
        )
        if not is_amount:
            result.insert(0, "chance of", f"{self._experiment.target.name} = {self.positive}")
        return result

    def weights(self) -> pd.DataFrame:
        """A linear model in words: a `change` in a `column` moves the prediction by `weight`.

        That is in the target's units. With `log_target` and for "poisson" it is in their logarithm,
        and for "logistic" in log-odds. `per σ` is the weight for one standard deviation of the
        feature, and the largest of those comes first. The table's corner names the `outcome`.
        """
        if self.name in ("mean", "xgboost"):
            raise ValueError(
                f'The {self.name} model has no weights. Fit with model="linear", '
                "or see importances()."
            )
        weights = read_weights(self.pipeline, self._experiment.features.X)
        return weights.rename_axis(columns=f"for {self.outcome}")

    def importances(self) -> pd.Series:
        """Permutation importances, largest first: how much shuffling a column raises the RMSE."""
        return shuffle_each_column(self._experiment, self.name)

    def _margin_of(self, prediction: Floats, is_later: NDArray[np.bool_]) -> Floats:
        margin = self._usual_margins.at(prediction)
        looks_ahead = is_later | (self._experiment.time is not None)
        if not looks_ahead.any():
            return margin
        ahead = [each.at(prediction) for each in self._time_based_margins] or [margin * np.nan]
        return np.where(looks_ahead, np.max([margin, *ahead], axis=0), margin)

    def _is_later(self, X: pd.DataFrame) -> NDArray[np.bool_]:
        calendar = self._experiment.calendar
        if calendar is None:
            return np.zeros(len(X), bool)
        return (X[calendar] > self._experiment.features.X[calendar].max()).to_numpy()

    @cached_property
    def _usual_margins(self) -> Margins:
        return self._margins(self._comparison.held_out)

    @cached_property
    def _time_based_margins(self) -> list[Margins]:
        """One period's errors can be small by chance, so those of earlier periods count too."""
        comparison = self._comparison
        latest = comparison.held_out if self._experiment.time else comparison.by_time
        if latest is None:
            return []
        before = self._experiment.periods_before(latest, self.name)
        return [self._margins(latest), self._margins(latest, *islice(before, _EARLIER_PERIODS))]

    def _margins(self, *tests: HeldOut) -> Margins:
        predictions = [test.predictions[self.name][test.tested] for test in tests]
        errors = [test.errors(self.name) for test in tests]
        return Margins(np.concatenate(predictions), np.concatenate(errors))

    def _tested_rows(self) -> pd.DataFrame:
        """A fold's intervals use only the other folds' errors, so their coverage is a fair test."""
        all_folds = self._comparison.held_out
        prediction, margin = all_folds.predictions[self.name], np.full(len(all_folds.y), np.nan)
        folds_with_intervals = self.folds if self.positive is None else []
        for number, (_, test) in enumerate(folds_with_intervals):
            others = self.folds[:number] + self.folds[number + 1 :]
            margins = self._margins(HeldOut(all_folds.y, others, {self.name: prediction}))
            margin[test] = margins.at(prediction[test])
        columns = {"truth": all_folds.y, **self._with_interval(prediction, margin)}
        return pd.DataFrame(columns, self._experiment.rows.index).iloc[all_folds.tested]

    def _with_interval(self, prediction: Floats, margin: Floats) -> dict[str, Floats]:
        limits = self._experiment.target.limits
        low, high = np.clip([prediction - margin, prediction + margin], *limits)
        return {"prediction": prediction, "low": low, "high": high}
