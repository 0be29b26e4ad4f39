"""What a verdict says of a model's predictions: their rank, their coverage, and the first look."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from helpers._kit.checker.finding import Finding
from helpers._kit.checker.values import Array

COVERAGE, LEAST_IN_A_QUARTER = (0.88, 0.93), 0.80  # for a 90% prediction interval
# The checker sees only the ends, so this must hold however they were made.
_AIM_AT_90 = (
    "A 90% prediction interval should contain the true value for nine rows in ten. Count how "
    "many held-out rows yours covers, and adjust it until that is 90%. If you use one margin "
    "on both sides, take the 0.9 quantile of the absolute errors. If you estimate the two ends "
    "separately, take the 0.05 and 0.95 quantiles."
)


def standing(
    heading: str, references: Mapping[str, float], yours: Mapping[str, float], *, digits: int
) -> str:
    """The errors from the largest to the smallest, with the learner's marked."""
    rows = [(score, f"  {name}") for name, score in references.items()]
    rows += [(round(score, digits), f"► {name}") for name, score in yours.items()]
    rows.sort(key=lambda row: -row[0])
    return "\n".join([heading, *(f"{score:.{digits}f} {name}" for score, name in rows)])


class Coverage(NamedTuple):
    """The share of true values in their intervals: of all, and by quarter of the midpoints."""

    overall: float
    quarters: list[float]

    @classmethod
    def of(cls, truth: Array, low: Array, high: Array) -> Self:
        """Rounded as they are shown, so that no verdict contradicts its own numbers."""
        inside = (low <= truth) & (truth <= high)
        quarters = np.array_split(inside[np.argsort(low + high)], 4)
        return cls(round(inside.mean(), 2), [round(part.mean(), 2) for part in quarters])

    @property
    def by_quarter(self) -> str:
        return ", ".join(f"{share:.0%}" for share in self.quarters)

    @property
    def weakest(self) -> int:
        return int(np.argmin(self.quarters))

    def off_target(self) -> Finding | None:
        if self.overall < COVERAGE[0]:
            return Finding(
                "too_narrow",
                "The prediction intervals are too narrow to cover 90% of the rows.",
                fix=f"{_AIM_AT_90} Training errors are too small to use for this.",
            )
        if self.overall > COVERAGE[1]:
            return Finding(
                "too_wide",
                "The prediction intervals are wider than they need to be to cover 90% of the rows.",
                fix=_AIM_AT_90,
            )
        return None

    def uneven(self, names_of_quarters: Sequence[str]) -> Finding | None:
        if min(self.quarters) >= LEAST_IN_A_QUARTER:
            return None
        return Finding(
            "uneven",
            "The prediction intervals cover enough rows overall, but only "
            f"{min(self.quarters):.0%} of the {names_of_quarters[self.weakest]} quarter. "
            f"The goal is at least {LEAST_IN_A_QUARTER:.0%} of each quarter.",
            fix="Work out the coverage of the held-out rows, quarter by quarter. Then widen the "
            "intervals in the quarter where it falls short.",
        )


class FirstLook(NamedTuple):
    """The predictions that opened a test set. They are in a file, since a restart undoes no look.

    file: from the kernel's folder, and so beside the notebook. contents: in words.
    """

    file: Path
    contents: str

    def or_keep(self, latest: Array) -> Array:
        """The first predictions. If there were none before, these become them."""
        if not self.file.exists():
            header = f"This holds {self.contents}. Delete it to begin the lesson anew."
            np.savetxt(self.file, latest, header=header)
        try:
            return np.loadtxt(self.file).reshape(latest.shape)
        except ValueError:
            raise ValueError(
                f"'{self.file.resolve()}' should hold {self.contents}, but has been changed. "
                "Restore it, or delete it, and run this cell again."
            ) from None
