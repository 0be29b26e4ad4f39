"""Say why a function is wrong, as far as its behaviour proves it. Each works for every task."""

from helpers._kit.checker.attempt import Attempt
from helpers._kit.checker.diagnoses import code, edits, errors, inputs, known, results, symptoms
from helpers._kit.checker.diagnoses.advice import TRUNCATION
from helpers._kit.checker.evidence import of_failure
from helpers._kit.checker.finding import Finding, first_finding, unless_faulty

# The first to find something wins, so causes come before symptoms, and the specific before the
# general.
DIAGNOSES = [
    errors.never_finished,
    code.changed_signature,
    code.notebook_variable,
    known.exact_match,
    inputs.fails_on_integers,
    code.method_not_called,
    errors.with_one_cause,
    symptoms.no_return,
    symptoms.right_but_for_shape,
    known.match_but_for_gaps,
    results.altered,
    inputs.fails_in_situations,
    inputs.needs_another_type,
    edits.one_edit_away,
    symptoms.no_numbers,
    inputs.fails_by_size,
    errors.with_many_causes,
    results.on_top_of_a_known_mistake,
    inputs.ignores_an_argument,
    symptoms.wrong_shape,
    symptoms.not_finite,
]


def diagnose(attempt: Attempt) -> Finding | None:
    """None if the answer is right."""
    spoiled = _changed_input(attempt)
    if not attempt.failures:
        return spoiled and spoiled._replace(advice=f"The results are right. {spoiled.advice}")
    finding = first_finding(DIAGNOSES, attempt) or _unexplained(attempt)
    if spoiled:
        is_the_cause = finding.mistake in (None, TRUNCATION)  # a new array would hold floats
        finding = finding._replace(
            mistake=spoiled.mistake if is_the_cause else finding.mistake,
            advice=f"{finding.advice} {spoiled.advice}",
            fix=f"{finding.fix} {spoiled.fix}".strip(),
        )
    return finding._replace(evidence=finding.evidence or unless_faulty(of_failure, attempt) or "")


def _changed_input(attempt: Attempt) -> Finding | None:
    changed = [attempt.task.parameters[t.changed[0]] for t in attempt.trials if t.changed]
    if not changed:
        return None
    return Finding(
        "changed_input",
        f"Your function changed its argument `{changed[0]}`, which belongs to the caller.",
        fix=f"`{changed[0]} -= …` and `{changed[0]}[i] = …` work in place. Make a new array.",
    )


def _unexplained(attempt: Attempt) -> Finding:
    return Finding(
        None,
        f"It fails on {len(attempt.failures)} of {len(attempt.trials)} test inputs, and the "
        "checker cannot tell why. Work this one through by hand, and compare each step with yours.",
    )
