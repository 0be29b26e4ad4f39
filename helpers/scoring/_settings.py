"""What the learner has said about their table. None is for what they have not."""

from collections.abc import Collection
from dataclasses import KW_ONLY, dataclass
from typing import Literal

Limits = tuple[float | None, float | None]  # None is for no limit
Time = str | Literal[False] | None


@dataclass(frozen=True)
class Settings:
    """The arguments of `compare_models`."""

    target: str
    groups: str | None
    _: KW_ONLY
    time: Time
    log_target: bool | None
    limits: Limits | None
    positive: object
    leave_out: Collection[str]
    keep: Collection[str]
    outliers: str | None
    copies_together: bool | None

    def __post_init__(self) -> None:
        if self.outliers not in (None, "skip", "keep"):
            raise ValueError(f"outliers must be 'skip' or 'keep', not {self.outliers!r}.")
        if named_time(self.time) == self.target:
            raise ValueError("time must name another column than the target.")


def named_time(time: Time) -> str | None:
    return None if time is False else time
