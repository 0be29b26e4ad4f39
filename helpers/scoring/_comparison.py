"""Score models on the learner's table, and name the one with the lowest RMSE."""

import numpy as np
import pandas as pd

from helpers.scoring._folds import TooFewRows
from helpers.scoring._validation import Experiment, HeldOut

_NEAR_TIE = 1.03  # a ratio of two RMSEs


class Comparison:
    """held_out: on the experiment's folds.

    forward: on later rows, if there is a calendar. `why_not_forward` says if that failed.
    """

    def __init__(self, experiment: Experiment, models: list[str]) -> None:
        self.experiment = experiment
        self.held_out = experiment.held_out(models, experiment.folds)
        self.forward: HeldOut | None = None
        self.why_not_forward = ""
        if experiment.calendar is not None:
            try:
                folds = experiment.forward_folds(experiment.calendar)
                self.forward = experiment.held_out(models, folds)
            except TooFewRows as error:
                self.why_not_forward = str(error)
        self.scores = self.held_out.scores()
        self.scores["typical miss"] = [np.median(abs(self.held_out.misses(m))) for m in models]
        if self.forward:
            self.scores["forward rmse"] = self.forward.scores()["rmse"]
        self.best = lowest(self.scores["rmse"])

    @property
    def nothing_beats_the_mean(self) -> bool:
        return self.best == "mean" and len(self.scores) > 1


def lowest(errors: pd.Series) -> str:
    """In a near tie, the model that is made for the target wins.

    A line, cut off at zero, calls some things impossible, and neither it nor trees keep totals.
    """
    winner, made_for_it = errors.idxmin(), errors.filter(["logistic", "poisson"])
    is_a_near_tie = winner != "mean" and made_for_it.min() < _NEAR_TIE * errors[winner]
    return str(made_for_it.index[0] if is_a_near_tie else winner)
