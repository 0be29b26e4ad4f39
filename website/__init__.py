"""Builds the course's web site from the notebooks and the docs: see docs/website.md."""

from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent
NOTEBOOKS = ROOT / "notebooks"
NODE_MODULES = HERE / "node_modules"
BUILD = ROOT / "build"
SITE = BUILD / "site"
