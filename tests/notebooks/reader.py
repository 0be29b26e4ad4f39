"""A reader who runs a lesson's own cells, and does only what its text says."""

import ast
import contextlib
import copy
import io
import re
import tempfile
from functools import cache

import matplotlib.pyplot as plt
import nbformat
import pandas as pd
import pytest

from helpers.explorers import Explorer
from helpers.plots._describe import describe
from scripts.run_notebooks import NOTEBOOKS, reason_to_skip
from tests.explorers.cases import box_of

# Scoring with XGBoost is slow, and nbval does it. These are the cells that the lessons' ends need.
_ENOUGH = {
    "09": ["levels = ", "FEATURE = ", "splitter = ", "one_hot = ", "linear_rmse(", "cars = "],
    "10": ['X["Count"] = ', "cross_fitter = "],
    "15": [
        "def by_area",
        "def rmsle",
        "by_place = ",
        "def linear",
        "search = ",
        "rivals = ",
        "is_new = ",
        "on_2010 = ",
        "factor = ",
    ],
}
_FOLDED = re.compile(r"(.*?)<details><summary>.*?</summary>(.*?)</details>", re.DOTALL)


class Reader:
    """names: the kernel's variables. shown: all that was printed, returned or drawn, as text."""

    def __init__(self, number):
        cells = nbformat.read(next(NOTEBOOKS.glob(f"{number}_*.ipynb")), 4).cells
        self.text = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        self.cells = [cell.source for cell in cells if cell.cell_type == "code"]
        self.names, self.shown, self.explorer = {}, "", None

    def reads(self, words):
        assert words in self.text

    def edits(self, old, new):
        """Change the one place where `old` stands."""
        assert "".join(self.cells).count(old) == 1
        self.cells = [cell.replace(old, new) for cell in self.cells]

    def runs(self, *words):
        """Run the imports, the data's cell and those that hold any of `words`, or else all."""
        self.shown = ""
        for position, cell in enumerate(self.cells):
            if position < 2 or not words or any(word in cell for word in words):
                self.types(cell)
        return self

    def types(self, source):
        """Run a new cell, and return what it shows."""
        statements = ast.parse(source).body
        ends_in_a_value = statements and isinstance(statements[-1], ast.Expr)
        last = statements.pop().value if ends_in_a_value else ast.Constant(None)
        with contextlib.redirect_stdout(io.StringIO()) as printed, plt.rc_context():
            exec(ast.unparse(statements), self.names)
            value = eval(ast.unparse(last), self.names)
        pd.reset_option(r"display\.(max_rows|max_colwidth|html\.use_mathjax)")
        if isinstance(value, Explorer):
            self.explorer = value
        parts = [printed.getvalue(), *(describe(plt.figure(n)) for n in plt.get_fignums())]
        plt.close("all")
        shown = "\n".join([*parts, "" if value is None else repr(value)])
        self.shown += shown
        return shown

    def closing(self, heading):
        """The questions under a heading, each with its folded answer."""
        return _FOLDED.findall(self.text.split(f"### {heading}\n")[1].split("\n### ")[0])

    def go_further(self):
        """The code that "Go further" offers."""
        [(question, _)] = self.closing("Go further")
        return code_in(question)

    def sets(self, words, **typed):
        """Follow `words` by typing in the number boxes or choosing from the menus."""
        self.reads(words)
        for name, text in typed.items():
            control = self.explorer.controls[name]
            (box_of(self.explorer, name) if hasattr(control, "readout") else control).value = text
        return self.explorer.readout

    def sees(self, words):
        """The number after `words` in the readout."""
        return number_after(words, self.explorer.readout)


def at_the_end(number):
    """A reader who has run the lesson. What this one types leaves the next one's names alone."""
    if reason := reason_to_skip(next(NOTEBOOKS.glob(f"{number}_*"))):
        pytest.skip(reason)
    reader = copy.copy(_run_once(number))
    reader.names = dict(reader.names)
    return reader


@cache
def _run_once(number):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):  # lesson 11 saves
        return Reader(number).runs(*_ENOUGH.get(number, []))


def code_in(text):
    return "\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL))


def written_numbers(text):
    """Each number in prose or in output, and half a unit of its last digit."""
    # Code, the numbers of lessons, subscripts and powers are names, not claims.
    text = re.sub(r"(?s)```.*?```|`.*?`|[Ll]esson \d\d|[_^]\d|\*\*\d\.\*\*", " ", text)
    text = text.replace("{,}", ",").replace("−", "-")
    found = re.findall(r"(-?\d+(?:,\d{3})*)(?:\.(\d+))?", text)
    return [(float(f"{w.replace(',', '')}.{d}"), 0.5001 / 10 ** len(d)) for w, d in found]


def unconfirmed(answer, values, *texts):
    """The numbers in `answer` that are neither one of `values`, rounded, nor in one of `texts`."""
    known = [*values, *(number for text in texts for number, _ in written_numbers(text))]
    return [
        number
        for number, slack in written_numbers(answer)
        if not any(abs(number - value) <= slack for value in known)
    ]


def numbers_after(words, text):
    found = re.findall(rf"{re.escape(words)}\s+([-+]?\d[\d,]*\.?\d*(?:e[-+]\d+)?)", text)
    return [float(number.replace(",", "")) for number in found]


def number_after(words, text):
    return numbers_after(words, text)[0]
