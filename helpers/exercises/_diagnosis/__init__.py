"""Say why an answer is wrong, as far as its behaviour proves it.

Each diagnosis works for every task. It takes a failed `Attempt`, and gives a `Finding` or None.
"""

from helpers.exercises._attempt import Attempt
from helpers.exercises._diagnosis import code, edits, errors, inputs, known, results, symptoms
from helpers.exercises._diagnosis.finding import Finding

# The first to find something wins, so causes come before symptoms, and the specific before the
# general.
_DIAGNOSES = [
    errors.never_finished,
    code.changed_signature,
    code.remembers_calls,
    code.notebook_variable,
    code.hard_coded,
    known.exact_match,
    code.return_in_loop,
    inputs.fails_on_integers,
    errors.with_one_cause,
    symptoms.no_numbers,
    symptoms.right_but_for_shape,
    known.close_match,
    results.rescaled,
    inputs.fails_in_situations,
    edits.one_edit_away,
    edits.stars_throughout,
    inputs.fails_by_size,
    results.transformed,
    inputs.fails_on_some_values,
    edits.one_edit_from_running,
    errors.with_many_causes,
    results.on_top_of_a_known_mistake,
    symptoms.constant,
    inputs.ignores_an_argument,
    symptoms.wrong_shape,
    symptoms.not_finite,
    symptoms.partly_right,
]


def diagnose(attempt: Attempt) -> Finding:
    for diagnosis in _DIAGNOSES:
        if finding := diagnosis(attempt):
            return finding
    return Finding(
        None,
        f"It fails on {len(attempt.failures)} of {len(attempt.trials)} test inputs, and the "
        "checker cannot tell why. Work this one through by hand, and compare each step with yours.",
    )
