"""The lesson that docs/writing-a-lesson.md works through, added to a copy of the repository."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tools import ROOT

pytestmark = pytest.mark.guide

BLOCKS = re.findall(
    r"(?ms)^(`{3,})(\w+)\n(.*?)^\1$", (ROOT / "docs/writing-a-lesson.md").read_text("utf-8")
)
CONTENTS, EXPLORERS = "helpers/_lessons/contents.py", "helpers/explorers.py"


def run(command, folder):
    environment = os.environ | {"PYTHONPATH": str(folder)}  # ahead of the installed `helpers`
    environment["PYTEST_ADDOPTS"] = "--verbose"
    done = subprocess.run(
        ["sh", "-ec", command], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def follow_the_guide(folder):
    """Return what its commands print."""
    printed = ""
    for _, language, block in BLOCKS:
        if language == "sh" and "draft.md" in block:
            # make would install the copy into the environment that it borrows.
            printed += run(block.replace("make ", "make --old-file=setup "), folder)
        elif named := re.match(r"# ([\w/]+\.(?:py|md)).*\n", block):
            file, content = folder / named[1], block[named.end() :]
            if named[1] == CONTENTS:
                entry = f"        {content.strip()},\n"
                content = file.read_text("utf-8").replace("    ],\n}", f"{entry}    ],\n}}")
            elif named[1] == EXPLORERS:
                new_import, new_name = re.fullmatch(
                    r"(?s)(.*)\n__all__.*, (.*)\]\n", content
                ).groups()
                content = file.read_text("utf-8").replace(
                    "\n__all__ = [", f"{new_import}\n__all__ = [\n    {new_name},"
                )
            file.parent.mkdir(exist_ok=True)
            file.write_text(content, "utf-8")
    return printed


def test_its_lesson_touches_ten_files_and_passes(tmp_path):
    for name in run("git ls-files", ROOT).splitlines():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / ".venv").symlink_to(sys.prefix)
    run("git init --quiet; git add --all", tmp_path)

    report = follow_the_guide(tmp_path)
    assert len(run("git ls-files --modified --others --exclude-standard", tmp_path).split()) == 10
    run(".venv/bin/ruff check; .venv/bin/ruff format --check", tmp_path)
    for part in [
        "99_one_price.ipynb",
        "lesson99/test_text.py",
        "[one_guess]",
        "[absolute_error]",
        "[99-error_of_the_mean]",
    ]:
        assert re.search(rf"PASSED .*{re.escape(part)}", report)
    run(".venv/bin/pytest tests/lessons/test_notebooks.py", tmp_path)  # the course's lists
