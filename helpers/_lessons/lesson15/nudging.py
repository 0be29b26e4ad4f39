"""A trial for leaks that no shuffle reaches: build the model again from other held-out prices."""

from copy import deepcopy
from dataclasses import replace
from typing import Any

import numpy as np

from helpers._kit.checker import Array
from helpers._kit.checker.finding import Finding
from helpers._kit.checker.model import NO_DISTANCE, Fit, as_function
from helpers._kit.checker.replay import Recipe
from helpers._kit.checker.shuffling import notebook_of
from helpers._lessons.lesson15.outside import INSIDE
from helpers._lessons.lesson15.sales import TARGET, middle

_NUDGE = 0.3  # in logs, up or down at random
_BEYOND_CHANCE = 4  # standard errors
_MOST_SETTINGS = 8  # values, such as those that a grid search has chosen


def knows_held_out_prices(fit: Fit) -> Finding | None:
    """A model may change with those prices and be honest: its penalty may be chosen on `past`.

    But it does not then move in their direction, nor read a set or a list that was made from them.
    """
    recipe = Recipe.of(fit.model, notebook_of(fit.model))
    nudges = np.random.default_rng(0).choice([-_NUDGE, _NUDGE], len(fit.split.new))
    nudged, nudged_variables = _rebuilt(fit, recipe, np.exp(nudges))
    real, variables = _rebuilt(fit, recipe, 1)  # last, in case one of those lines writes a file
    if not (nudged.has_prices and nudged.distance_from(fit) > NO_DISTANCE and real.has_prices):
        return None
    if not (_follows(nudges, nudged, real, fit) or _reads(nudged_variables, variables, real, fit)):
        return None
    return Finding(
        "outside_prices",
        "Your model has seen the prices that it is tested on, which is data leakage. When your "
        "code is run again with other prices for those houses, its predictions change. Look for "
        "anything that you worked out from all of `past`, such as a target encoding or a "
        f"choice of columns or of houses. {INSIDE}",
    )


def _rebuilt(fit: Fit, recipe: Recipe, factors: Array | int) -> tuple[Fit, dict[str, Any]]:
    from helpers.datasets import load_ames

    houses = load_ames()
    houses.loc[fit.split.new.index, TARGET] = (fit.split.truth * factors).astype(int)
    model, variables = recipe.build(load_ames=houses.copy)
    return replace(fit, model=as_function(model, TARGET)), variables


def _follows(nudges: Array, nudged: Fit, real: Fit, fit: Fit) -> bool:
    """A leak pays by pulling each prediction toward its price, whatever object holds it."""
    pulls = nudges * np.log(middle(nudged.predictions) / middle(real.predictions))
    if pulls.sum() <= _BEYOND_CHANCE * np.linalg.norm(pulls):
        return False
    return real.distance_from(fit) < 0.01 + 2 * fit.noise  # or the lines made some other model


def _reads(nudged: dict[str, Any], variables: dict[str, Any], real: Fit, fit: Fit) -> bool:
    """Whether the sets and long lists alone make a difference, as a choice of columns does."""
    if real.distance_from(fit) > NO_DISTANCE:
        return False
    names = (nudged.keys() & variables.keys()) - {"__builtins__"}
    lists = {name: nudged[name] for name in names if _is_more_than_settings(nudged[name])}
    # A pipeline holds its lists, and a function looks them up by name. Both get the nudged ones.
    model = deepcopy(real.model, memo={id(variables[name]): one for name, one in lists.items()})
    variables.update(lists)
    return NO_DISTANCE < replace(real, model=model).distance_from(real) < np.inf


def _is_more_than_settings(value: Any) -> bool:
    from pandas import Index  # the web site loads this module, and has only NumPy

    return isinstance(value, set | Index) or _size(value) > _MOST_SETTINGS


def _size(value: Any) -> int:
    if isinstance(value, list | tuple | dict):
        return sum(map(_size, value.values() if isinstance(value, dict) else value))
    size = getattr(value, "size", 1)
    return size if isinstance(size, int) else 1
