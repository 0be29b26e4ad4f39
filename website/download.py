"""What a reader of the site installs the course from."""

import os
from contextlib import chdir

from hatchling.build import build_wheel

from website import ROOT
from website.assets import Assets


def add_course(assets: Assets) -> dict[str, str]:
    """Return the addresses of the "wheel" and its "constraints". pip needs the wheel's own name."""
    constraints = assets.add_at("constraints.txt", (ROOT / "constraints.txt").read_bytes())
    with chdir(ROOT):
        return {"wheel": build_wheel(str(assets.top)), "constraints": constraints}


def repository() -> str | None:
    """Its address, which GitHub Actions tells a build."""
    server, name = os.environ.get("GITHUB_SERVER_URL"), os.environ.get("GITHUB_REPOSITORY")
    return f"{server}/{name}" if server and name else None
