"""The wheel, installed in a clean environment away from the repository."""

import shutil
import subprocess
import sys
import tarfile
import zipfile

import nbformat
import pytest

from helpers import __version__
from helpers._saving import WIDGET_VIEW
from scripts.run_notebooks import NOTEBOOKS

pytestmark = pytest.mark.install
ROOT = NOTEBOOKS.parent
SHIPPED = ["helpers", "notebooks", "data"]
LEARNERS_OWN = [
    "my_sales.csv",
    "data/my_sales.csv",
    "notebooks/my_sales.csv",
    "notebooks/my_notes.md",
    "notebooks/01_univariate_regression-Copy1.ipynb",
    "notebooks/.ipynb_checkpoints/00_start_here-checkpoint.ipynb",
]


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def tracked(*folders):
    return run("git", "ls-files", *folders, cwd=ROOT).splitlines()


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    clone = home / "clone"
    for name in [*tracked(), *LEARNERS_OWN]:
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / ("LICENSE" if name in LEARNERS_OWN else name), clone / name)
    run(sys.executable, "-m", "build", "--outdir", home, clone, cwd=home)  # by way of an sdist
    run(sys.executable, "-m", "build", "--wheel", "--outdir", "direct", clone, cwd=home)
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


@pytest.mark.parametrize("pattern", ["*.whl", "direct/*.whl"])
def test_a_wheel_from_a_used_clone_holds_the_course_and_nothing_else(home, pattern):
    expected = {f"helpers/{name.removeprefix('helpers/')}": name for name in tracked(*SHIPPED)}
    del expected["helpers/notebooks/.ruff.toml"]  # for those who change the course
    with zipfile.ZipFile(next(home.glob(pattern))) as wheel:
        assert {name for name in wheel.namelist() if name.startswith("helpers/")} == set(expected)
        for inside, name in expected.items():
            assert wheel.read(inside) == (ROOT / name).read_bytes()


def test_the_source_archive_holds_nothing_of_the_learners(home):
    with tarfile.open(next(home.glob("*.tar.gz"))) as archive:
        assert not {name.partition("/")[2] for name in archive.getnames()} & set(LEARNERS_OWN)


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
def test_the_command_opens_lesson_00_and_a_learner_can_come_back_to_it(home):
    from tests.browser.learner import stop_and_come_back

    stop_and_come_back(home, [str(home / "env/bin/regression-course"), "opened", "--"])
