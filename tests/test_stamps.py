"""`make stamps`, after the edit of one sentence."""

import shutil

import nbformat
import pytest

from helpers import __version__
from helpers._kit.work.stamp import Stamp
from tests.kit.work.copies import LESSON, editing, files_in
from tools import NOTEBOOKS, contents, stamps


@pytest.fixture
def folder(tmp_path, monkeypatch):
    copy = shutil.copytree(NOTEBOOKS, tmp_path / "notebooks")
    shutil.copy(contents.README, tmp_path)
    monkeypatch.setattr(contents, "README", tmp_path / "README.md")
    for module in (contents, stamps):
        monkeypatch.setattr(module, "NOTEBOOKS", copy)
    stamps.main([])
    return copy


def test_it_makes_the_learners_copy_older_and_changes_nothing_else(folder, capsys):
    before = files_in(folder)
    with editing(folder / LESSON) as edited:
        learners = Stamp.read(edited.metadata)
        edited.cells[0].source += " One more sentence."
        edited.metadata.language_info.version = "3.11.7"  # as JupyterLab saves it
    stamps.main([])

    stamped = nbformat.read(folder / LESSON, 4)
    assert Stamp.read(stamped.metadata) == Stamp.of(edited.cells, __version__)
    assert learners.is_behind(Stamp.read(stamped.metadata))
    assert stamped.cells == edited.cells
    assert "version" not in stamped.metadata.language_info
    assert [name for name, now in files_in(folder).items() if now != before[name]] == [LESSON]
    assert capsys.readouterr().out == f"Stamped {LESSON}\n"


def test_a_mistyped_number_is_named_even_beside_a_right_one():
    with pytest.raises(SystemExit, match=r"No lesson has the number 3\. Give two digits"):
        contents.numbered(["04", "3"])
