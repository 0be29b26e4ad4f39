"""`make test LESSONS=…` takes all that belongs to a lesson, and nothing else."""

import subprocess
import sys

import pytest

from tools import ROOT

pytestmark = pytest.mark.slow


def collected(*options):
    command = [sys.executable, "-m", "pytest", "--nbval", "--collect-only", "--verbosity=-1"]
    return subprocess.run(
        [*command, *options], cwd=ROOT, capture_output=True, text=True, check=False
    )


def test_one_lesson():
    lines = collected("--lessons=16", "-m", "quick or slow").stdout.splitlines()
    files = {line.partition("::")[0] for line in lines if "::" in line}
    own = {file.relative_to(ROOT).as_posix() for file in ROOT.glob("tests/lessons/lesson16/test_*")}
    common = ["answers", "exercises", "explorers", "mutants", "notebooks", "numbers"]
    assert files == {
        "notebooks/16_late_flights.ipynb",
        *own,
        *(f"tests/lessons/test_{name}.py" for name in common),
    }
    assert [line for line in lines if "::test_only_harmless" in line and "pair_auc" in line]
    assert not [line for line in lines if "mean_square" in line or "[15" in line]


def test_a_number_that_no_lesson_has_stops_the_run():
    refused = collected("--lessons=3")
    assert refused.returncode == pytest.ExitCode.USAGE_ERROR
    assert "No lesson has the number 3" in refused.stderr
