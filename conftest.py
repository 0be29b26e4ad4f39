"""Settings shared by the notebooks and the unit tests."""

from importlib.util import find_spec
from pathlib import Path

import nbval.plugin
import pytest
from hypothesis import settings

from scripts.run_notebooks import reason_to_skip, scratch_folder

# `make test` does not install Playwright.
collect_ignore = [] if find_spec("playwright") else ["tests/browser", "tests/website"]

settings.register_profile("course", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("course")


def pytest_configure(config):
    # nbval would look for a relative path in the working directory.
    config.option.nbval_sanitize_with = str(Path(__file__).parent / "tests" / "nbval_masks.cfg")


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop():
    # nbval has no setting for the folder that its kernels start in.
    start = nbval.plugin.RunningKernel
    with scratch_folder() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            nbval.plugin, "RunningKernel", lambda name, cwd, **kw: start(name, folder, **kw)
        )
        return (yield)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.suffix == ".ipynb" and (reason := reason_to_skip(item.path)):
            item.add_marker(pytest.mark.skip(reason=reason))
