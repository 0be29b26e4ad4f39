"""The wheel, installed in a clean environment away from the repository."""

import subprocess
import sys
import zipfile

import nbformat
import pytest

from helpers import __version__
from helpers._saving import WIDGET_VIEW
from scripts.run_notebooks import NOTEBOOKS

pytestmark = pytest.mark.install
ROOT = NOTEBOOKS.parent


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    run(sys.executable, "-m", "build", "--outdir", home, ROOT, cwd=home)
    run(sys.executable, "-m", "venv", "env", cwd=home)
    run(
        home / "env/bin/pip",
        "install",
        "-c",
        ROOT / "constraints.txt",
        *home.glob("*.whl"),
        cwd=home,
    )
    return home


def test_the_wheel_carries_the_lessons_and_the_data_with_its_terms(home):
    with zipfile.ZipFile(next(home.glob("*.whl"))) as wheel:
        for file in [*NOTEBOOKS.glob("*.ipynb"), *ROOT.glob("data/*")]:
            assert wheel.read(f"helpers/{file.relative_to(ROOT)}") == file.read_bytes()


def test_a_copied_lesson_runs_with_its_data_and_sliders(home):
    command = home / "env/bin/regression-course"
    assert run(command, "--version", cwd=home).split() == ["regression-course", __version__]
    run(command, "my course", "--no-lab", cwd=home)
    lesson = home / "my course/08_target_encoding.ipynb"
    run(home / "env/bin/jupyter", "execute", "--inplace", lesson, cwd=lesson.parent)
    outputs = [o for cell in nbformat.read(lesson, 4).cells for o in cell.get("outputs", [])]
    assert any(WIDGET_VIEW in output.get("data", {}) for output in outputs)
    assert not any(output.get("name") == "stderr" for output in outputs)

    executed = lesson.read_bytes()
    assert f"Kept your {lesson.name}" in run(command, "my course", "--no-lab", cwd=home)
    assert lesson.read_bytes() == executed


@pytest.mark.browser
def test_the_command_opens_jupyterlab_at_the_first_lesson(home):
    from scripts.lab_browser import jupyterlab, run_notebook

    with jupyterlab(home, [str(home / "env/bin/regression-course"), "opened", "--"]) as page:
        page.get_by_role("heading", name="00 · Start here").wait_for()
        run_notebook(page, "00_start_here.ipynb")
        page.locator(".widget-image").wait_for()
        assert page.locator(".noUi-handle").count() == 2
