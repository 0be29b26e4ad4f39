"""Run an answer as its notebook cell would run, and hand it to the checker."""

import ast
import io
import itertools
import linecache
import pickle
import traceback
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from types import CodeType
from typing import Any, NamedTuple

from helpers.exercises import Verdict, check
from helpers.exercises._attempt import PATIENCE
from helpers.exercises._notes import Note
from helpers.exercises._watch import RanAway, Watch

_MOST_PRINTED = 2000  # characters
_cell_numbers = itertools.count(1)


class Definition(NamedTuple):
    """An import or a function from an earlier cell, and the exercise if it is the stub of one."""

    name: str
    source: str
    exercise: str | None = None


@dataclass(frozen=True)
class LiveExercise:
    """call: the cell's last line, `check(…)`. The rest is what the cells above leave behind.

    variables: pickled, so that each check gets its own copy.
    left_out: the names of those that need more than NumPy, or are too large to send.
    """

    call: str
    definitions: list[Definition]
    variables: bytes
    left_out: list[str]

    def __call__(self, answer: str, solved: dict[str, str]) -> dict[str, str]:
        """solved: by exercise, the reader's right answers, which take the place of their stubs."""
        names, absent = self._namespace(solved)
        output = io.StringIO()
        try:
            with redirect_stdout(output), redirect_stderr(output):
                code = _compiled(answer)
                if lacking := _first_lacking(answer, absent):
                    return _reply("unavailable", _needs_the_notebook(lacking))
                Watch("__main__", PATIENCE).call(exec, [code, names])
            verdict: Verdict = eval(self.call, names, {"check": check})
        except RanAway:
            advice = f"Your code was stopped after {PATIENCE} seconds. Look for an endless loop."
            verdict = Verdict("incorrect", advice)
        except BaseException as error:
            verdict = Verdict("incorrect", "Python stopped at an error.", _described(error))
        printed = output.getvalue() if not output.closed else ""
        more = "…" if len(printed) > _MOST_PRINTED else ""
        return _reply(verdict.status, verdict, printed[:_MOST_PRINTED] + more)

    def _namespace(self, solved: dict[str, str]) -> tuple[dict[str, Any], set[str]]:
        """The notebook's names as they are before this cell, and those that cannot be had here."""
        variables = pickle.loads(self.variables)
        names, absent = {"__name__": "__main__", **variables}, set(self.left_out)
        for name, source, exercise in self.definitions:
            source = solved.get(exercise or "", source)
            absent.add(name)
            try:
                with redirect_stdout(io.StringIO()):
                    if not _first_lacking(source, absent):
                        exec(_compiled(source), names)
                        absent.discard(name)
            except Exception:  # it stays absent, which matters only if the answer uses it
                continue
        return names | variables, absent - variables.keys()


def _compiled(source: str) -> CodeType:
    """With its text on record, as a notebook's cells are. The diagnoses read it there."""
    filename = f"<cell {next(_cell_numbers)}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    return compile(source, filename, "exec")


def _first_lacking(source: str, absent: set[str]) -> str | None:
    """A library that the code imports, or a name of the notebook that it uses, but is not here."""
    used, own = [], set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import() | ast.ImportFrom():
                try:
                    exec(ast.unparse(node), {})
                except ModuleNotFoundError as error:
                    return error.name
                except ImportError:  # a slip, which the code will meet when it runs
                    continue
            case ast.Name(id=name, ctx=ast.Load()):
                used.append(name)
            case ast.Name(id=name) | ast.arg(arg=name) | ast.FunctionDef(name=name):
                own.add(name)
            case ast.alias():
                own.add(node.asname or node.name.partition(".")[0])
    return next((name for name in used if name in absent - own), None)


def _needs_the_notebook(name: str) -> Note:
    return Note(
        "This cannot run here",
        f"Your answer needs `{name}`, and this page has only Python, NumPy and the lesson's "
        "smaller arrays. Those are enough for this exercise. To use more, work in the notebook.",
    )


def _described(error: BaseException) -> str:
    """The reader's own line that failed, and Python's message."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [f"Line {f.lineno}: {f.line}" for f in frames if f.filename.startswith("<cell ")][-1:]
    message = "".join(traceback.format_exception_only(error)).rstrip()
    if isinstance(error, SyntaxError) and error.lineno:
        lines, message = [f"Line {error.lineno}:"], message.partition("\n")[2]
    return "\n".join([*lines, message[:_MOST_PRINTED]])


def _reply(status: str, note: Note | Verdict, printed: str = "") -> dict[str, str]:
    return {"status": status, "html": note._repr_html_(), "printed": printed}
