"""Run the reader's text in the place of a lesson's cell: show its result, or check it."""

import html
import io
import itertools
import pickle
import re
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import Any

from helpers.exercises import Verdict, check
from helpers.publishing import Answer, Note, as_python, names_borrowed_by, names_set_by
from website.live.namespace import Cell, Namespace, Obstacle
from website.live.source import described, execute

_MOST_SHOWN = 5000  # characters

Reply = dict[str, str]


class LiveLesson:
    """tables: for the scratch cell, which is the last. Each is a pickled dict of columns."""

    def __init__(self, cells: list[Cell], tables: dict[str, bytes]) -> None:
        self.cells, self.tables = cells, tables
        self._names = Namespace()
        self._experiments: dict[str, Any] = {}  # what the scratch cell has set or changed

    def __call__(
        self, cell: str, source: str, solved: dict[str, str], ran: dict[str, str]
    ) -> Reply:
        """solved: the reader's right answers, by exercise. ran: the examples that were run, by id.

        The reply has a "status", the "html" of a verdict or an error, and what was "printed".
        """
        exercise = next(one.exercise for one in self.cells if one.id == cell)
        names, output = self.names_above(cell, solved, ran), io.StringIO()
        try:
            with redirect_stdout(output), redirect_stderr(output):
                if exercise:
                    reply = _check(exercise, source, names)
                elif cell == self.cells[-1].id:
                    reply = self._experiment(source, names)
                else:
                    reply = _run(source, names)
        except BaseException as error:
            reply = _failed(error, names, is_exercise=exercise is not None)
        return reply | {"printed": "" if output.closed else _shortened(output.getvalue())}

    def names_above(self, cell: str, solved: dict[str, str], ran: dict[str, str]) -> Namespace:
        """Made afresh for each run, so that no run spoils the next."""
        names, is_changed = self._names, False
        names.clear()
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            for above in itertools.takewhile(lambda one: one.id != cell, self.cells):
                is_changed |= ran.get(above.id, above.source) != above.source
                if above.exercise:
                    names.take_answer(above, solved.get(above.exercise.name))
                elif is_changed and above.id in ran:
                    names.take_edited(above, ran[above.id])
                else:
                    names.take_stored(above)
        return names

    def _experiment(self, source: str, names: Namespace) -> Reply:
        """As in a notebook, what one run sets or changes is there for the next."""
        for name, table in self.tables.items():
            names.values.setdefault(name, pickle.loads(table))
        names.values.update(self._experiments)
        own = names_set_by(source) | self._experiments.keys()
        before = {name: _state_of(names.values.get(name)) for name in names_borrowed_by(source)}
        try:
            return _run(source, names)
        finally:
            own |= {name for name in before if _state_of(names.values.get(name)) != before[name]}
            self._experiments = {name: names.values[name] for name in own & names.values.keys()}


def _state_of(value: Any) -> bytes | None:
    with suppress(Exception):  # a module or a function, which no run changes
        return pickle.dumps(value)
    return None


def _run(source: str, names: Namespace) -> Reply:
    if obstacle := names.obstacle_to(source):
        return _unavailable(obstacle)
    if (value := execute(source, names.values)) is not None:
        # Here that is not NumPy's default, so it would be named, as it is not in a notebook.
        print(re.sub(r",\s+dtype=int64(?=\))", "", repr(value)))
    return {"status": "ran", "html": ""}


def _check(exercise: Answer, source: str, names: Namespace) -> Reply:
    [checked] = set(names_borrowed_by(exercise.call)) - {"check"}
    if checked == "answer":
        source = as_python(source)
    if obstacle := names.obstacle_to(source):
        return _unavailable(obstacle)
    before, aside = names.values.get(checked), ""
    try:
        execute(source, names.values)
        names.values.setdefault("answer", ...)  # which counts as no attempt
    except Exception as error:
        if names.values.get(checked) is before:
            raise
        words = f"The verdict is about `{checked}` alone. A later line stopped at an error."
        aside = Note("The rest of your cell", words, _shortened(described(error)))._repr_html_()
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        reply = _judged(eval(exercise.call, names.values, {"check": check}))
    return reply | {"html": reply["html"] + aside}


def _failed(error: BaseException, names: Namespace, is_exercise: bool) -> Reply:
    if isinstance(error, NameError) and error.name in names.obstacles:
        return _unavailable(names.obstacles[error.name])
    message = _shortened(described(error))
    if is_exercise:
        return _judged(Verdict("incorrect", "Python stopped at an error.", message))
    return {"status": "failed", "html": f'<pre class="notice">{html.escape(message)}</pre>'}


def _unavailable(obstacle: Obstacle) -> Reply:
    if isinstance(obstacle, str):
        note = Note(
            "This cannot run here",
            f"Your code needs `{obstacle}`, which only the notebook has. This page has Python, "
            "NumPy and the lesson's smaller arrays, but no other library and no pandas table.",
        )
        return {"status": "unavailable", "html": note._repr_html_()}
    assert obstacle.exercise
    note = Note(
        "Another exercise comes first",
        f"Your code needs `{', '.join(obstacle.definitions)}`, which you write in the exercise "
        f"“{obstacle.heading}”. Solve that one, or paste its solution there, and press Check.",
    )
    link = f'<p><a href="#answer-{obstacle.exercise.name}">Go to that exercise</a></p>'
    return {"status": "unavailable", "html": note._repr_html_() + link}


def _judged(verdict: Verdict) -> Reply:
    return {"status": verdict.status, "html": verdict._repr_html_()}


def _shortened(text: str) -> str:
    return text if len(text) <= _MOST_SHOWN else f"{text[:_MOST_SHOWN]}…"
