"""What the code imports is declared, for pip and for conda."""

import ast
import re
import sys
import tomllib

from scripts.run_notebooks import NOTEBOOKS

ROOT = NOTEBOOKS.parent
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
    return {DISTRIBUTIONS.get(n, n.lower()) for n in names - sys.stdlib_module_names - {"helpers"}}


def names(requirements):
    return {re.match(r"[\w-]+", requirement)[0] for requirement in requirements}


def test_every_import_is_declared():
    assert imported_by(ROOT.glob("helpers/**/*.py")) <= names(PROJECT["dependencies"])
    assert imported_by([ROOT / "scripts/run_notebooks.py"]) <= names(FOR_TESTS)


def test_conda_asks_for_the_same_versions():
    conda = (ROOT / "environment.yml").read_text("utf-8").replace("-base", "")
    assert [r for r in FOR_TESTS if f"- {r}\n" not in conda and "xgboost" not in r] == []
