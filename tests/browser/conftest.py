import shutil

import pytest

from tools import NOTEBOOKS


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(NOTEBOOKS, tmp_path / "course")
