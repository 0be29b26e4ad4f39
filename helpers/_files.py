"""Find the folders that ship with the course."""

from pathlib import Path


def course_folder(name: str) -> Path:
    """`data` or `notebooks`: inside the package in a wheel, beside it in the repository."""
    package = Path(__file__).resolve().parent
    return package / name if (package / name).is_dir() else package.parent / name
