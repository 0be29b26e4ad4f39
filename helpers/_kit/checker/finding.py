"""What a diagnosis says. A diagnosis takes what an answer did, and gives a `Finding` or None."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from helpers._kit.checker.notes import Verdict

T = TypeVar("T")


class Finding(NamedTuple):
    """mistake: the name in `Verdict.mistake`. evidence: a block that is shown below the advice."""

    mistake: str | None
    advice: str
    evidence: str = ""

    def verdict(self) -> Verdict:
        return Verdict("incorrect", self.advice, self.evidence, self.mistake)


def first_finding(diagnoses: Iterable[Callable[[T], Finding | None]], subject: T) -> Finding | None:
    return next(filter(None, (diagnosis(subject) for diagnosis in diagnoses)), None)
