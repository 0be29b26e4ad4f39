"""What a reader takes from the site: the course to install, and their own answers."""

import os
import pickle
from contextlib import chdir
from typing import Any

from hatchling.build import build_wheel

from helpers.publishing import FORMAT, MOST_BYTES, VERSION, all_exercises, checked_variables
from website import ROOT
from website.assets import Assets
from website.live.transfer import FillNotebook, ReadFile


def add_course(assets: Assets) -> dict[str, str]:
    """Return the addresses of the "wheel" and its "constraints". pip needs the wheel's own name."""
    constraints = assets.add_at("constraints.txt", (ROOT / "constraints.txt").read_bytes())
    with chdir(ROOT):
        return {"wheel": build_wheel(str(assets.top)), "constraints": constraints}


def add_transfer(assets: Assets, stubs: dict[str, str]) -> dict[str, Any]:
    """Return the settings of `js/transfer.js`."""
    variables = checked_variables()
    letters = {name: one.letters for name, one in all_exercises().items() if one.letters}
    return {
        "format": FORMAT,
        "version": VERSION,
        "mostBytes": MOST_BYTES,
        "read": assets.add_pickle("read", pickle.dumps(ReadFile(variables, letters, stubs))),
        "fill": assets.add_pickle("fill", pickle.dumps(FillNotebook(variables))),
    }


def repository() -> str | None:
    """Its address, which GitHub Actions tells a build."""
    server, name = os.environ.get("GITHUB_SERVER_URL"), os.environ.get("GITHUB_REPOSITORY")
    return f"{server}/{name}" if server and name else None
