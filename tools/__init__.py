"""Scripts, benchmarks and packaging aids. They may use the rest, and only the tests use them."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
NOTEBOOKS = ROOT / "notebooks"
