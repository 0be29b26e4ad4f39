"""The answer acts like one of the mistakes that its task lists."""

from functools import partial

from helpers._kit.checker.attempt import Attempt, reference
from helpers._kit.checker.finding import Finding


def exact_match(attempt: Attempt) -> Finding | None:
    order = attempt.failures + attempt.passes
    for mistake in attempt.task.mistakes:
        if any(all(attempt.agrees(replica, i) for i in order) for replica in mistake.replicas):
            return mistake.finding
    return None


def match_but_for_gaps(attempt: Attempt) -> Finding | None:
    """The same numbers wherever both have any: one may have a guard that the other lacks."""
    for mistake in attempt.task.mistakes:
        for replica in mistake.replicas:
            where = [i for i in attempt.indices if reference(attempt.task, replica, i).is_finite]
            if attempt.is_explained_by(partial(attempt.agrees, replica), where):
                return mistake.finding
    return None
