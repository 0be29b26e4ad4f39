"""Find out where a model's prices come from, by changing what it is given."""

from typing import Any

import numpy as np
import pandas as pd

from helpers.exercises._capstone.failures import Failure
from helpers.exercises._capstone.sales import TARGET, Split
from helpers.exercises._exercise import Function
from helpers.exercises._numbers import close
from helpers.exercises._trial import Trial

TOO_GOOD = 0.10  # tuned trees reach about 0.12


def require_honest(model: Function, split: Split, trial: Trial, score: float) -> None:
    """Refuse a model that learns from anything but `train`. trial: what it did on `split`."""
    if score < TOO_GOOD:
        raise Failure(
            "too_good",
            f"An RMSLE of {score:.3f} is too good to be true: tuned trees reach about 0.12. The "
            "model has seen the prices that it is tested on. Fit everything inside the function, "
            "and on `train` alone.",
        )
    assert trial.numbers is not None
    dearer = split.train.assign(**{TARGET: 2 * split.train[TARGET]})
    doubled = split._replace(train=dearer).tried_by(model).numbers
    if doubled is not None and np.median(doubled) < 1.2 * np.median(trial.numbers):
        raise Failure(
            "train_ignored",
            "When every price in `train` is doubled, your prices do not follow. So they were "
            "learned elsewhere, from rows that include those being priced. Fit on `train`.",
        )
    is_large = (split.new["GrLivArea"] > split.new["GrLivArea"].median()).to_numpy()
    alone = split._replace(new=split.new[is_large]).tried_by(model).numbers
    together = np.compress(is_large, trial.numbers, axis=trial.numbers.shape.index(len(is_large)))
    if alone is not None and abs(np.log(np.median(alone) / np.median(together))) > 0.05:
        raise Failure(
            "learns_from_new",
            "A house gets another price when `new` holds only the large houses. So something is "
            "learned from `new`, such as a μ and σ. Learn it from `train`, and use it for both.",
        )
    if name := _outside_prices(model, split, trial):
        raise Failure(
            "outside_prices",
            f"Your model uses the notebook's `{name}`, which is made from the prices that it "
            "is tested on. Learn codes and weights from `train` alone.",
        )


def _outside_prices(model: Function, split: Split, trial: Trial) -> str | None:
    """The name of a table of prices, or of codes, that the model cannot do without."""
    notebook = getattr(model, "__globals__", {})
    blanked = _blanked(notebook)

    def differs_with(values: dict[str, Any]) -> bool:
        # In the notebook's own names, so that the functions which the model calls see them too.
        originals = {name: notebook[name] for name in values}
        notebook.update(values)
        try:
            return not close(split.tried_by(model).numbers, trial.numbers)
        finally:
            notebook.update(originals)

    # A model with unseeded randomness differs every time, which shows nothing.
    if not blanked or not differs_with(blanked) or differs_with({}):
        return None
    return next((name for name in blanked if differs_with({name: blanked[name]})), None)


def _blanked(values: dict[Any, Any], *, look_inside: bool = True) -> dict[Any, Any]:
    """Copies, with NaN for prices, of the values that pandas still labels as the target."""
    copies = {}
    for name, value in values.items():
        if isinstance(value, pd.DataFrame) and TARGET in value:
            copies[name] = value.assign(**{TARGET: np.nan})
        elif isinstance(value, pd.Series) and value.name == TARGET:
            copies[name] = pd.Series(np.nan, value.index, name=TARGET)
        elif look_inside and type(value) is dict and (inner := _blanked(value, look_inside=False)):
            copies[name] = value | inner
    return copies
