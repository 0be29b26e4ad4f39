"""The prices that opened 2010, and whether a later model is the one that gave them."""

from pathlib import Path

import numpy as np

from helpers._kit.checker import Array
from helpers._kit.checker.model import Fit
from helpers._kit.checker.scores import FirstLook

FIRST_LOOK = FirstLook(Path("15_first_look.txt"), "your first prices for 2010")


def is_the_same_model(first: Array, final: Fit) -> bool:
    """Whether its prices differ from the first by no more than its own randomness explains."""

    def distance_to(prices: Array) -> float:
        return float(np.mean(np.abs(np.log(final.predictions / prices))))

    if distance_to(first) < 1e-6:
        return True
    again = final.given()
    return again.has_prices and distance_to(first) < 2 * distance_to(again.predictions)
