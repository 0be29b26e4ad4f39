"""The trial for leaks that knows no column: shuffle all that a model was not given."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from helpers._kit.checker import Array
from helpers._kit.checker.finding import Finding
from helpers._kit.checker.model import Fit
from helpers._kit.checker.shuffling import Shuffler
from helpers._lessons.lesson15.sales import middle, pooled

INSIDE = "Whatever the model learns, have it learn inside the function or pipeline, from `train`."
_NO_DISTANCE = 1e-6  # as much as rounding explains


def leans_on_the_notebook(fits: Sequence[Fit]) -> Finding | None:
    """A model that learns from `train` alone is not touched if the notebook's tables are shuffled.

    Other labels, or its own randomness, change an honest model too. They only make it no worse.
    """
    model = fits[0].model
    for labels_too, shows_a_leak in [(False, _has_moved), (True, _is_worse)]:
        shuffler = Shuffler(model, labels_too=labels_too)
        if shows_a_leak(fits, shuffler):
            return Finding(
                "outside_prices",
                f"Your model learns from {_culprit(fits[0], shuffler)}, and not only from `train`: "
                "when that is shuffled, its prices change. Anything that comes from all of `past` "
                "has seen the houses that the model is tested on, which is data leakage. "
                f"{INSIDE} If these are facts that you know without any sales, type them in there.",
            )
    return None


def _refitted(fit: Fit, shuffler: Shuffler) -> Fit:
    with shuffler.standing_in(shuffler.variables):
        changed = replace(fit, model=shuffler(fit.model))
        _ = changed.trial  # a fit is made when it is first looked at, which must be in here
    return changed


def _has_moved(fits: Sequence[Fit], shuffler: Shuffler) -> bool:
    from sklearn.exceptions import NotFittedError  # the web site has only NumPy

    fit, changed = fits[0], _refitted(fits[0], shuffler)
    if changed.trial.error:  # any other error may be of our making
        return isinstance(changed.trial.error, NotFittedError)
    return _distance(changed, fit) > _NO_DISTANCE >= _distance(fit.given(), fit)


def _is_worse(fits: Sequence[Fit], shuffler: Shuffler) -> bool:
    """By 1% of the mean error in logs, and by two standard errors."""
    first = _refitted(fits[0], shuffler)
    if _distance(first, fits[0]) <= _NO_DISTANCE:  # which spares the other fits
        return False
    changed = [first, *(_refitted(fit, shuffler) for fit in fits[1:])]
    if not all(fit.has_prices for fit in changed):
        return False
    before = _errors(fits)
    rises = _errors(changed) - before
    return bool(rises.mean() > max(0.01 * before.mean(), 2 * rises.std() / np.sqrt(len(rises))))


def _errors(fits: Sequence[Fit]) -> Array:
    prices, ends = pooled(fits)
    return np.asarray(np.abs(np.log(middle(ends) / prices)))


def _distance(changed: Fit, fit: Fit) -> float:
    """The mean, as a share of the price. It is infinite if the changed model has failed."""
    if not changed.predictions.size:
        return np.inf
    return float(np.abs(changed.predictions / fit.predictions - 1).mean())


def _culprit(fit: Fit, shuffler: Shuffler) -> str:
    """The variable that moves the prices most. There is none if the model holds the table."""
    distances = {"a table that was made beforehand": _NO_DISTANCE + 2 * _distance(fit.given(), fit)}
    for name, shuffled in shuffler.variables.items():
        with shuffler.standing_in({name: shuffled}):
            distances[f"`{name}`"] = _distance(fit.given(), fit)
    return max(distances, key=distances.__getitem__)
