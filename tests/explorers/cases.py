"""Every explorer on the data that its lesson gives it, for the tests and the benchmarks."""

from collections.abc import Callable
from typing import Any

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
}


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
