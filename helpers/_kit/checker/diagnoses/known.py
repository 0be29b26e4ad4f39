"""The answer acts like one of the mistakes that its task lists."""

from functools import partial

from helpers._kit.checker.attempt import Attempt, reference
from helpers._kit.checker.evidence import of_failure
from helpers._kit.checker.finding import Finding


def exact_match(attempt: Attempt) -> Finding | None:
    order = attempt.failures + attempt.passes
    for mistake in attempt.task.mistakes:
        if any(all(attempt.agrees(replica, i) for i in order) for replica in mistake.replicas):
            return Finding(mistake.name, mistake.advice)
    return None


def close_match(attempt: Attempt) -> Finding | None:
    """The same wrong numbers on most inputs, as when a mistake comes with a second, rarer one."""
    if attempt.task.is_choice:
        return None
    for mistake in attempt.task.mistakes:
        for replica in mistake.replicas:
            fitting = attempt.explained_by(partial(attempt.agrees, replica))
            # Where the replica has no result, the answer may have a guard that the replica lacks.
            if fitting and all(
                attempt.agrees(replica, i) or not reference(attempt.task, replica, i).is_finite
                for i in attempt.passes
            ):
                return Finding(mistake.name, mistake.advice, of_failure(attempt, fitting[0]))
    return None
