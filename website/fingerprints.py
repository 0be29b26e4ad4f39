"""What the run of a lesson depends on, so that a build can tell when to run it again."""

import hashlib
import inspect
import json
from pathlib import Path

import nbformat

from helpers import explorers, plots
from helpers.publishing import Lesson, tags_of
from website import ROOT

_SHARED = [
    "constraints.txt",
    "data/*.*",
    "helpers/**/*.py",
    "website/live/*.py",
    *(f"website/{name}.py" for name in ("runs", "cells", "scenes", "figures", "variables")),
]


def fingerprint(lesson: Lesson, root: Path = ROOT) -> str:
    """A digest of its code cells, their places, and every file that they may use."""
    cells = nbformat.read(root / "notebooks" / lesson.file, as_version=4).cells
    code = [(i, c.source, tags_of(c)) for i, c in enumerate(cells) if c.cell_type == "code"]
    calls = "\n".join(source for _, source, _ in code)

    by_folder = {
        folder.name: set(folder.glob("*.*")) for folder in root.glob("helpers/_lessons/lesson*")
    }
    shared = {file for pattern in _SHARED for file in root.glob(pattern)}
    files = shared.difference(*by_folder.values())
    for name in {f"lesson{lesson.number}", *_folders_called_in(calls)}:
        files |= by_folder.get(name, set())

    digest = hashlib.sha256(json.dumps(code).encode())
    for file in sorted(files):
        digest.update(file.read_bytes())
    return digest.hexdigest()


def _folders_called_in(code: str) -> set[str]:
    """A lesson may show another's explorer or figure, as lesson 00 does."""
    public = [getattr(face, name) for face in (explorers, plots) for name in face.__all__]
    called = [one for one in public if inspect.isfunction(one) and f"{one.__name__}(" in code]
    return {Path(inspect.getfile(one)).parent.name for one in called}
