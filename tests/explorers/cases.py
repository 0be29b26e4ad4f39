"""Every explorer on the data that its lesson gives it, for the tests and the benchmarks."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_predict

from helpers import explorers
from helpers.datasets import load_ames, load_autos
from helpers.regression import add_intercept, standardize

HOUSES, CARS = load_ames(), load_autos()
AREA, PRICE = HOUSES["GrLivArea"], HOUSES["SalePrice"]
FEATURES = ["GrLivArea", "BedroomAbvGr", "YearBuilt", "TotalBsmtSF", "GarageCars", "LotArea"]
DESIGN = add_intercept(standardize(HOUSES[FEATURES]))
ENCODING_ROWS = HOUSES.sample(frac=0.2, random_state=0)
OTHER_ROWS = HOUSES.drop(ENCODING_ROWS.index)
CANDIDATES = ["Neighborhood", "SaleType", "MSSubClass", "Exterior1st", "Exterior2nd"]
KNOWN = pd.get_dummies(HOUSES.drop(columns="SalePrice"), dtype=float).sample(300, random_state=0)
KNOWN_LOG_PRICE = np.log(PRICE[KNOWN.index].to_numpy())
FEW = HOUSES.sample(30, random_state=0)


def _held_out(table: pd.DataFrame, y: pd.Series) -> Any:
    dealer = KFold(5, shuffle=True, random_state=0)
    return cross_val_predict(LinearRegression(), standardize(table), y, cv=dealer)


_LOGGED = HOUSES[FEATURES].assign(GrLivArea=np.log(AREA), LotArea=np.log(HOUSES["LotArea"]))
PLAIN, FROM_LOGS = _held_out(HOUSES[FEATURES], PRICE), np.exp(_held_out(_LOGGED, np.log(PRICE)))

EXPLORERS: dict[str, Callable[[], explorers.Explorer]] = {
    "line_fit": lambda: explorers.line_fit(AREA, PRICE),
    "descent_path": lambda: explorers.descent_path(AREA / 1000, PRICE / 1000),
    "local_optima": lambda: explorers.local_optima(lambda t: t**4 - 4 * t**2 + t + 6, -2.2, 2.2),
    "feature_scale": lambda: explorers.feature_scale(AREA, HOUSES["YearBuilt"]),
    "tuning": lambda: explorers.tuning(DESIGN, PRICE / 1000),
    "polynomial_fit": lambda: explorers.polynomial_fit(CARS["horsepower"], CARS["city_mpg"]),
    "redundancy": lambda: explorers.redundancy(AREA, PRICE),
    "momentum": lambda: explorers.momentum(AREA / 1000, PRICE / 1000),
    "optimizer_paths": lambda: explorers.optimizer_paths(AREA / 1000, PRICE / 1000),
    "smoothing": lambda: explorers.smoothing(
        CARS["make"], CARS["price"].rename("Price ($)"), follow="chevrolet"
    ),
    "encoded_feature": lambda: explorers.encoded_feature(
        ENCODING_ROWS, OTHER_ROWS, "SalePrice", CANDIDATES
    ),
    "leak": lambda: explorers.leak(PRICE),
    "bias_variance": lambda: explorers.bias_variance(HOUSES["YearBuilt"], PRICE / 1000),
    "weight_paths": lambda: explorers.weight_paths(KNOWN, KNOWN_LOG_PRICE),
    "influence": lambda: explorers.influence(FEW["GrLivArea"], FEW["SalePrice"]),
    "coverage": lambda: explorers.coverage(PRICE, PLAIN, FROM_LOGS),
}


def opened(name: str) -> explorers.Explorer:
    """As it opens. It is built only once, so change nothing of it but its controls."""
    explorer, opening = _built(name)
    for key, value in opening.items():
        explorer.controls[key].value = value
    explorer._redraw()  # which also clears a complaint
    return explorer


@cache
def _built(name: str) -> tuple[explorers.Explorer, dict[str, Any]]:
    explorer = EXPLORERS[name]()
    return explorer, {key: control.value for key, control in explorer.controls.items()}


def position(control: Any, share: float) -> Any:
    """The value of a control that is `share` of the way from one end to the other."""
    if hasattr(control, "options"):
        return control.options[round(share * (len(control.options) - 1))][1]
    place = control.min + share * (control.max - control.min)
    return control.base**place if hasattr(control, "base") else type(control.value)(place)


def places(control: Any) -> list[Any]:
    """Every entry of a menu or a stepped slider, and the ends and middle of any other."""
    if hasattr(control, "options"):
        return [value for _, value in control.options]
    return [position(control, share) for share in (0, 0.5, 1)]


def marks(explorer: explorers.Explorer, panel: int) -> list[Any]:
    """The lines that move in the left (0) or the right (1) panel."""
    return [line for line in explorer._picture.figure.axes[panel].lines if line.get_animated()]


def box_of(explorer: explorers.Explorer, name: str) -> Any:
    """The number box beside a slider."""
    rows = explorer._box.children[1].children
    return next(row.children[1] for row in rows if row.children[0] is explorer.controls[name])
