"""A reader who runs a lesson's own cells, and does only what its text says.

Cells are named by a piece of their code, and text by the cell that it follows, so that no test
depends on a lesson's wording.
"""

import ast
import contextlib
import copy
import io
import tempfile
from functools import cache
from itertools import takewhile

import matplotlib.pyplot as plt
import nbformat
import pandas as pd
import pytest

from helpers._kit.cells import Tag, in_sections
from helpers._kit.figures.describe import describe
from helpers.explorers import Explorer
from tests.lessons import answers
from tests.lessons.prose import Prose, number_after, numbers_after
from tests.lessons.sliders import box_of
from tools import NOTEBOOKS
from tools.lesson_names import needed_by
from tools.run_notebooks import reason_to_skip


class Reader:
    """names: the kernel's variables. shown: all that was printed, returned or drawn, as text.

    explorer: the last that a cell showed. try_this: the text under it.
    """

    def __init__(self, number):
        self._stored = nbformat.read(next(NOTEBOOKS.glob(f"{number}_*.ipynb")), 4).cells
        self._positions = [i for i, cell in enumerate(self._stored) if cell.cell_type == "code"]
        self.cells = [self._stored[i].source for i in self._positions]
        self.names, self.shown, self.explorer, self.try_this = {}, "", None, None

    def text_after(self, code):
        """From the one cell that holds `code` to the next cell of code."""
        return _text_up_to_code(self._stored[self._position_of(code) + 1 :])

    def text_before(self, code):
        above = [i for i in self._positions if i < self._position_of(code)]
        return _text_up_to_code(self._stored[max(above, default=-1) + 1 :])

    def text_in(self, tag):
        """The sections whose headings have the tag."""
        cells = (self._stored[i] for i in in_sections(self._stored, tag))
        return _text_up_to_code(cell for cell in cells if cell.cell_type == "markdown")

    def _position_of(self, code):
        found = [i for i in self._positions if code in self._stored[i].source]
        assert len(found) == 1, f"{len(found)} cells hold {code!r}. Give code that only one holds."
        return found[0]

    def cell_with(self, code):
        return self.cells[self._positions.index(self._position_of(code))]

    def edits(self, old, new):
        """Change the one place where `old` stands."""
        count = "".join(self.cells).count(old)
        assert count == 1, f"{old!r} stands {count} times in the lesson's code, and not once."
        self.cells = [cell.replace(old, new) for cell in self.cells]

    def runs(self, *code):
        """Run the imports and the cells that hold any of `code`, or else all.

        If such a cell needs a name that is not set yet, the cell above that sets it runs first.
        """
        for piece in code:
            assert any(piece in cell for cell in self.cells), f"No cell of code holds {piece!r}."
        self.shown = ""
        for count, (position, cell) in enumerate(zip(self._positions, self.cells, strict=True)):
            is_the_imports = count == 0  # test_notebooks.py sees to that
            if is_the_imports or not code or any(piece in cell for piece in code):
                for needed in needed_by(cell, self.cells[:count], known=self.names.keys()):
                    self.types(needed)
                before = self.explorer
                self.types(cell)
                if self.explorer is not before:
                    self.try_this = _text_up_to_code(self._stored[position + 1 :])
        return self

    def types(self, source):
        """Run a new cell, and return what it shows."""
        self.names.setdefault("_ih", []).append(source)  # as IPython lists its cells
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

    def works_out(self, code):
        """The values of some expressions, which may also read numbers from `shown`."""
        own = {"shown": self.shown, "number_after": number_after, "numbers_after": numbers_after}
        return eval(f"[{code}]", self.names | own)

    def sets(self, **typed):
        """Follow "Try this", which must give each of these values."""
        for text in typed.values():
            self.try_this.says(text)
        return self.tries(**typed)

    def tries(self, **typed):
        """Type in the number boxes or choose from the menus, and return the readout."""
        for name, text in typed.items():
            control = self.explorer.controls[name]
            (box_of(self.explorer, name) if hasattr(control, "readout") else control).value = text
        return self.explorer.readout

    def sees(self, words):
        """The number after `words` in the readout."""
        return number_after(words, self.explorer.readout)


def _text_up_to_code(cells):
    prose = takewhile(lambda cell: cell.cell_type == "markdown", cells)
    return Prose("\n".join(cell.source for cell in prose))


def at_the_end(number):
    """A reader who has run the lesson. What this one types leaves the next one's names alone."""
    return _copied(_at_the_end(number))


def gone_further(number):
    """One who has also run the code of "Go further", and of its answer."""
    return _copied(_gone_further(number))


def _copied(reader):
    reader = copy.copy(reader)
    reader.names = reader.names | {"_ih": [*reader.names["_ih"]]}
    return reader


@cache
def _at_the_end(number):
    if reason := reason_to_skip(next(NOTEBOOKS.glob(f"{number}_*"))):
        pytest.skip(reason)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):  # lesson 11 saves
        return Reader(number).runs(*getattr(answers.of_lesson(number), "CELLS_NEEDED", []))


@cache
def _gone_further(number):
    reader = at_the_end(number)
    reader.shown = ""
    [(question, answer)] = reader.text_in(Tag.GO_FURTHER).folds
    for code in filter(None, [question.code, answer.code]):
        reader.types(code)
    return reader
