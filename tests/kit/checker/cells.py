"""Check an answer that is given as text, as if it had been typed into a lesson's cell."""

import math
import textwrap

import numpy as np

from helpers import regression
from helpers._kit.checker import watch
from helpers._kit.checker.diagnoses import edits
from helpers.exercises import check
from tests.lessons.course import TASKS
from tools import lesson_names

UNHURRIED = [(edits, "SEARCH_SECONDS", 3600), (watch, "_LEAST_SECONDS", 0.5)]
# Every lesson holds one, and it must make no difference to a verdict.
A_LARGE_TABLE = np.zeros(2 * watch.FOR_FUNCTIONS.most_items)


def defined(name: str, source: str, **variables: object) -> object:
    notebook = {n: getattr(regression, n) for n in regression.__all__}
    notebook |= {"__name__": "__main__", "np": np, "math": math, "table": A_LARGE_TABLE}
    notebook |= variables
    return lesson_names.defined(name, source, notebook)


def verdict_on(name, body, **variables):
    """`body` goes under the stub's first line. `variables` are the notebook's."""
    source = f"{TASKS[name].header}\n{textwrap.indent(textwrap.dedent(body).strip(), '    ')}\n"
    return check(name, defined(name, source, **variables))
