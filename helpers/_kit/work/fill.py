"""Put answers from the web site into a lesson, where none takes the place of the learner's own."""

import ast
import re
import textwrap
from contextlib import suppress
from enum import Enum, auto

from helpers._kit.cells import Cell
from helpers._kit.checker.notes import Status, saved_verdict
from helpers._kit.sliders.notches import read_number
from helpers._kit.work.answers import Saved, code_of
from helpers._kit.work.notebook import Notebook

_NOT_RUN_HERE = "This verdict came with your answer. Run the cell to check it here."
_ANOTHER = "Another answer of yours, which was loaded:"


class Outcome(Enum):
    """Of several, the last in this list is the one to tell."""

    ALREADY_THERE = auto()
    LOADED = auto()
    PUT_BELOW = auto()
    NO_PLACE = auto()


def fill(lesson: Notebook, name: str, variable: str, saved: Saved) -> Outcome:
    """The right answer, if there is one, and then the last that was typed."""
    if not lesson.checks_of(name):
        return Outcome.NO_PLACE
    verdicts = {saved["checked"]: saved["status"]} if "checked" in saved else {}
    right = [text for text in verdicts if verdicts[text] == "correct"]
    outcomes = [
        _put(lesson, name, variable, text, verdicts.get(text))
        for text in dict.fromkeys([*right, saved["answer"]])
    ]
    return max(outcomes, key=lambda outcome: outcome.value)


def _put(lesson: Notebook, name: str, variable: str, text: str, status: Status | None) -> Outcome:
    code = as_python(text) if variable == "answer" else text.rstrip()
    gap = "\n" if variable == "answer" or code.startswith(f"{variable} =") else "\n\n\n"
    source = f'{code}{gap}check("{name}", {variable})'
    outputs: list[Cell] = [saved_verdict(status, _NOT_RUN_HERE)] if status else []
    if not code or lesson.came_with(source):
        return Outcome.ALREADY_THERE
    checks = lesson.checks_of(name)
    own = [check for check in checks if check.position in lesson.own]
    if not own:
        lesson.replace(checks[0].position, [_code_cell(source, outputs)])
        return Outcome.LOADED

    for check in own:
        cell = lesson.cells[check.position]
        if "".join(cell["source"]) == source or code_of(lesson, check, variable) == code:
            if status != "correct" or any(one.status == "correct" for one in own):
                return Outcome.ALREADY_THERE
            lesson.replace(check.position, [{**cell, "outputs": outputs}])
            return Outcome.LOADED

    # Only a right answer may run with the lesson. Any other could stop it, or undo a right one.
    as_text = f"{_ANOTHER}\n\n{textwrap.indent(code, '    ')}"
    if status == "correct":
        lesson.insert(own[-1].position + 1, [_code_cell(source, outputs)])
    elif any("".join(cell["source"]) == as_text for cell in lesson.cells):
        return Outcome.ALREADY_THERE
    else:
        lesson.insert(own[-1].position + 1, [_cell("markdown", as_text)])
    return Outcome.PUT_BELOW


def as_python(typed: str) -> str:
    """On the site `2,410` is a number, and a last line's value can stand for `answer`."""
    code = typed.rstrip()
    if re.fullmatch(r"answer *= *-?[\d.]+", code):
        return code
    with suppress(ValueError):
        number = read_number(re.sub(r"^\s*answer\s*=|\$|%$", "", code), example="")
        return f"answer = {number:.15g}"
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):  # Python's parser refuses
        tree = ast.parse(code)
        names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        *_, last = tree.body
        if isinstance(last, ast.Expr) and "answer" not in names:
            lines = code.encode().splitlines(keepends=True)  # the parser counts in bytes
            line, column = lines[last.lineno - 1], last.col_offset
            lines[last.lineno - 1] = line[:column] + b"answer = " + line[column:]
            return b"".join(lines).decode()
    return code


def _cell(kind: str, source: str) -> Cell:
    return {"cell_type": kind, "metadata": {}, "source": source.splitlines(keepends=True)}


def _code_cell(source: str, outputs: list[Cell]) -> Cell:
    return {**_cell("code", source), "execution_count": None, "outputs": outputs}
