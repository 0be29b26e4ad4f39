"""Run the lessons, for what a saved notebook lacks: live objects, and figures at double density."""

import hashlib
import io
import os
import pickle
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import nbformat
import numpy as np
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from helpers.explorers import Explorer
from helpers.plots._describe import describe
from scripts.run_notebooks import needs_a_download, scratch_folder
from website import BUILD, HERE, ROOT
from website.cells import exercise_in
from website.scenes import Scene, scene_of

DENSITY = 2
_LARGEST_VARIABLE = 200_000  # bytes, pickled
_CACHE = BUILD / "cache" / "runs"


@dataclass
class Run:
    """Each of these is keyed by the position of a cell.

    figures: each PNG, by its description.
    variables, left_out: before an exercise, the plain values, and the names of all the others.
    """

    figures: dict[int, dict[str, bytes]] = field(default_factory=dict)
    scenes: dict[int, Scene] = field(default_factory=dict)
    variables: dict[int, dict[str, Any]] = field(default_factory=dict)
    left_out: dict[int, set[str]] = field(default_factory=dict)


def run_all(lessons: list[Path]) -> dict[Path, Run]:
    """A lesson runs again only if it, or anything that it may use, has changed."""
    shared = [*ROOT.glob("helpers/**/*.py"), *ROOT.glob("data/*.*"), ROOT / "constraints.txt"]
    shared += [HERE / "runs.py", HERE / "scenes.py", HERE / "live/explorer.py"]
    common = b"".join(file.read_bytes() for file in sorted(shared))
    saved = {p: _CACHE / hashlib.sha256(common + p.read_bytes()).hexdigest() for p in lessons}
    _CACHE.mkdir(parents=True, exist_ok=True)
    for stale in set(_CACHE.iterdir()) - set(saved.values()):
        stale.unlink()

    missing = [lesson for lesson in lessons if not saved[lesson].exists()]
    os.environ["OMP_NUM_THREADS"] = "1"  # there is a lesson on every core already
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:
        for lesson, run in zip(missing, pool.map(_run, missing), strict=True):
            saved[lesson].write_bytes(pickle.dumps(run))
            print(f"Prepared {lesson.name}", flush=True)
    return {lesson: pickle.loads(file.read_bytes()) for lesson, file in saved.items()}


def _run(lesson: Path) -> Run:
    run = Run()
    if needs_a_download(lesson):  # its data may not be passed on, so none can reach the site
        return run
    plt.switch_backend("agg")
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    with scratch_folder() as folder, chdir(folder), redirect_stdout(io.StringIO()):
        for position, cell in enumerate(nbformat.read(lesson, as_version=4).cells):
            if cell.cell_type != "code":
                continue
            if exercise_in(cell.source):
                names = {n for n in shell.user_ns if n[0] != "_"} - shell.user_ns_hidden.keys()
                run.variables[position] = _plain({n: shell.user_ns[n] for n in sorted(names)})
                run.left_out[position] = names - run.variables[position].keys()
            outcome = shell.run_cell(cell.source)
            if error := outcome.error_before_exec or outcome.error_in_exec:
                raise RuntimeError(f"{lesson.name} fails at:\n{cell.source}") from error
            if isinstance(outcome.result, Explorer):
                run.scenes[position] = scene_of(outcome.result)
            run.figures[position] = _take_figures()
    return run


def _take_figures() -> dict[str, bytes]:
    pictures = {}
    for figure in map(plt.figure, plt.get_fignums()):
        file = io.BytesIO()
        figure.savefig(file, format="png", dpi=DENSITY * figure.dpi, bbox_inches="tight")
        pictures[describe(figure)] = file.getvalue()
    plt.close("all")
    return pictures


def _plain(variables: dict[str, Any]) -> dict[str, Any]:
    """Copies of those that are small, and made of nothing but numbers, text and arrays."""
    pickles = {name: pickle.dumps(value) for name, value in variables.items() if _is_plain(value)}
    return {name: pickle.loads(p) for name, p in pickles.items() if len(p) <= _LARGEST_VARIABLE}


def _is_plain(value: Any) -> bool:
    if type(value) in (list, tuple, set):
        return all(map(_is_plain, value))
    if type(value) is dict:
        return all(map(_is_plain, value.items()))
    if type(value) is np.ndarray:
        return not value.dtype.hasobject or all(map(_is_plain, value.flat))
    return value is None or isinstance(value, int | float | str | range | np.number | np.bool_)
