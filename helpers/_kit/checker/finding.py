"""What a diagnosis says. A diagnosis takes what an answer did, and gives a `Finding` or None."""

import logging
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from helpers._kit.checker.notes import Verdict

T = TypeVar("T")
R = TypeVar("R")


class Finding(NamedTuple):
    """mistake: the name in `Verdict.mistake`. advice: what is wrong. evidence: a block below it.

    fix: what to change, if that would give the exercise away. It is shown folded.
    """

    mistake: str | None
    advice: str
    evidence: str = ""
    fix: str = ""

    def verdict(self) -> Verdict:
        return Verdict("incorrect", self.advice, self.evidence, self.mistake, self.fix)


def first_finding(diagnoses: Iterable[Callable[[T], Finding | None]], subject: T) -> Finding | None:
    return next(filter(None, (unless_faulty(diagnosis, subject) for diagnosis in diagnoses)), None)


def report_fault(what: object) -> None:
    """No learner sees it, and it fails any test."""
    logging.getLogger(__name__).debug("%s failed.", what, exc_info=True)


def unless_faulty(explain: Callable[[T], R], subject: T) -> R | None:
    """A fault of ours costs the learner one explanation, and never the verdict."""
    try:
        return explain(subject)
    except Exception:
        report_fault(explain)
        return None
