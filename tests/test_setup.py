"""make's choice of Python and of installer, and that no platform needs a compiler."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from website import ROOT

pytestmark = pytest.mark.install
UV = Path(sys.executable).with_name("uv")
FIRST_PYTHON = Path(sys.executable).resolve()


@pytest.fixture(params=["pip", "uv"])
def make(request, tmp_path):
    """It makes the bare environment, with only the tools that it may count on."""
    (tools := tmp_path / "tools").mkdir()
    programs = [FIRST_PYTHON, *map(shutil.which, ["find", "make", "uname"])]
    for name, program in zip(["python3", "find", "make", "uname"], programs, strict=True):
        (tools / name).symlink_to(program)
    if request.param == "uv":
        (tools / "uv").symlink_to(UV)
    inherited = {name: value for name, value in os.environ.items() if "MAKE" not in name}

    def make(*settings):
        command = ["make", f"VENV={tmp_path}/env", *settings, f"{tmp_path}/env/bin/pip"]
        environment = inherited | {"PATH": str(tools)}
        done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, check=False)
        return done.returncode == 0

    assert make()
    assert ("\nuv = " in (tmp_path / "env/pyvenv.cfg").read_text()) == (request.param == "uv")
    return make


@pytest.fixture
def another_python(tmp_path):
    home = tmp_path / "another"
    (home / "bin").mkdir(parents=True)
    (home / "lib").symlink_to(Path(sysconfig.get_path("stdlib")).parent)
    return Path(shutil.copy(FIRST_PYTHON, home / "bin"))


def test_an_environment_keeps_its_python_until_another_is_named(make, another_python, tmp_path):
    python, installed = tmp_path / "env/bin/python", tmp_path / "env/installed"
    installed.touch()
    assert make(f"PYTHON={FIRST_PYTHON}")
    assert not make("PYTHON=python3.mistyped")
    assert installed.exists()

    assert make(f"PYTHON={another_python}")
    assert python.resolve() == another_python
    assert not installed.exists()
    installed.touch()
    assert make()
    assert python.resolve() == another_python
    assert installed.exists()


def test_bytecode_is_kept_where_a_container_forbids_it():
    rule = f"ask: ; @{sys.executable} -c 'import sys; print(sys.dont_write_bytecode)'"
    command = ["make", "--no-print-directory", "--eval", rule, "ask"]
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    assert subprocess.check_output(command, cwd=ROOT, env=environment, text=True) == "False\n"


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
@pytest.mark.parametrize(
    "platform",
    [
        "aarch64-apple-darwin",
        "aarch64-manylinux_2_28",
        "x86_64-apple-darwin",
        "x86_64-manylinux_2_28",
        "x86_64-pc-windows-msvc",
    ],
)
def test_every_pin_has_a_wheel(platform, python):
    command = [UV, "pip", "compile", "pyproject.toml", "--extra=test", "--only-binary=:all:"]
    command += ["--constraint=constraints.txt", "--python", sys.executable]
    command += ["--python-platform", platform, "--python-version", python]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
