"""The trial for leaks that knows no column: change all that a model was not given."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from helpers._kit.checker import Array
from helpers._kit.checker.finding import Finding
from helpers._kit.checker.model import FOR_MODELS, Fit
from helpers._kit.checker.replay import remade
from helpers._kit.checker.shuffling import Shuffler, notebook_of
from helpers._lessons.lesson15.sales import TARGET, middle, pooled

if TYPE_CHECKING:
    from pandas import DataFrame

INSIDE = "Whatever the model learns, have it learn inside the function or pipeline, from `train`."
_LEAKAGE = (
    "Anything that comes from all of `past` has seen the houses that the model is tested on, "
    "which is data leakage."
)
_NO_DISTANCE = 1e-6  # as much as rounding explains


def leans_on_the_notebook(fits: Sequence[Fit]) -> Finding | None:
    """A model that learns from `train` alone is not touched if the notebook's tables change.

    Shuffling does nothing to a set or a list of labels, so those are made again from other prices.
    """
    fit, notebook = fits[0], notebook_of(fits[0].model)
    from_prices = remade(notebook, {"load_ames": partial(_with_other_prices, fit)}, FOR_MODELS)
    shuffler = Shuffler(notebook, from_prices)
    changed = _refitted(fit, shuffler)
    if not _shows_a_difference(changed, fit):
        return None
    noise = _distance(fit.given(), fit)  # of a model with a random generator of its own
    if noise > _NO_DISTANCE and not changed.trial.error and not _is_worse(fits, changed, shuffler):
        return None
    name = _culprit(fit, shuffler, noise)
    if name in from_prices:
        cause = f"Your model uses `{name}`, which was worked out from more prices than `train` has."
        otherwise = ""
    else:
        table = f"`{name}`" if name else "a table that was made beforehand"
        cause = f"Your model learns from {table}: when that changes, so do its prices."
        otherwise = " If these are facts that you know without any sales, type them in there."
    return Finding("outside_prices", f"{cause} {_LEAKAGE} {INSIDE}{otherwise}")


def _with_other_prices(fit: Fit) -> "DataFrame":
    """All the sales. Those that are not in `train` have swapped their prices."""
    from helpers.datasets import load_ames

    houses = load_ames()
    held_out = houses.loc[houses.index.difference(fit.split.train.index), TARGET]
    houses.loc[held_out.index, TARGET] = np.random.default_rng(0).permutation(held_out)
    return houses


def _refitted(fit: Fit, shuffler: Shuffler) -> Fit:
    with shuffler.standing_in(shuffler.variables):
        changed = replace(fit, model=shuffler(fit.model))
        _ = changed.trial  # a fit is made when it is first looked at, which must be in here
    return changed


def _shows_a_difference(changed: Fit, fit: Fit) -> bool:
    from sklearn.exceptions import NotFittedError  # the web site has only NumPy

    if changed.trial.error:  # any other error may be of our making
        return isinstance(changed.trial.error, NotFittedError)
    return _distance(changed, fit) > _NO_DISTANCE


def _is_worse(fits: Sequence[Fit], first: Fit, shuffler: Shuffler) -> bool:
    """By 1% of the mean error in logs, and by two standard errors."""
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


def _culprit(fit: Fit, shuffler: Shuffler, noise: float) -> str:
    """The variable that moves the prices most. There is none if the model holds the table."""
    distances = {"": _NO_DISTANCE + 2 * noise}
    for name, shuffled in shuffler.variables.items():
        with shuffler.standing_in({name: shuffled}):
            distances[name] = _distance(fit.given(), fit)
    return max(distances, key=distances.__getitem__)
