"""Other folds than the lessons' own."""

import numpy as np
from sklearn.model_selection import KFold

from helpers._lessons.lesson05.exercises import cross_validate

SPLITTER = "splitter = KFold(5, shuffle=True, random_state={})"


def held_out_errors(X, y, shuffles=10):
    """The cross-validated RMSE of least squares, for each shuffle."""
    errors, folds = [], np.zeros(len(y), int)
    for seed in range(shuffles):
        for number, (_, held_out) in enumerate(KFold(5, shuffle=True, random_state=seed).split(y)):
            folds[held_out] = number
        errors.append(cross_validate(np.asarray(X), np.asarray(y), folds))
    return np.array(errors)
