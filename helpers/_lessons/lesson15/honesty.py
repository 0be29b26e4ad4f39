"""Find out where a model's prices come from: change what it can see, and watch what follows."""

from collections.abc import Sequence

import numpy as np

from helpers._kit.checker import Array, Number
from helpers._kit.checker.finding import Finding, first_finding
from helpers._kit.checker.model import Fit
from helpers._lessons.lesson15.nudging import knows_held_out_prices
from helpers._lessons.lesson15.outside import INSIDE, leans_on_the_notebook
from helpers._lessons.lesson15.sales import TARGET, middle, rmsle

_TOO_GOOD = 0.10  # tuned trees reach about 0.11


def leak_in(fits: Sequence[Fit]) -> Finding | None:
    """How the model learns from anything but `train`, if that shows."""
    given_tables = [_keeps_its_prices, _learns_from_new, _keeps_its_margin]
    other_tables = [leans_on_the_notebook, knows_held_out_prices]
    return first_finding([*given_tables, *other_tables], fits[0]) or _too_good(fits)


def _keeps_its_prices(fit: Fit) -> Finding | None:
    # A small change spares an honest floor or cut-off in dollars. A large one drowns randomness.
    for factor in (0.8, 0.25):
        cheaper = _with_prices_times(factor, fit)
        if not cheaper.has_prices:
            return None
        followed = np.median(middle(cheaper.predictions) / middle(fit.predictions))
        if np.log(followed) / np.log(factor) > 0.93:
            return None
    return Finding(
        "train_ignored",
        f"When every price in `train` is multiplied by {factor}, yours are multiplied by "
        f"{followed:.2f}. So your model has prices from somewhere else, such as `past`, "
        f"`load_ames()` or a number that you typed in. {INSIDE}",
    )


def _with_prices_times(factor: float | Array, fit: Fit) -> Fit:
    train = fit.split.train
    return fit.given(train=train.assign(**{TARGET: (train[TARGET] * factor).astype(int)}))


def _learns_from_new(fit: Fit) -> Finding | None:
    new = fit.split.new
    is_large = (new["GrLivArea"] > new["GrLivArea"].median()).to_numpy()
    alone, together = fit.given(new=new[is_large]), fit.predictions[:, is_large]
    if not alone.has_prices or abs(np.log(np.median(alone.predictions / together))) < 0.05:
        return None
    return Finding(
        "learns_from_new",
        "A house gets a different price when `new` holds only the large houses. So something is "
        "learned from `new`, such as a scaler's mean and standard deviation. Learn it from "
        "`train`, and use it for both tables.",
    )


def _keeps_its_margin(fit: Fit) -> Finding | None:
    if fit.ends == 1:
        return None
    noise = np.random.default_rng(0).lognormal(0, 0.3, len(fit.split.train))
    noisier = _with_prices_times(noise, fit)
    if not noisier.has_prices or not 0.8 <= _width(noisier) / _width(fit) <= 1.2:
        return None
    return Finding(
        "outside_margin",
        "When the prices in `train` are made much noisier, your intervals hardly change. So their "
        "width is fixed, or was worked out elsewhere, perhaps from the very prices that they must "
        "cover. Work it out from cross-validated errors inside `train`.",
    )


def _width(fit: Fit) -> Number:
    return np.median(np.ptp(fit.predictions, axis=0))


def _too_good(fits: Sequence[Fit]) -> Finding | None:
    if (score := rmsle(fits)) >= _TOO_GOOD:
        return None
    return Finding(
        "too_good",
        f"An RMSLE of {score:.3f} is too good to be true: tuned trees reach about 0.11. Some part "
        f"of the model has seen the prices that it is tested on. {INSIDE}",
    )
