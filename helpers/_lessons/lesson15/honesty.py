"""Find out where a model's prices come from, by changing what it is given."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from helpers._kit.checker.finding import Finding, first_finding
from helpers._kit.checker.model import Fit
from helpers._kit.checker.values import close
from helpers._lessons.lesson15.sales import TARGET, rmsle

_TOO_GOOD = 0.10  # tuned trees reach about 0.12


def leak_in(fits: Sequence[Fit]) -> Finding | None:
    """How the model learns from anything but `train`, if it does."""
    if (score := rmsle(fits)) < _TOO_GOOD:
        return Finding(
            "too_good",
            f"An RMSLE of {score:.3f} is too good to be true: tuned trees reach about 0.12. The "
            "model has seen the prices that it is tested on. Fit everything inside the function, "
            "and on `train` alone.",
        )
    return first_finding([_train_ignored, _learns_from_new, _outside_prices], fits[0])


def _train_ignored(fit: Fit) -> Finding | None:
    train = fit.split.train
    doubled = fit.retry(train=train.assign(**{TARGET: 2 * train[TARGET]})).numbers
    if doubled is None or not np.median(doubled) < 1.2 * np.median(fit.predictions):
        return None
    return Finding(
        "train_ignored",
        "When every price in `train` is doubled, your prices do not follow. So they were "
        "learned elsewhere, from rows that include those being priced. Fit on `train`.",
    )


def _learns_from_new(fit: Fit) -> Finding | None:
    new = fit.split.new
    is_large = (new["GrLivArea"] > new["GrLivArea"].median()).to_numpy()
    alone, together = fit.retry(new=new[is_large]).numbers, fit.predictions[:, is_large]
    if alone is None or not abs(np.log(np.median(alone) / np.median(together))) > 0.05:
        return None
    return Finding(
        "learns_from_new",
        "A house gets another price when `new` holds only the large houses. So something is "
        "learned from `new`, such as a μ and σ. Learn it from `train`, and use it for both.",
    )


def _outside_prices(fit: Fit) -> Finding | None:
    """The model cannot do without a table of prices, or of codes, that is in the notebook."""
    notebook = getattr(fit.model, "__globals__", {})
    blanked = _blanked(notebook)

    def differs_with(values: dict[str, Any]) -> bool:
        # In the notebook's own names, so that the functions which the model calls see them too.
        originals = {name: notebook[name] for name in values}
        notebook.update(values)
        try:
            return not close(fit.retry().numbers, fit.trial.numbers)
        finally:
            notebook.update(originals)

    # A model with unseeded randomness differs every time, which shows nothing.
    if not blanked or not differs_with(blanked) or differs_with({}):
        return None
    for name in blanked:
        if differs_with({name: blanked[name]}):
            return Finding(
                "outside_prices",
                f"Your model uses the notebook's `{name}`, which is made from the prices that it "
                "is tested on. Learn codes and weights from `train` alone.",
            )
    return None


def _blanked(values: dict[Any, Any], *, look_inside: bool = True) -> dict[Any, Any]:
    """Copies, with NaN for prices, of the values that pandas still labels as the target."""
    import pandas as pd  # the web site loads this module, and has only NumPy

    copies = {}
    for name, value in values.items():
        if isinstance(value, pd.DataFrame) and TARGET in value:
            copies[name] = value.assign(**{TARGET: np.nan})
        elif isinstance(value, pd.Series) and value.name == TARGET:
            copies[name] = pd.Series(np.nan, value.index, name=TARGET)
        elif look_inside and type(value) is dict and (inner := _blanked(value, look_inside=False)):
            copies[name] = value | inner
    return copies
