"""Imports point one way."""

import ast
import re

import pytest

from tools import ROOT


def imports_in(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


FACES = r"helpers\.(cli|exercises|explorers|plots|publishing)\b"
LESSONS = [folder.name for folder in sorted(ROOT.glob("helpers/_lessons/lesson*"))]


@pytest.mark.parametrize(
    ("files", "forbidden"),
    [
        ("helpers/**/*.py", r"(tests|tools|website)\b"),
        ("helpers/_kit/**/*.py", rf"helpers\._lessons|{FACES}"),
        *[
            (f"helpers/_lessons/{one}/*.py", rf"helpers\._lessons\.(?!{one})|{FACES}")
            for one in LESSONS
        ],
        ("website/*.py", r"(tests|tools)\b|helpers.*\._"),
        ("website/live/*.py", r"(tests|tools)\b|helpers.*\._"),
        ("tools/**/*.py", r"tests\b"),
    ],
)
def test_no_import_points_the_wrong_way(files, forbidden):
    found = [(file.name, name) for file in ROOT.glob(files) for name in imports_in(file)]
    assert found
    assert [(file, name) for file, name in found if re.match(forbidden, name)] == []
