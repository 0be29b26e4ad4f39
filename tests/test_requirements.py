"""What the code imports is declared, for pip and for conda."""

import ast
import re
import sys
import tomllib

from tools import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
FOR_TESTS = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["test"]
DISTRIBUTIONS = {
    "PIL": "pillow",
    "charset_normalizer": "charset-normalizer",
    "sklearn": "scikit-learn",
}


def imported_by(files):
    names = set()
    for node in (node for file in files for node in ast.walk(ast.parse(file.read_bytes()))):
        if isinstance(node, ast.Import):
            names |= {alias.name.split(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names.add(node.module.split(".")[0])
    return {
        DISTRIBUTIONS.get(n, n.lower())
        for n in names - sys.stdlib_module_names - {"helpers", "tools"}
    }


def names(requirements):
    return {re.match(r"[\w-]+", requirement)[0] for requirement in requirements}


def test_every_import_is_declared():
    assert imported_by(ROOT.glob("helpers/**/*.py")) <= names(PROJECT["dependencies"])
    assert imported_by([ROOT / "tools/run_notebooks.py"]) <= names(FOR_TESTS)


def test_conda_asks_for_the_same_versions():
    conda = (ROOT / "environment.yml").read_text("utf-8").replace("-base", "")
    everywhere = [requirement for requirement in FOR_TESTS if "sys_platform" not in requirement]
    assert [requirement for requirement in everywhere if f"- {requirement}\n" not in conda] == []


def test_every_platform_is_given_the_same_xgboost():
    pins = (ROOT / "constraints.txt").read_text("utf-8")
    on_macos = re.findall(r"(?m)^xgboost==(.*)sys_platform == 'darwin'", pins)
    elsewhere = re.findall(r"(?m)^xgboost-cpu==(.*)sys_platform != 'darwin'", pins)
    assert on_macos == elsewhere != []


def test_binder_can_read_the_version_of_python():
    # repo2docker takes only `python=…`, and otherwise starts from a default of its own.
    assert re.search(r"(?m)^  - python=3\.\d+\s", (ROOT / "environment.yml").read_text("utf-8"))
