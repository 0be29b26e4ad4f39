"""The places where a control can stand, counted from 0, and the one nearest to a typed number."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any


@dataclass(frozen=True)
class Even:
    """From `low` to `high` in equal steps. With a `base`, those are the values' exponents."""

    low: float
    high: float
    step: float
    base: float | None
    text_format: str

    def __len__(self) -> int:
        return round((self.high - self.low) / self.step) + 1

    def value(self, notch: int) -> Any:
        # In decimals, or 0 would come out as -4e-16 and read "-0.00".
        place = type(self.step)(Decimal(str(self.low)) + notch * Decimal(str(self.step)))
        return self.base**place if self.base else place

    def text(self, notch: int) -> str:
        return format(self.value(notch), self.text_format)

    def nearest(self, number: float) -> int:
        place = math.log(max(number, self.base**self.low), self.base) if self.base else number
        return round((min(max(place, self.low), self.high) - self.low) / self.step)


@dataclass(frozen=True)
class Listed:
    """Each option is a text and its value."""

    options: Sequence[tuple[str, Any]]

    def __len__(self) -> int:
        return len(self.options)

    def value(self, notch: int) -> Any:
        return self.options[notch][1]

    def text(self, notch: int) -> str:
        return self.options[notch][0]

    def nearest(self, number: float) -> int:
        values = [value for _, value in self.options]
        number = min(max(number, min(values)), max(values))
        return min(range(len(values)), key=lambda notch: abs(values[notch] - number))


Notches = Even | Listed


def read_number(typed: str, example: str) -> float:
    """A comma before each three digits marks thousands, as in 30,000. Any other is a decimal."""
    text = "".join(typed.split()).replace("−", "-")
    has_thousands = re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?", text)
    try:
        number = float(text.replace(",", "" if has_thousands else "."))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(f"{typed!r} is not a number. Type one such as {example}.")
    return number
