"""The answer acts like one of the mistakes that its task lists."""

from functools import partial

from helpers._kit.checker.attempt import Attempt, reference
from helpers._kit.checker.finding import Finding
from helpers._kit.checker.values import Function


def exact_match(attempt: Attempt) -> Finding | None:
    order = attempt.failures + attempt.passes
    for mistake in attempt.task.mistakes:
        if any(all(attempt.agrees(replica, i) for i in order) for replica in mistake.replicas):
            return mistake.finding
    return None


def match_but_for_gaps(attempt: Attempt) -> Finding | None:
    """The same numbers wherever both have any: one may have a guard that the other lacks."""

    def fits(replica: Function, i: int) -> bool:
        is_gap = i in attempt.passes and not reference(attempt.task, replica, i).is_finite
        return is_gap or attempt.agrees(replica, i)

    for mistake in attempt.task.mistakes:
        if any(attempt.is_explained_by(partial(fits, replica)) for replica in mistake.replicas):
            return mistake.finding
    return None
