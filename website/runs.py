"""Run the lessons, for what a saved notebook lacks: live objects, and sharper figures."""

import io
import os
import pickle
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import matplotlib.pyplot as plt
import nbformat
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from helpers import cli
from helpers.explorers import Explorer
from helpers.publishing import Lesson, Tag, names_set_by, tags_of
from website import BUILD, NOTEBOOKS
from website.cells import plain_python
from website.figures import Pictures, pictures_of
from website.fingerprints import fingerprint
from website.scenes import Scene, scene_of
from website.variables import packed, packed_tables

_CACHE = BUILD / "cache" / "runs"

Variables = dict[str, bytes | None]


@dataclass
class Run:
    """All but `tables` are keyed by the position of a cell.

    figures: by their descriptions.
    variables: those that the cell sets or changes, as `packed` gives them.
    attempted: the exercises whose cells get another verdict than "unattempted".
    """

    figures: dict[int, dict[str, Pictures]] = field(default_factory=dict)
    scenes: dict[int, Scene] = field(default_factory=dict)
    variables: dict[int, Variables] = field(default_factory=dict)
    attempted: set[int] = field(default_factory=set)
    tables: dict[str, bytes] = field(default_factory=dict)


def run_all(lessons: list[Lesson]) -> dict[Lesson, Run]:
    """A lesson runs again only if its code, or anything that it may use, has changed."""
    paths = {lesson: NOTEBOOKS / lesson.file for lesson in lessons}
    saved = {lesson: _CACHE / fingerprint(lesson) for lesson in lessons}
    _CACHE.mkdir(parents=True, exist_ok=True)
    for stale in set(_CACHE.iterdir()) - set(saved.values()):
        stale.unlink()

    missing = [lesson for lesson in lessons if not saved[lesson].exists()]
    os.environ["OMP_NUM_THREADS"] = "1"  # there is a lesson on every core already
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:
        started = {
            lesson: pool.submit(_read_only if lesson.needs_download else _run, paths[lesson])
            for lesson in missing
        }
        for lesson, run in started.items():
            saved[lesson].write_bytes(pickle.dumps(run.result()))
            print(f"Prepared {lesson.file}", flush=True)
    return {lesson: pickle.loads(file.read_bytes()) for lesson, file in saved.items()}


def _code_in(lesson: Path) -> dict[int, Any]:
    cells = nbformat.read(lesson, as_version=4).cells
    return {position: cell for position, cell in enumerate(cells) if cell.cell_type == "code"}


def _read_only(lesson: Path) -> Run:
    """Its data may not be passed on, so none can reach the site."""
    return Run(variables={i: _left_by(cell.source, {}, {}) for i, cell in _code_in(lesson).items()})


def _run(lesson: Path) -> Run:
    run, code = Run(), _code_in(lesson)
    plt.switch_backend("agg")
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    after: Variables = {}
    with TemporaryDirectory() as folder, chdir(folder), redirect_stdout(io.StringIO()):
        cli.main([folder, "--no-lab"])  # a lesson may read those beside it
        for position, cell in code.items():
            outcome = shell.run_cell(cell.source)
            if error := outcome.error_before_exec or outcome.error_in_exec:
                raise RuntimeError(f"{lesson.name} fails at:\n{cell.source}") from error
            if isinstance(outcome.result, Explorer):
                run.scenes[position] = scene_of(outcome.result)
            if Tag.ANSWER in tags_of(cell) and outcome.result.status != "unattempted":
                run.attempted.add(position)
            run.figures[position] = _take_figures(shell)
            before, after = after, _variables(shell)
            run.variables[position] = _left_by(cell.source, before, after)
        run.tables = packed_tables(shell.user_ns)
    return run


def _take_figures(shell: Any) -> dict[str, Pictures]:
    describe = shell.display_formatter.formatters["text/plain"]  # as for the stored output
    figures = map(plt.figure, plt.get_fignums())
    pictures = {describe(figure): pictures_of(figure) for figure in figures}
    plt.close("all")
    return pictures


def _variables(shell: InteractiveShell) -> Variables:
    names = {name for name in shell.user_ns if name[0] != "_"} - shell.user_ns_hidden.keys()
    return {name: packed(shell.user_ns[name]) for name in sorted(names)}


def _left_by(source: str, before: Variables, after: Variables) -> Variables:
    changed = {name for name in after if after[name] != before.get(name)}
    return {name: after.get(name) for name in sorted(changed | names_set_by(plain_python(source)))}
