"""Score models on the learner's table, and name the one with the lowest RMSE."""

import numpy as np
import pandas as pd

from helpers.scoring._folds import TooFewRows
from helpers.scoring._validation import Experiment, HeldOut

_NEAR_TIE = 1.03  # a ratio of two RMSEs


class Comparison:
    """held_out: on the experiment's folds.

    by_time: on a time-based split, if there is a calendar. `why_not_by_time` says if that failed.
    """

    def __init__(self, experiment: Experiment, models: list[str]) -> None:
        self.experiment = experiment
        self.held_out = experiment.held_out(models, experiment.folds)
        self.by_time: HeldOut | None = None
        self.why_not_by_time = ""
        if experiment.calendar is not None:
            try:
                folds = experiment.time_based_folds(experiment.calendar)
                self.by_time = experiment.held_out(models, folds)
            except TooFewRows as error:
                self.why_not_by_time = str(error)
        self.scores = self.held_out.scores()
        self.scores["typical miss"] = [np.median(abs(self.held_out.errors(m))) for m in models]
        if self.by_time:
            self.scores["forward rmse"] = self.by_time.scores()["rmse"]
        self.best = lowest(self.scores["rmse"])

    @property
    def nothing_beats_the_mean(self) -> bool:
        return self.best == "mean" and len(self.scores) > 1


def lowest(errors: pd.Series) -> str:
    """In a near tie, the model that is made for the target wins.

    A linear model that is clipped at zero gives some rows a probability of 0. Its predictions, and
    those of trees, may also add up to the wrong total.
    """
    winner, made_for_it = errors.idxmin(), errors.filter(["logistic", "poisson"])
    is_a_near_tie = winner != "mean" and made_for_it.min() < _NEAR_TIE * errors[winner]
    return str(made_for_it.index[0] if is_a_near_tie else winner)
