"""The glossary leads to where each term is taught, and the lessons use the field's words."""

import re
from typing import NamedTuple

import nbformat
import pytest

from helpers._lessons.contents import LESSONS
from tools import NOTEBOOKS

ROW = re.compile(r"(?m)^\| (.+?) \|(.*?)\| .+ \| \[\d\d\]\((\S+?)#(\S+)\) \|$")
CELLS = {lesson.file: nbformat.read(NOTEBOOKS / lesson.file, 4).cells for lesson in LESSONS}
GLOSSARY = (NOTEBOOKS / "glossary.md").read_text("utf-8").split("## Glossary")[1].split("\n## ")[0]


class Entry(NamedTuple):
    names: list[str]
    file: str
    anchor: str


ENTRIES = [
    Entry([term, *filter(None, synonyms.strip().split(", "))], file, anchor)
    for term, synonyms, file, anchor in ROW.findall(GLOSSARY)
]


def prose(file):
    return "\n".join(cell.source for cell in CELLS[file] if cell.cell_type == "markdown")


def sections(file):
    """The text under each heading, by JupyterLab's anchor for it."""
    without_code = re.sub(r"(?s)```.*?```", "", prose(file))
    _, *parts = re.split(r"(?m)^#{1,3} (.*)$", without_code)
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return {heading.replace(" ", "-"): text for heading, text in pairs}


def test_every_row_is_an_entry_and_they_are_in_order():
    terms = [entry.names[0] for entry in ENTRIES]
    assert len(terms) == GLOSSARY.count("\n| ") - 1, "A row lacks a column, or its link."
    assert terms == sorted(set(terms), key=str.lower)


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.names[0])
def test_an_entry_links_to_a_section_that_has_it_in_bold(entry):
    assert entry.anchor.isascii(), "JupyterLab finds no heading that has more than ASCII."
    bold = " ".join(re.findall(r"\*\*(.+?)\*\*", sections(entry.file)[entry.anchor])).lower()
    assert any(name.lower() in bold for name in entry.names)
