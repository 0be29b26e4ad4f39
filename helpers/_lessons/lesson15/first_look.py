"""The prices that opened 2010. They are kept in a file, since a restart does not undo a look."""

from pathlib import Path

import numpy as np

from helpers._kit.checker import Array
from helpers._kit.checker.model import Fit

FILE = Path("15_first_look.txt")  # beside the notebook, where its kernel runs
_HEADER = "Your first prices for the sales of 2010. Delete this file to begin the capstone anew."


def first_prices(final: Fit) -> Array:
    """Those of this fit, if there were none before."""
    if not FILE.exists():
        np.savetxt(FILE, final.predictions[0], header=_HEADER)
    try:
        return np.loadtxt(FILE).reshape(len(final.split.new))
    except ValueError:
        raise ValueError(
            f"'{FILE.resolve()}' should hold your first prices for 2010, but has been changed. "
            "Restore it, or delete it, and run this cell again."
        ) from None


def is_the_same_model(first: Array, final: Fit) -> bool:
    """Whether its prices differ from the first by no more than its own randomness explains."""

    def gap_to(prices: Array) -> float:
        return float(np.mean(np.abs(np.log(final.predictions / prices))))

    if gap_to(first) < 1e-6:
        return True
    again = final.given()
    return again.has_prices and gap_to(first) < 2 * gap_to(again.predictions)
