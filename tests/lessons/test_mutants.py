"""Damage each solution in every small way. What still passes must be another right answer."""

import ast
import contextlib
import difflib
import re

from helpers._kit.checker.attempt import Attempt
from helpers._kit.checker.diagnoses.slips import Slip, applied, edits_of
from helpers.exercises import check
from tests.kit.checker.cells import defined
from tests.lessons import answers
from tests.lessons.course import TASKS, each_exercise

answers.load_all()
# The checker's own edits undo slips. These make the slips that it has no edit for.
SLIPS = [
    (r" / ", [" // "]),
    (r" \*\* ", [" ^ "]),
    (r"len\(\w+\)|X\.shape\[1\]", ["2", "3", "5", r"(\g<0> - 1)", r"(\g<0> + 1)"]),
    (r"np\.zeros\(len\((\w+)\)\)", [r"np.zeros_like(\1)"]),
    (r"np\.unique\(folds\)", ["range(2)", "range(5)", "range(10)", "range(folds.max())"]),
    (r"1e-09", ["0", "1e-10", "1e-08"]),
    (r"(?<=[-+*/@] )\b(?:x|y|theta|code|X_new)\b", [r"abs(\g<0>)"]),
    (r"return (.{2,})", [r"return np.round(\1, 4)", r"return np.abs(\1)"]),
]


def mutants(tree):
    # An added step would only be the mean of what is one number already, or the like.
    for edit in edits_of(tree, set(Slip) - {Slip.MISSING_STEP}):
        with applied([edit]):
            mutant = ast.unparse(tree)
        yield mutant
    source = ast.unparse(tree)
    for pattern, replacements in SLIPS:
        for found in re.finditer(pattern, source):
            for new in replacements:
                yield source[: found.start()] + found.expand(new) + source[found.end() :]


def survivors(name):
    task = TASKS[name]
    [tree] = ast.parse(task.shown_solution()).body
    source, quick_look = ast.unparse(tree), Attempt(task, task.solution).is_mended_by
    for mutant in set(mutants(tree)) - {source}:
        with contextlib.suppress(IndentationError):  # a block was left empty
            function = defined(name, mutant)
            if quick_look(function) and check(name, function):
                changes = difflib.ndiff(source.splitlines(), mutant.splitlines())
                yield "; ".join(c[1:].strip() for c in changes if c[0] == "+")


@each_exercise(TASKS)
def test_only_harmless_mutants_survive(name):
    assert set(survivors(name)) == answers.HARMLESS.get(name, set()), (
        "Read each changed line that passes. If it is wrong, add a case that catches it. If it is "
        "right, give it to `harmless` in the lesson's answers.py."
    )
